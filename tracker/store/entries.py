"""A journal entry: what one command did, in words and as changes."""

from typing import Any

from pydantic import ValidationError

from tracker.rules.changes import Change
from tracker.rules.errors import Damaged
from tracker.rules.things import Model
from tracker.store import formats


class Line(Model):
    """An event as it is kept. It is `veiled` if something in it was hidden at the time."""

    text: str
    about: list[int] = []
    prose: bool = False
    secret: bool = False
    veiled: bool = False


class Cursor(Model):
    """The entries that `undo` and `redo` would act on next."""

    undo: int | None = None
    redo: int | None = None


class Entry(Model):
    """An entry that `undoes` a range of others cancels them, for as long as it stands itself.

    A redo is therefore just an entry that undoes an undo. Each entry keeps the cursor from before
    it, which chains the undo and redo stacks through the journal at no cost to the head.
    """

    number: int
    format: int
    command: str
    author: str
    at: str
    time: int
    session: int = 0
    lines: list[Line]
    rulings: list[str] = []
    changes: list[Change] = []
    cursor: Cursor = Cursor.model_construct()
    step: int | None = None  # the first entry of the script that it is part of
    undoes: tuple[int, int] | None = None

    @property
    def summary(self) -> str:
        return self.lines[0].text if self.lines else self.command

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
