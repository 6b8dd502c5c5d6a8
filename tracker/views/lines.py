"""Cells as lines of toned text, and where a row's lines go."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import printable
from tracker.views import glyphs
from tracker.views.glyphs import Line
from tracker.views.panels import Heading, Row

GAP = 2

_WRAPPER = Console()


class Placed(NamedTuple):
    """A row's lines and where they go. The first column is left for the cursor."""

    row: Row | Heading
    x: int
    y: int
    width: int
    lines: list[Line]
    mark: str = " "


@lru_cache(maxsize=1024)
def wrapped(label: Label, width: int) -> list[Line]:
    """Lines after the first hang under the text, past any bullet."""
    text = printable(label.text)
    if "\n" not in text and cell_len(text) <= width:
        return [[Label(text, label.tone)]]
    hang = len(text) - len(text.lstrip(" ·!"))
    hang = hang if hang < width // 2 else 0
    lines = Text(text[hang:]).wrap(_WRAPPER, max(2, width - hang))
    leads = [text[:hang], *[" " * hang] * len(lines)]
    return [
        [Label(lead + line.plain.rstrip(), label.tone)]
        for lead, line in zip(leads, lines, strict=False)
    ]


def drawn(cell: Cell, most_pips: int = glyphs.MOST_PIPS) -> Line:
    if isinstance(cell, Gauge):
        return glyphs.gauge(cell, most_pips)
    label = Label(cell) if isinstance(cell, str) else cell
    return [Label(printable(label.text).replace("\n", " "), label.tone)]
