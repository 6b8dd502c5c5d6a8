"""Running a seated player's commands.

Each runs on the players' copy, so that no reply, error or odds can depend on a secret. Its diff is
then authorised, and only after that made to the campaign itself.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

import click
import orjson

from tracker.core.campaign import Campaign
from tracker.core.errors import Damaged, Refusal, RuleBroken, Unsound
from tracker.core.merging import UnseenError
from tracker.language import index
from tracker.language.client import Client
from tracker.language.forms import command_line
from tracker.language.runner import Reply, Runner
from tracker.language.transaction import Transaction
from tracker.rules import seats
from tracker.rules.seats import AskTheGm, Verdict
from tracker.rules.sheets import Sheet
from tracker.store import undo
from tracker.store.entries import Draft, Entry, Line
from tracker.store.lines import line_for
from tracker.store.reader import JournalReader
from tracker.store.saves_folder import SavesFolder
from tracker.store.seats import carry_over, seen_from
from tracker.store.state import CampaignState
from tracker.views.actions import FOR_SEVERAL, Action

# These are handed the save and its journal, so one that is not named here is not a seat's.
TRUSTED = (
    *("get", "show", "help", "odds", "log", "search", "tags", "history", "recap", "read", "links"),
    *("find", "rules", "grid distance", "asset list", "edit"),
)
MOST_CHARACTERS = 20_000
MOST_A_MINUTE = 600
MOST_BYTES_A_MINUTE = 1_000_000
FURTHEST_UNDO = 1000


class SeatTransaction(Transaction):
    def __init__(self, client: Client, *, locking: bool = False) -> None:
        super().__init__(client, locking=locking)
        self._seen: tuple[CampaignState, Campaign, Campaign] | None = None

    @property
    def seat(self) -> int:
        assert self.state.seat
        return self.state.seat

    def _read(self) -> CampaignState:
        return self.client.read()

    @property
    def campaign(self) -> Campaign:
        return self._copies()[1]

    def _copies(self) -> tuple[Campaign, Campaign]:
        """The players' copy as it was, and the one that commands are handed."""
        if not self._seen or self._seen[0] is not self.state:
            before = seen_from(self.state, self.seat)
            self._seen = self.state, before, before.copy()
            self._seen[2].for_players = True
        return self._seen[1:]

    def admit(self, name: str, mode: str, values: dict[str, Any]) -> None:
        if mode != "change" and name not in TRUSTED:
            raise AskTheGm(f"`{name}` is not for a seat")
        for flag in ("force", "hidden", "gm"):
            if values.get(flag):
                raise AskTheGm(f"--{flag} is not for a seat")

    def record(self, command: str, draft: Draft) -> Entry:
        (before, seen), whole = self._copies(), self.state.campaign
        typed, self._seen = seen.dice.typed, None
        events = list(draft.events)
        seen.dice.finish()
        lines = [line_for(seen, event, draft.typed) for event in events]
        if any(len(line.text) > MOST_CHARACTERS for line in lines):
            raise _too_long()
        rolled = self._is_their_roll(seen, command, lines[0] if lines else Line(text=""))
        changes = seen.diff()
        if not (changes or all(line.prose for line in lines)):
            raise AskTheGm
        Verdict(before, seen, self.seat, changes).check(rolled=rolled)
        if any(len(seen.text_of(id_)) > MOST_CHARACTERS for id_ in _rewritten(changes)):
            raise _too_long()
        carry_over(whole, before, seen, changes)
        if typed and lines:
            lines[0].text += " (typed)"
        entry = self._append(command, Draft([]), lines)
        self.questions = [e.question for e in events if e.question and not e.secret]
        return as_told(entry)

    def _is_their_roll(self, seen: Campaign, command: str, first: Line) -> bool:
        """Plain dice are anyone's. A roll for someone else is refused, whatever it changes."""
        subjects = [id_ for id_ in first.about[:1] if isinstance(seen.recall(id_), Sheet)]
        if first.roll and subjects not in ([self.seat], []):
            raise AskTheGm(f"A seat rolls only for {seen.name_of(self.seat)}")
        if not subjects:
            return command == "roll"
        # Damage has dice but is no roll. A command for several could name an enemy second.
        thrown = seen.dice.pools and command not in FOR_SEVERAL
        return subjects == [self.seat] and bool(first.roll or thrown)

    def undo_their_last(self) -> None:
        state = self.state
        lately = JournalReader(state.journal).standing(max(0, state.journal.length - FURTHEST_UNDO))
        if not (last := next((each for each in lately if each.seat == self.seat), None)):
            raise Refusal("You have nothing to undo.")
        try:
            draft = undo.take_back(state, last.number, last.author)
        except Refusal:
            raise AskTheGm("What that changed has been changed since") from None
        self._append("undo", draft, [Line(text=f"Undid entry {last.number}", secret=True)])

    def _append(self, command: str, draft: Draft, lines: list[Line]) -> Entry:
        entry = self._sound_entry(command, draft)
        entry.lines, entry.seat = lines, self.seat
        self._check_the_rate(entry)
        self.state.append(entry)
        return entry

    def _check_the_rate(self, entry: Entry) -> None:
        now = self.client.now()
        journal, records = self.state.journal, [entry.record()]
        for record in map(journal.record, range(journal.length, 0, -1)):
            if datetime.fromisoformat(record["at"]) <= now - timedelta(minutes=1):
                break
            records += [record] if record.get("seat") == self.seat else []
        if len(records) > MOST_A_MINUTE or len(orjson.dumps(records)) > MOST_BYTES_A_MINUTE:
            raise Refusal("That is more than a seat may write in a minute. Wait a little.")


def _rewritten(changes: Sequence[Any]) -> set[int]:
    return {each["thing"] for each in changes if each["path"] == ["notes"]}


def _too_long() -> Refusal:
    return Refusal(f"That is too long for a seat: {MOST_CHARACTERS:,} characters at most.")


def as_told(entry: Entry) -> Entry:
    """Without the lines that a rule meant for the GM alone."""
    lines = [line for line in entry.lines if entry.undoes or not line.secret]
    return entry.model_copy(update={"lines": lines})


class SeatRunner(Runner):
    transaction = SeatTransaction

    def __init__(
        self,
        saves: SavesFolder,
        campaign: str | None,
        name: str,
        id_: int | None = None,
        *,
        in_shell: bool = False,
    ) -> None:
        super().__init__(saves, campaign, in_shell=in_shell)
        self.name, self.seat = name, id_
        with _discreetly():
            self.read()

    def read(self) -> CampaignState:
        """Its character may have been renamed or removed since it was last read."""
        state = self.save.read()
        self.seat = state.seat = seats.character_of(state.campaign, self.name, self.seat)
        self.author = state.campaign.name_of(self.seat)
        return state

    def run(self, *commands: Sequence[str]) -> Reply:
        if sum(len(word) for words in commands for word in words) > 2 * MOST_CHARACTERS + 100:
            raise _too_long()
        with _discreetly():
            if [list(map(index.spelled, words)) for words in commands] == [["undo"]]:
                return self._undo()
            reply = _for_a_seat(super().run(*commands))
        return reply._replace(prompts=list(filter(self._may_answer, reply.prompts)))

    def _may_answer(self, prompt: Action) -> bool:
        """A question whose answer would be refused is the GM's, and is not put to a seat."""
        try:
            self.rehearse(command_line(prompt.call))
        except (Refusal, click.UsageError) as error:
            return not isinstance(error, AskTheGm)
        return True

    def _undo(self) -> Reply:
        with SeatTransaction(self, locking=True) as transaction:
            transaction.undo_their_last()
            transaction.commit()
            state = transaction.state
            return Reply("", state.written, state.name, [], saved=(state, self.save.fingerprint()))

    def rehearse(self, *commands: Sequence[str]) -> Reply:
        with _discreetly():
            return _for_a_seat(super().rehearse(*commands))

    def odds(self, words: Sequence[str]) -> Mapping[str, float]:
        with _discreetly():
            return super().odds(words)

    def others_undone_by(self, words: Sequence[str]) -> None:
        return None


def _for_a_seat(reply: Reply) -> Reply:
    return reply._replace(entries=list(map(as_told, reply.entries)), absent_games=())


@contextmanager
def _discreetly() -> Iterator[None]:
    """An error that comes from the campaign itself may name what is hidden."""
    try:
        yield
    except RuleBroken as broken:
        raise AskTheGm(broken.reason.removesuffix(".")) from None
    except (Unsound, UnseenError):
        raise AskTheGm from None
    except Damaged:
        raise AskTheGm("The campaign cannot be read just now") from None
    except (Refusal, click.ClickException):
        raise
    except Exception as error:
        raise AskTheGm("The tracker hit a fault of its own") from error
