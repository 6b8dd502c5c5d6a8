"""What happened, as data. Recaps and exports read these, and never an event's sentence."""

from typing import ClassVar, Literal

from tracker.core.things import Model


class Fact(Model):
    # The key that it is kept under in a line of the journal.
    key: ClassVar[str]


class RollResult(Fact):
    key = "roll"

    attempt: str = ""  # who tried what
    dice: str = ""  # as in `2d6+1`
    faces: list[int] = []
    total: int | None = None
    outcome: str = ""


class OracleAnswer(Fact):
    key = "oracle"

    question: str = ""
    answer: str
    chance: int
    face: int


class TableResult(Fact):
    key = "table"

    table: str
    dice: str = ""
    total: int
    text: str


class RuleText(Fact):
    """A line of an imported book, as Markdown with its links."""

    key = "rule"

    text: str


class ClockProgress(Fact):
    key = "clock"

    clock: int
    filled: int
    size: int


class ImportedRows(Fact):
    """A digest of each row that a list of items brought, so that none is brought twice."""

    key = "imported"

    file: str
    rows: list[str]


class Milestone(Fact):
    """A turn of the story, which a recap tells. One that `opens` a part of it gives the heading."""

    key = "milestone"

    opens: Literal["session", "scene", ""] = ""
    title: str = ""
