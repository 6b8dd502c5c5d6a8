"""The one way to change a campaign: lock it, read it, run commands, journal them, save it."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from random import Random
from typing import Any, NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.dice import Dice
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Event
from tracker.core.words import brief, printable
from tracker.language import dispatch, grammar, hints, index
from tracker.language.declarations import Command
from tracker.rules.lookup import subject
from tracker.store.entries import Entry
from tracker.store.save import Save
from tracker.store.saves_folder import SavesFolder
from tracker.store.state import CampaignState, Signature
from tracker.views.actions import Action
from tracker.views.prompts import prompt_for


class Reply(NamedTuple):
    """What a command printed, what it wrote in which campaign, and any next step on offer."""

    text: str
    entries: list[Entry]
    campaign: str
    actions: list[Action]
    dice: Sequence[str] = ()
    # The campaign as it was saved, and the save's stamp just then.
    saved: tuple[CampaignState, tuple[int, ...]] | None = None

    @property
    def told(self) -> list[str]:
        lines = []
        for entry in self.entries:
            lines += [
                line.text + " (hidden)" * (line.prose and line.secret) for line in entry.lines
            ]
            lines += [f"Ruling: overrules {rule}" for rule in entry.rulings]
        return lines


class Runner:
    """Where one user's commands are run. Nothing is saved unless all of a run succeeds."""

    def __init__(
        self, saves: SavesFolder, name: str | None = None, *, in_shell: bool = False
    ) -> None:
        self.saves = saves
        self.in_shell = in_shell
        self.author = _author()
        self.chance = Random()
        self.named = name
        self._save: Save | None = None
        self._reset()

    def _reset(self) -> None:
        self.writing = self.rehearsing = self.quiet = False
        self._book: CampaignState | None = None
        self._locks = ExitStack()
        self._actions: list[Action] = []
        self._switched = False

    @property
    def save(self) -> Save:
        if self._save is None:
            self._save = self.saves.find(self.named) if self.named else self.saves.chosen()
        return self._save

    @property
    def state(self) -> CampaignState:
        """The campaign, read when first needed: under its lock, if the command may change it."""
        if self._book is None:
            if self.writing and not self.rehearsing:
                self._locks.enter_context(self.save.locked())
            self._book = self.save.read()
        return self._book

    @property
    def campaign(self) -> Campaign:
        return self.state.campaign

    def now(self) -> datetime:
        return datetime.now().astimezone()

    def sign(self, command: str) -> Signature:
        return Signature(command, self.author, self.now())

    def switch(self, save: Save, blank: CampaignState | None = None) -> None:
        """Turn to another campaign, or to a new one that is saved if the whole run succeeds."""
        self._save, self._book, self._switched = save, blank, True

    def run(self, *commands: Sequence[str]) -> Reply:
        """Run commands as one step: all are saved and undone together, or none is saved."""
        with self._sitting():
            if len(commands) > 1:
                self.begin_script()
            texts = [self.perform(list(words)) for words in commands]
            if not self.rehearsing:
                self._commit()
            return self._reply(texts)

    def rehearse(self, *commands: Sequence[str]) -> Reply:
        """What some changes would say, without making them. Doing so next rolls the same dice."""
        self.rehearsing, dice = True, self.chance.getstate()
        try:
            return self.run(*commands)
        finally:
            self.chance.setstate(dice)

    def odds(self, words: Sequence[str]) -> Mapping[str, float]:
        """The exact chance of each outcome of a roll, which is not made."""
        with self._sitting():
            return self.chances(words)

    def chances(self, words: Sequence[str]) -> Mapping[str, float]:
        """The same within the present step, on a copy of the campaign that a rule may spoil."""
        state = self.state
        kept, state.campaign = state.campaign, state.campaign.copy()
        try:
            command, values = self.parse(list(words))
            if command.odds is None:
                raise Refusal(f"`{command.name}` has no odds to work out.")
            del values["real_dice"]
            state.campaign.forced = values.pop("force")
            return command.odds(state.campaign, **values)
        finally:
            state.campaign = kept

    def others_undone_by(self, words: Sequence[str]) -> Entry | None:
        """An entry by someone else that an undo would take back."""
        undoings = self.rehearse(words).entries
        journal = self.save.read().journal
        spans = (entry.undoes for entry in undoings if entry.undoes)
        undone = (journal[number] for first, last in spans for number in range(first, last + 1))
        return next((entry for entry in undone if entry.author != self.author), None)

    def begin_script(self) -> None:
        self.writing = True
        self.state.step = self.state.journal.length + 1

    def perform(self, words: list[str]) -> str:
        """Run one command as part of the present step, and return what it prints."""
        if "--help" in filter(grammar.is_flag, words):
            words = ["help", *(word for word in words if word != "--help")]
        if words[0] == "help":
            from tracker.language.reference import help_on

            return help_on(words[1:], lambda: self.campaign)
        command, values = self.parse(words)
        assert command.callback
        if command.mode != "change":
            return command.callback(self, **values) or ""
        if values.pop("preview", False):
            return self._preview(command, values)
        try:
            self.record(command, values)
        except NotFound as missing:
            plain = index.split_name(words)
            hint = hints.flags_meant(command, plain[1]) if plain else hints.command_first(words)
            raise NotFound(f"{missing.fact} {hint}") if hint else missing from None
        return ""

    def parse(self, words: list[str]) -> tuple[Command, dict[str, Any]]:
        name, rest = index.split_name(words) or self._shorthand(words)
        # Choosing among games reads the campaign, and only changes differ by game.
        self.writing |= len(index.homes()[name]) > 1
        command, rest = dispatch.choose(name, rest, lambda: self.campaign)
        self.writing |= command.mode != "query"
        if command.relays:
            return command, {"words": rest}
        arguments = grammar.for_click(
            command, dispatch.with_only_ship(command, rest, lambda: self.campaign)
        )
        return command, command.make_context(name, arguments, obj=self).params

    def record(self, command: Command, values: dict[str, Any]) -> Entry:
        assert command.callback
        assert command.name
        campaign = self.campaign
        campaign.dice = Dice(values.pop("real_dice", None) or (), self.chance)
        campaign.forced = values.pop("force")
        events: Iterable[Event] = list(command.callback(campaign, **values))
        # A later line of a script may have settled what an earlier one left open.
        self._actions = [prompt_for(campaign, e.question) for e in events if e.question]
        return self.state.record(events, self.sign(command.name))

    def _preview(self, command: Command, values: dict[str, Any]) -> str:
        if self.state.step:
            raise Refusal("--preview cannot be part of a script.")
        self.rehearsing = self.quiet = True
        lines = [line.text for line in self.record(command, values).lines]
        return "\n".join(["Preview; nothing has changed:", *lines])

    def _shorthand(self, words: list[str]) -> tuple[str, list[str]]:
        """`vex stress +2` is `set vex stress +2`."""
        if len(words) < 2 or grammar.is_flag(words[0]):
            raise index.unknown(words[0], self._commands_meant(words[0]))
        self.writing = True
        try:
            subject(self.campaign, words[0])
        except NotFound:
            guesses = self._commands_meant(words[0])
            if guesses or len(words) < 3:
                raise index.unknown(words[0], guesses) from None
            raise
        return "set", words

    def _commands_meant(self, word: str) -> list[str]:
        try:
            return hints.commands_meant(word, self.campaign)
        except Refusal:
            return hints.commands_meant(word, Campaign.begin())

    @contextmanager
    def _sitting(self) -> Iterator[None]:
        before = self._save
        try:
            with self._locks:
                yield
        except BaseException:
            if self._switched:
                self._save = before
            raise
        finally:
            self._reset()

    def _commit(self) -> None:
        state = self._book
        if state and state.fresh:
            self.save.create(state)
        elif state and state.written:
            self.save.commit(state)
        if self._switched:
            self.saves.choose(self.save)

    def _reply(self, texts: list[str]) -> Reply:
        state = self._book
        text = printable("\n".join(filter(None, texts)))
        if state is None or self.quiet:
            return Reply(text, [], "", [])
        saved = (state, self.save.stamp()) if state.written and not self.rehearsing else None
        return Reply(
            text, state.written, state.name, self._actions, state.campaign.dice.pools, saved
        )


def _author() -> str:
    names = (os.environ.get(key) for key in ("TRACKER_AUTHOR", "LOGNAME", "USER", "USERNAME"))
    return brief(next(filter(None, names), "someone"))
