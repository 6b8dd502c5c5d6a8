"""Rows laid out at a width: cells lined up, a sheet's fields in columns, long text wrapped."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import printable
from tracker.views import glyphs, month_lines, wrapping
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.listing import GM_MARK
from tracker.views.panels import (
    Block,
    Grid,
    Heading,
    MonthGrid,
    Panel,
    Paragraph,
    Plot,
    Row,
    Rows,
    TextTable,
)

GAP = 2
NARROWEST_FIELD = 16
MOST_COLUMNS = 3
FULL_NAME = 20
SHORTEST_TEXT = 10

_WRAPPER = Console()


class Placed(NamedTuple):
    """A row's lines and where they go. The first column is left for the cursor."""

    row: Row | Heading
    x: int
    y: int
    width: int
    lines: list[Line]
    mark: str = " "


def lay_out(rows: Rows, width: int) -> list[Placed]:
    tables = _tables(rows, width - 1)
    table = next(tables)
    placed: list[Placed] = []
    y = 0
    for flows, group in groupby(rows, key=lambda row: _flows(row, width)):
        run = list(group)
        if flows:
            placed += _columns([row for row in run if isinstance(row, Row)], y, width)
            y = max(each.y for each in placed[-len(run) :]) + 1
            continue
        for row in run:
            table = next(tables) if isinstance(row, Heading) else table
            lines = _heading(row, width) if isinstance(row, Heading) else _lines(row, table)
            placed.append(Placed(row, 0, y, width, lines))
            y += len(lines)
    return placed


def compose(placed: list[Placed]) -> list[Line]:
    lines: dict[int, Line] = {}
    for each in placed:
        for y, line in enumerate(each.lines, each.y):
            start = clipped(lines.get(y, []), each.x, pad=True)
            lines[y] = [*start, Label(each.mark if y == each.y else " "), *line]
    return [lines[y] for y in sorted(lines)]


def plain(panel: Panel, width: int) -> str:
    """A panel as text fit for a pipe."""
    lines = compose(lay_out(panel.rows, width)) or [[Label(" (nothing)")]]
    body = ("".join(label.text for label in line).rstrip(" ─") for line in lines)
    return "\n".join([printable(panel.title), *body])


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


def _draw(cell: Cell, most_pips: int = glyphs.MOST_PIPS) -> Line:
    if isinstance(cell, Gauge):
        return glyphs.gauge(cell, most_pips)
    label = Label(cell) if isinstance(cell, str) else cell
    return [Label(printable(label.text).replace("\n", " "), label.tone)]


def _tables(rows: Rows, width: int) -> Iterator["_Table"]:
    """One for each run of rows between headings. They line up as one where there is room."""
    runs: list[list[Row]] = [[]]
    for row in rows:
        if isinstance(row, Heading):
            runs.append([])
        elif _is_tabular(row):
            runs[-1].append(row)
    whole = _Table([row for run in runs for row in run], width)
    for run in runs:
        ends = (whole.columns[0] + GAP + _size(row.cells[1], glyphs.MOST_PIPS) for row in run)
        yield whole if len(runs) == 1 or max(ends, default=0) <= width else _Table(run, width)


def _is_tabular(row: Row) -> bool:
    return len(row.cells) > 1 and not row.field


class _Table:
    """Column widths for rows that line up.

    A name and the cell after it always show: gauges shrink to figures first, then the name.
    Later cells show if there is room.
    """

    def __init__(self, rows: list[Row], width: int) -> None:
        self.width = width
        cells = [each for row in rows for each in enumerate(row.cells)]
        self.worded = frozenset(place for place, cell in cells if not isinstance(cell, Gauge))
        for most_pips in (glyphs.MOST_PIPS, 12, 10, 0):
            self.most_pips = most_pips
            self.columns = self._measure(rows)
            name, second, *_ = [*self.columns, 0, 0]
            if min(name, FULL_NAME) + GAP + second <= width:
                break
        if self.columns:
            self.columns[0] = min(name, max(width // 2, width - GAP - second))

    def _measure(self, rows: list[Row]) -> list[int]:
        widths: dict[int, int] = {}
        for row in rows:
            for place, cell in enumerate(row.cells):
                size = _size(cell, self.most_pips)
                if place == len(row.cells) - 1 and not isinstance(cell, Gauge):
                    size = min(size, SHORTEST_TEXT)  # it takes whatever room is left
                widths[place] = max(widths.get(place, 0), size)
        return list(widths.values())

    def line(self, row: Row) -> Line:
        return _lined_up(
            tuple(row.cells), tuple(self.columns), self.worded, self.most_pips, self.width
        )


# One key changes a row or two of hundreds, so drawings are kept. Callers must not change them.
@lru_cache(maxsize=4096)
def _lined_up(
    cells: tuple[Cell, ...],
    columns: tuple[int, ...],
    worded: frozenset[int],
    most_pips: int,
    width: int,
) -> Line:
    line: Line = []
    start = 0
    for place, cell in enumerate(cells):
        drawn, room = _draw(cell, most_pips), width - start
        if isinstance(cell, Gauge) and width_of(drawn) > room:
            drawn = _draw(cell, 0)
        least = width_of(drawn) if isinstance(cell, Gauge) else min(width_of(drawn), SHORTEST_TEXT)
        if place > 1 and least > room:
            break
        if place not in worded and 0 < (spare := columns[place] - least) <= room - least:
            # In a column of gauges, the figures stand under each other.
            drawn = [*drawn[:-1], Label(" " * spare), drawn[-1]]
        room = room if place == len(cells) - 1 else min(room, columns[place])
        line = [*clipped(line, start, pad=True), *_cut(drawn, room)]
        start += columns[place] + GAP
    return line


def _cut(cell: Line, room: int) -> Line:
    """However little of a hidden thing's name there is room for, it stays marked."""
    if width_of(cell) > room > len(GM_MARK) and cell[-1].text.endswith(GM_MARK):
        return [*clipped(cell, room - len(GM_MARK)), Label(GM_MARK, cell[-1].tone)]
    return clipped(cell, room)


@lru_cache(maxsize=4096)
def _size(cell: Cell, most_pips: int) -> int:
    return width_of(_draw(cell, most_pips))


def _heading(heading: Heading, width: int) -> list[Line]:
    title = clipped(_draw(Label(heading.text, "strong")), width - 1)
    rule = width - width_of(title) - 3
    return [[*title, Label(" " + "─" * rule, "dim")] if rule > 0 else title]


def _lines(row: Row, table: _Table) -> list[Line]:
    width = table.width
    if _is_tabular(row):
        lines = [table.line(row)]
    elif not row.cells:
        lines = []
    else:
        *before, last = row.cells
        lead = [label for cell in before for label in (*_draw(cell), Label(" "))]
        lead = clipped(lead, width // 2)
        room = width - width_of(lead)
        if isinstance(last, Gauge):
            body = [clipped(_draw(last, min(glyphs.MOST_PIPS, room - 6)), room)]
        else:
            body = wrapped(Label(last) if isinstance(last, str) else last, room)
        lines = [[*lead, *body[0]], *([Label(" " * width_of(lead)), *line] for line in body[1:])]
    return lines + [line for block in row.below for line in _block(block, width)] or [[]]


def _block(block: Block, width: int) -> list[Line]:
    if isinstance(block, Paragraph | TextTable):
        return [clipped(line, width) for line in wrapping.labels(block, width)]
    if isinstance(block, Grid):
        return glyphs.grid(block, width)
    if isinstance(block, MonthGrid):
        return month_lines.month(block, width)
    if isinstance(block, Plot):
        return [clipped(line, width) for line in glyphs.plot(block, width)]
    return wrapped(block, width)


def _field_parts(row: Row) -> tuple[Line, Line]:
    name, *values = row.cells
    value = [label for cell in values for label in (Label(" "), *_draw(cell))]
    return _draw(name), value


def _flows(row: Row | Heading, width: int) -> bool:
    """Whether it is a field short enough to share a line with another."""
    if isinstance(row, Heading) or not row.field or row.below:
        return False
    return sum(map(width_of, _field_parts(row))) + GAP <= max(width // 2, min(width, 24))


def _columns(rows: list[Row], top: int, width: int) -> Iterator[Placed]:
    """Down the first column, then down the next, in as many as fit."""
    parts = [_field_parts(row) for row in rows]
    for count in range(max(1, min(MOST_COLUMNS, width // NARROWEST_FIELD)), 0, -1):
        height = -(-len(rows) // count)
        columns = [parts[start : start + height] for start in range(0, len(rows), height)]
        names = [max(width_of(name) for name, _ in column) for column in columns]
        values = [max(width_of(value) for _, value in column) for column in columns]
        needs = [name + value + GAP for name, value in zip(names, values, strict=True)]
        if sum(needs) <= width + 1:
            break
    # Even columns line up from one group of fields to the next.
    rooms = [width // count] * len(needs) if max(needs) <= width // count else needs
    for place, (row, (name, value)) in enumerate(zip(rows, parts, strict=True)):
        column, line = divmod(place, height)
        x = sum(rooms[:column])
        room = min(rooms[column], width - x)
        name = clipped(name, min(names[column], room - 1 - width_of(value)), pad=True)
        yield Placed(row, x, top + line, room, [clipped([*name, *value], room - 1)])
