"""The few parts that every sheet and screen is drawn from. They say what to show, never how."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

Tone = Literal["plain", "dim", "strong", "accent", "good", "warn", "bad", "cursor"]


class Label(NamedTuple):
    text: str
    tone: Tone = "plain"


class Gauge(NamedTuple):
    """A number out of a maximum: boxes, a clock's segments, a bar or a rating's dots."""

    value: int
    maximum: int
    shape: Literal["track", "clock", "meter", "dots"] = "track"
    tone: Tone = "accent"
    label: str = ""


class Slot(NamedTuple):
    """One cell of a grid: what is in it, how full it is, and whether it is past the limit."""

    label: str = ""
    fullness: float = 0
    over: bool = False


class Grid(NamedTuple):
    slots: Sequence[Slot]


class Plot(NamedTuple):
    """Values in order, each with its caption, and a level to rule a line at."""

    points: Sequence[tuple[str, int]]
    mark: int


Cell = str | Label | Gauge
Block = Label | Grid | Plot


class Offer(NamedTuple):
    """A command within reach of a key, or of the `?` menu if the key is empty.

    `words` are the command and the arguments known so far; an empty word leaves one to be
    filled in. The app opens the command's form if something is missing or `form` is set. Where it
    asks first, as for an event's offer, a no runs the command `otherwise`.
    """

    key: str
    label: str
    words: Sequence[str]
    form: bool = False
    otherwise: Sequence[str] = ()


class Row(NamedTuple):
    """Cells that line up with those of the rows around, then blocks at full width below them.

    A row about a `thing` can be edited, removed and hidden, and one about a `field` of it can be
    stepped and set, with no offers of its own. An offer takes its key over from those.
    """

    cells: Sequence[Cell]
    thing: int | None = None
    field: str = ""
    offers: Sequence[Offer] = ()
    below: Sequence[Block] = ()


class Heading(NamedTuple):
    text: str


Rows = Sequence[Row | Heading]


class Panel(NamedTuple):
    """A titled box of rows. The cursor in a panel that `leads` chooses what the others show.

    Spare height goes to one that `grows`. A panel on the left takes `share` of the width. A game's
    panel comes after the screen's own unless it is `first`, when the cursor starts in it.
    """

    key: str
    title: str
    rows: Rows
    place: Literal["top", "left", "right", "bottom"] = "left"
    offers: Sequence[Offer] = ()
    empty: str = ""
    leads: bool = False
    from_end: bool = False
    grows: bool = False
    share: float = 0.5
    first: bool = False


class Notice(NamedTuple):
    """Something that needs the GM's attention, and perhaps the command that deals with it."""

    text: str
    urgent: bool = False
    offer: Offer | None = None
