"""Writing a script that carries things to another campaign."""

import re
from typing import NamedTuple

import click

from tracker.core.calendar import DAY, Calendar, date_system
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.registry import key_of
from tracker.core.things import Thing
from tracker.core.words import one_line
from tracker.exchange import calendar_lines, dependencies, states
from tracker.language import execution, index, lines
from tracker.language.client import Client
from tracker.language.lines import Word
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.rules import bulk
from tracker.rules.calendars.events import CalendarEvent
from tracker.rules.clocks import Clock
from tracker.rules.inventory import Item
from tracker.rules.lookup import fields_of
from tracker.store.state import CampaignState
from tracker.store.texts import with_texts_in_place


class Attempt(NamedTuple):
    """An `add` line and what it came to. It is `clean` if it made the thing and did no more."""

    line: str
    after: Campaign
    given: set[str]
    lacking: set[str]  # the fields that are not as they should be
    unlike: set[str]  # and the saved values
    clean: bool
    said: int  # lines, remarks among them

    def is_as_good_as(self, other: "Attempt") -> bool:
        return self.clean and self.unlike <= other.unlike and self.said <= other.said


class ScriptWriter:
    """Each line is tried on a scratch campaign, so what the script will do is known, not hoped.

    A thing gets the `add` that a GM would type, unless that would roll dice or hand out starting
    gear. Whatever then still differs is loaded.
    """

    def __init__(self, transaction: Transaction, source: Campaign) -> None:
        self.transaction, self.source = transaction, with_texts_in_place(source)
        self.lines: list[str] = []
        self.scratch = Campaign.begin()
        # With the same date, a deadline is written as the time left until it.
        self.scratch.only(Calendar).minutes = source.now
        self.scratch.diff()
        singles = {thing.kind: thing.id for thing in self.scratch.all(Thing)}
        self.twins = {source.ids_of(kind)[0]: id_ for kind, id_ in singles.items()}

    def write(self, asked: list[Thing]) -> str:
        """The calendar, if it is asked for, brings all its events."""
        calendar = self.source.only(Calendar).id
        ids = {thing.id for thing in asked}
        events = set(self.source.ids_of("event") if calendar in ids else ())
        packed = dependencies.bundle(self.source, (ids | events) - {calendar})
        self.lines.append(
            f"# From {self.transaction.state.name}. `tracker run FILE` adds it to another."
        )
        left = dict.fromkeys(one_line(thing.title(self.source)) for thing in packed.left)
        self.lines += (f"# Left behind: {title}" for title in left)
        dated = any(isinstance(thing, CalendarEvent) for thing in packed.things)
        if (system := date_system(self.source)) and (dated or calendar in ids):
            words = calendar_lines.calendar_set(system, self.source.now // DAY)
            self._write(lines.join(words if calendar in ids else [*words, "--unless-known"]))
        carried = {thing.id for thing in packed.things}
        for thing in with_progress(self.transaction, "Things", packed.things):
            waits = carried & set(thing.referred()) - set(self.twins)
            self._make(self._so_far(thing), shared=thing.id in packed.shared and not waits)
        # A reference to something that came later could not be made at first.
        for thing in packed.things:
            self._match(self._so_far(thing))
        return "\n".join(self.lines)

    def _so_far(self, thing: Thing) -> Thing:
        copy = thing.model_copy(deep=True)
        copy.forget(set(thing.referred()) - set(self.twins))
        return copy

    def _make(self, thing: Thing, *, shared: bool) -> None:
        self.twins[thing.id] = self.scratch.next_id
        if isinstance(thing, CalendarEvent):
            self._write(lines.join(calendar_lines.event_add(self.source, thing)))
            return
        if not shared and self._add(thing):
            self._match(thing)
            return
        words = [
            "load",
            "new",
            thing.kind,
            Word(thing.name),
            *(["--unless-known"] if shared else []),
        ]
        words += ["--game", thing.game] if thing.game else []
        state = states.state_of(thing, self._label, whole=False)
        self._write(f"{lines.join(words)} {states.typed(state)}")

    def _match(self, thing: Thing) -> None:
        twin = self.scratch[self.twins[thing.id]]
        has = states.state_of(twin, lambda id_: states.label_of(self.scratch, self.scratch[id_]))
        wanted = states.state_of(thing, self._label)
        if isinstance(thing, CalendarEvent):
            # Its line says when it is, in a way that suits the other campaign's date.
            del wanted["at"], wanted["dated"]
        if lacks := {key: value for key, value in wanted.items() if has[key] != value}:
            self._write(
                f"load onto {lines.quote(Word(self._label(thing.id)))} {states.typed(lacks)}"
            )

    def _label(self, id_: int) -> str:
        return states.label_of(self.scratch, self.scratch[self.twins[id_]])

    def _add(self, thing: Thing) -> bool:
        """Giving one field can change another, so finding the fewest to give takes a few tries."""
        if not (best := self._try_adding(thing, set())):
            return False
        shown = _pairs(self.source, thing, quiet=False).keys()
        while best and (more := best.lacking - best.given):
            best = self._try_adding(thing, best.given | ((more & shown) or more))
        if not (best and best.clean):
            return False
        for key in reversed(_pairs(self.source, thing)):
            shorter = self._try_adding(thing, best.given - {key}) if key in best.given else None
            if shorter and shorter.is_as_good_as(best):
                best = shorter
        self.scratch = best.after
        self.lines.append(best.line)
        return True

    def _try_adding(self, thing: Thing, given: set[str]) -> Attempt | None:
        if not (opening := _opening(self.source, thing)):
            return None
        wanted = _pairs(self.source, thing)
        line = lines.join([*opening, *(f"{key}={wanted[key]}" for key in wanted if key in given)])
        try:
            state, rolled = self._tried(line)
            after = state.campaign
            twin = after[self.scratch.next_id]
        except (Refusal, click.UsageError):
            return None
        lacking = {key for key, _ in wanted.items() - _pairs(after, twin).items()}
        unlike = {key for key, value in thing if getattr(twin, key, None) != value}
        alone = after.records == self.scratch.records | {twin.id: after.records[twin.id]}
        alike = type(twin) is type(thing) and twin.name == thing.name
        said = sum(len(entry.lines) for entry in state.written)
        return Attempt(line, after, given, lacking, unlike, alone and alike and not rolled, said)

    def _tried(self, line: str) -> tuple[CampaignState, bool]:
        """The scratch campaign after a line, and whether dice were rolled. Nothing is saved."""
        client, save = Client(self.transaction.client.saves), self.transaction.save
        trial, state = Transaction(client), CampaignState.blank("", save.folder)
        state.campaign = state.campaign.with_records(dict(self.scratch.records))
        state.campaign.next_id = self.scratch.next_id
        trial.switch(save, state)
        unrolled = client.chance.getstate()
        execution.perform(trial, list(lines.split(line)))
        state.campaign = with_texts_in_place(state.campaign)
        return state, client.chance.getstate() != unrolled

    def _write(self, line: str) -> None:
        self.scratch = self._tried(line)[0].campaign
        self.lines.append(line)


def _opening(campaign: Campaign, thing: Thing) -> list[str]:
    """The `add` command for a thing, without its fields. Empty if none would put it back."""
    noun = "crew" if thing.kind == "character" else thing.kind
    words = [noun, "add", Word(thing.name), *(["--hidden"] if thing.hidden else [])]
    if isinstance(thing, Item):
        words += ["--to", Word(campaign.name_of(thing.holder))]
        words += ["--size", bulk.show(thing.size).replace(" ", "")]
        return words + (["--count", str(thing.count)] if thing.count != 1 else [])
    if isinstance(thing, Clock):
        return [*words, str(thing.size)]
    # Adding these two depends on which caravan is the active one.
    if not thing.unique or noun in ("carrier", "caravan") or f"{noun} add" not in index.modules():
        return []
    return [*words, "--game", key_of(thing.game) or "none"]


def _pairs(campaign: Campaign, thing: Thing, *, quiet: bool = True) -> dict[str, str]:
    """Money goes by its key, because its name depends on the campaign's game."""
    return {
        field.key if field.key in field.aliases else field.name: field.typed()
        for field in fields_of(campaign, thing)
        if field.writable and (quiet or not field.quiet) and re.fullmatch(r"\w[\w.-]*", field.name)
    }
