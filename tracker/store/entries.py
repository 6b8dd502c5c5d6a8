"""A journal entry: what one command did, in words and as changes."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, NamedTuple

from pydantic import ValidationError

from tracker.core.campaign import Campaign
from tracker.core.changes import Change
from tracker.core.errors import Damaged
from tracker.core.events import Event
from tracker.core.facts import (
    ClockProgress,
    ImportedRows,
    Milestone,
    OracleAnswer,
    RollResult,
    RuleText,
    TableResult,
)
from tracker.core.things import Model
from tracker.store import formats


class Line(Model):
    """An event as it is kept, with any fact. One that is `secret` is for the GM alone."""

    text: str
    about: list[int] = []
    prose: bool = False
    secret: bool = False
    roll: RollResult | None = None
    oracle: OracleAnswer | None = None
    table: TableResult | None = None
    rule: RuleText | None = None
    clock: ClockProgress | None = None
    milestone: Milestone | None = None
    imported: ImportedRows | None = None

    def is_about_hidden(self, campaign: Campaign) -> bool:
        """Whether anything that it is about is hidden now."""
        return any(campaign.peek(id_, "hidden") for id_ in self.about if id_ in campaign.records)


class Cursor(Model):
    """The entries that `undo` and `redo` would act on next."""

    undo: int | None = None
    redo: int | None = None

    def is_within(self, last: int) -> bool:
        return all(0 < n <= last for n in (self.undo, self.redo) if n is not None)


class Amendment(Model):
    """A correction to an earlier entry. A value that is None is left as it was."""

    entry: int
    prose: Line | None = None
    starred: bool | None = None
    hidden: bool | None = None


class Entry(Model):
    """An entry that `undoes` a range of others cancels them, for as long as it stands itself.

    A redo is therefore just an entry that undoes an undo. Each entry keeps the cursor from before
    it, which chains the undo and redo stacks through the journal at no cost to the head. One that
    `amends` another changes how that one reads, likewise for as long as it stands.
    """

    number: int
    format: int
    command: str
    author: str
    seat: int | None = None  # the character whose player made it
    at: str
    time: int
    session: int = 0
    scene: int | None = None
    scene_name: str = ""  # for when the scene has been removed
    lines: list[Line]
    starred: bool = False
    rulings: list[str] = []
    changes: list[Change] = []
    cursor: Cursor = Cursor.model_construct()
    step: int | None = None  # the first entry of the script that it is part of
    undoes: tuple[int, int] | None = None
    amends: Amendment | None = None

    @property
    def target(self) -> range:
        """The earlier entries that it undoes or amends."""
        if self.amends:
            first = last = self.amends.entry
        else:
            first, last = self.undoes or (1, 0)
        return range(first, min(last + 1, self.number))

    @property
    def prose(self) -> Line | None:
        """The user's own words in it."""
        return next((line for line in self.lines if line.prose), None)

    @property
    def summary(self) -> str:
        return self.lines[0].text if self.lines else self.command

    @property
    def hidden(self) -> bool:
        return all(line.secret for line in self.lines)

    def amend(self, amendment: Amendment) -> None:
        if amendment.prose and (line := self.prose):
            line.text, line.about = amendment.prose.text, amendment.prose.about
        if amendment.starred is not None:
            self.starred = amendment.starred
        if amendment.hidden is not None:
            # What a rule kept secret stays so.
            for line in self.lines:
                line.secret = amendment.hidden or (line.secret and not line.prose)

    def record(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True, exclude={"number"})

    @classmethod
    def read(cls, number: int, record: dict[str, Any]) -> "Entry":
        version = formats.checked(record.get("format"))
        try:
            record = formats.upgraded(record, version, formats.ENTRY_UPGRADES)
            return cls.model_validate({**record, "number": number})
        except ValidationError as error:
            raise Damaged(f"journal entry {number}: {error.errors()[0]['msg']}") from None
        except (AttributeError, KeyError, TypeError):
            raise Damaged(f"journal entry {number} is not laid out as an entry is") from None


class Draft(NamedTuple):
    """What a command asks to have journalled. Reading `events` to the end runs its rule."""

    events: Iterable[Event]
    typed: str = ""  # the free text that the command was given
    starred: bool = False
    at: datetime | None = None  # if it is not dated now
    amends: Amendment | None = None
    undoes: tuple[int, int] | None = None
    # Whether it goes back to a state that was saved before, as a plain undo does.
    rewinds: bool = False
    # What undo and redo act on next, if not this very entry.
    cursor: Cursor | None = None
