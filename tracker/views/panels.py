"""The parts that every sheet and screen is made of. They say what to show, never how to draw it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from tracker.core.cells import Cell, Label, Tone
from tracker.views.actions import Action


class Plot(NamedTuple):
    """Values in order, each with its caption, and a level to rule a line at."""

    points: Sequence[tuple[str, int]]
    mark: int


class Day(NamedTuple):
    """A day of a month, with a mark and a name for each thing that falls on it."""

    number: str
    marks: list[Label]
    names: list[str]
    today: bool = False
    faint: bool = False  # it is over, or in another month
    month: str = ""  # the one that it begins


class Week(NamedTuple):
    label: str
    days: list[Day | None]


class MonthGrid(NamedTuple):
    weekdays: list[str]
    weeks: list[Week]


class LinkTarget(NamedTuple):
    """Where a link leads. A `missing` one is to a thing that does not exist yet."""

    kind: Literal["thing", "missing", "dice", "table", "heading", "rule"]
    name: str
    thing: int | None = None
    heading: str = ""


class Run(NamedTuple):
    """A stretch of rendered text in one tone, which may be a link."""

    text: str
    tone: Tone = "plain"
    target: LinkTarget | None = None


class Paragraph(NamedTuple):
    """Text to wrap. `lead` starts its first line and `hang` the others: a bullet, a quote's bar."""

    runs: tuple[Run, ...] = ()
    lead: tuple[Run, ...] = ()
    hang: tuple[Run, ...] = ()
    heading: str = ""  # its words, if it is a heading
    line: int = 0  # of the text that it was read from


class TextTable(NamedTuple):
    rows: tuple[tuple[tuple[Run, ...], ...], ...]
    hang: tuple[Run, ...] = ()
    line: int = 0


TextBlock = Paragraph | TextTable


class Drawing(NamedTuple):
    """Lines that are drawn for the width that there is, and how much of it they could use."""

    draw: Callable[[int], list[list[Label]]]
    width: int


Block = Label | MonthGrid | Plot | Drawing | TextBlock


class Row(NamedTuple):
    """Cells that line up with those of the rows around, then blocks at full width below them.

    A row about a `thing` can be edited, removed and hidden, and one about a `field` of it can be
    stepped and set, with no actions of its own. An action takes its key over from those.
    """

    cells: Sequence[Cell]
    thing: int | None = None
    field: str = ""
    actions: Sequence[Action] = ()
    below: Sequence[Block] = ()
    group: str = ""  # the part of its list that it folds away with
    # On a sheet, its column from 1, or 0 for a labelled line at full width. See `sheet_layout`.
    column: int | None = None
    due: str = ""  # names the step that is next; the cursor comes here when that becomes another
    wraps: bool = False  # in a list, its last cell goes on under itself and is never cut


class Heading(NamedTuple):
    """One with no text is a blank line."""

    text: str


Rows = Sequence[Row | Heading]


class Panel(NamedTuple):
    """A titled box of rows. The cursor in a panel that `leads` chooses what the others show.

    Spare height goes to one that `grows`. A panel on the left takes `share` of the width. A game's
    panel comes after the screen's own unless it is `first`, when the cursor starts in it. The `far`
    column is for a wide view.
    """

    key: str
    title: str
    rows: Rows
    place: Literal["top", "left", "right", "far", "bottom"] = "left"
    actions: Sequence[Action] = ()
    empty: str = ""
    leads: bool = False
    from_end: bool = False
    grows: bool = False
    share: float = 0.5
    first: bool = False
    whole: bool = False  # it is a picture, and gets its height before lists get theirs
    snug: bool = False  # on the left, it takes no more of its share than its rows need
    corner: str = ""  # words for the far end of its title
    follows: int | None = None  # the cursor goes to this thing whenever it becomes another


class Notice(NamedTuple):
    """Something that needs the GM's attention, and perhaps the action that deals with it."""

    text: str
    urgent: bool = False
    action: Action | None = None
    about: int | None = None  # the id of its subject, where a recap must not repeat it
