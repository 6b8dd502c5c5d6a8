"""Rows laid out at a width: cells lined up, a sheet's fields in columns, long text wrapped."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, zip_longest

from tracker.core.arithmetic import divided_up
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.words import printable
from tracker.views import glyphs, month_lines, sheet_layout, wrapping
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.lines import GAP, Placed, drawn, wrapped
from tracker.views.listing import GM_MARK
from tracker.views.panels import (
    Block,
    Drawing,
    Heading,
    MonthGrid,
    Panel,
    Paragraph,
    Plot,
    Row,
    Rows,
    TextTable,
)

NARROWEST_FIELD = 16
MOST_COLUMNS = 3
FULL_NAME = 20
SNUG_PIPS = 12
# Rows under a heading line up with the rest, unless that leaves more than this after their names.
MOST_SLACK = 8
SHORTEST_TEXT = 10
# The end of a name that must survive a cut: its number, and the GM's mark.
_TELLS_APART = re.compile(rf"( [0-9]{{1,3}})?({re.escape(GM_MARK)})?$")
# The most pips of a gauge, and whether the first in a row keeps its label.
_SHRINKING = ((glyphs.MOST_PIPS, True), (12, True), (10, True), (10, False), (0, True), (0, False))


def lay_out(rows: Rows, width: int) -> list[Placed]:
    tables = _tables(rows, width - 1)
    table = next(tables)
    placed: list[Placed] = []
    y = 0
    for arrange, group in groupby(rows, key=lambda row: _arrangement(row, width)):
        run = list(group)
        if arrange:
            placed += arrange([row for row in run if isinstance(row, Row)], y, width)
            y = max(each.y + len(each.lines) for each in placed[-len(run) :])
            continue
        for row in run:
            table = next(tables) if isinstance(row, Heading) else table
            lines = _heading(row, width) if isinstance(row, Heading) else _lines(row, table)
            placed.append(Placed(row, 0, y, width, lines))
            y += len(lines)
    return placed


def _arrangement(
    row: Row | Heading, width: int
) -> Callable[[list[Row], int, int], Iterator[Placed]] | None:
    """What places it along with its like, unless it is a row of a list."""
    if isinstance(row, Heading):
        return None
    if row.column is not None:
        return sheet_layout.bands if row.column else sheet_layout.labelled_lines
    return _columns if _flows(row, width) else None


def natural_width(rows: Rows) -> int:
    """The width at which no name in a list is cut, nor the cell after it, nor a drawing."""
    listed = [row for row in rows if isinstance(row, Row)]
    names = max((_size(row.cells[0], SNUG_PIPS) for row in listed if row.cells), default=0)
    after = max(
        (GAP + _size(row.cells[1], SNUG_PIPS) for row in listed if len(row.cells) > 1), default=0
    )
    drawings = (block.width for row in listed for block in row.below if isinstance(block, Drawing))
    return 1 + max(names + after, 0, *drawings)


def compose(placed: list[Placed]) -> list[Line]:
    lines: dict[int, Line] = {}
    for each in sorted(placed, key=lambda each: each.x):
        for y, line in enumerate(each.lines, each.y):
            start = clipped(lines.get(y, []), each.x, pad=True)
            lines[y] = [*start, Label(each.mark if y == each.y else " "), *line]
    return [lines[y] for y in sorted(lines)]


def plain(panel: Panel, width: int) -> str:
    """A panel as text fit for a pipe."""
    lines = compose(lay_out(panel.rows, width)) or [[Label(" (nothing)")]]
    body = ("".join(label.text for label in line).rstrip(" ─") for line in lines)
    return "\n".join([printable(" · ".join(filter(None, (panel.title, panel.corner)))), *body])


def _tables(rows: Rows, width: int) -> Iterator["_Table"]:
    """One for each run of rows between headings. They line up as one where there is room."""
    runs: list[list[Row]] = [[]]
    for row in rows:
        if isinstance(row, Heading):
            runs.append([])
        elif _is_tabular(row):
            runs[-1].append(row)
    whole = _Table([row for run in runs for row in run], width)
    if len(runs) == 1:
        yield whole
        return
    for run in runs:
        ends = (whole.columns[0] + GAP + _size(row.cells[1], glyphs.MOST_PIPS) for row in run)
        names = max((_size(row.cells[0], 0) for row in run), default=0)
        shares = max(ends, default=0) <= width and (
            not run or whole.columns[0] - names <= MOST_SLACK
        )
        yield whole if shares else _Table(run, width)


def _is_tabular(row: Row) -> bool:
    return len(row.cells) > 1 and not row.field and row.column is None


class _Table:
    """Column widths for rows that line up.

    A name and the cell after it always show: a gauge loses its label first, then its pips, and then
    the name is cut. Later cells show if there is room.
    """

    def __init__(self, rows: list[Row], width: int) -> None:
        self.width = width
        cells = [each for row in rows for each in enumerate(row.cells)]
        self.worded = frozenset(place for place, cell in cells if not isinstance(cell, Gauge))
        for most_pips, labelled in _SHRINKING:
            self.most_pips, self.labelled = most_pips, labelled
            self.columns = self._measure(rows)
            name, second, *_ = [*self.columns, 0, 0]
            if min(name, FULL_NAME) + GAP + second <= width:
                break
        if self.columns:
            self.columns[0] = min(name, max(width // 2, width - GAP - second))

    def _measure(self, rows: list[Row]) -> list[int]:
        sizes = (_sizes(self._cells(row), self.most_pips) for row in rows)
        return list(map(max, zip_longest(*sizes, fillvalue=0)))

    def _cells(self, row: Row) -> tuple[Cell, ...]:
        name, second, *rest = row.cells
        if isinstance(second, Gauge) and not self.labelled:
            second = second._replace(label="")
        return name, second, *rest

    def line(self, row: Row) -> Line:
        return _lined_up(
            self._cells(row), tuple(self.columns), self.worded, self.most_pips, self.width
        )

    def wrapped(self, row: Row) -> list[Line]:
        """With too little room beside the other cells, the last goes under the name."""
        *before, last = row.cells
        (words,), lead = drawn(last), self.line(row._replace(cells=[*before, ""]))
        start = sum(self.columns[: len(before)]) + GAP * len(before)
        if self.width - start >= min(NARROWEST_FIELD, width_of([words])):
            first, *more = wrapped(words, self.width - start)
            lead = [*clipped(lead, min(start, self.width), pad=True), *first]
        else:
            start, more = GAP, wrapped(words, self.width - GAP) if words.text else []
        return [lead, *([Label(" " * start), *line] for line in more)]


# One key changes a row or two of hundreds, so drawings are kept. Callers must not change them.
@lru_cache(maxsize=4096)
def _lined_up(
    cells: tuple[Cell, ...],
    columns: tuple[int, ...],
    worded: frozenset[int],
    most_pips: int,
    width: int,
) -> Line:
    name = drawn(cells[0], most_pips)
    if width_of(name) > columns[0] and not isinstance(cells[1], Gauge):
        # A name matters more than the words after it.
        words = [Label(" " * GAP), *drawn(cells[1], most_pips)]
        return [*name, *words] if width_of([*name, *words]) <= width else _cut(name, width)
    line: Line = []
    start = 0
    for place, cell in enumerate(cells):
        shown, room = drawn(cell, most_pips), width - start
        if isinstance(cell, Gauge) and width_of(shown) > room:
            shown = drawn(cell, 0)
        least = width_of(shown) if isinstance(cell, Gauge) else min(width_of(shown), SHORTEST_TEXT)
        if place > 1 and least > room:
            break
        if place not in worded and 0 < (spare := columns[place] - least) <= room - least:
            # In a column of gauges, the figures stand under each other.
            bare = isinstance(cell, Gauge) and cell.bare
            shown = shown if bare else [*shown[:-1], Label(" " * spare), shown[-1]]
        room = room if place == len(cells) - 1 else min(room, columns[place])
        line = [*clipped(line, start, pad=True), *_cut(shown, room)]
        start += columns[place] + GAP
    return line


def _cut(cell: Line, room: int) -> Line:
    """However little of a name there is room for, it keeps its number and the GM's mark."""
    end = _TELLS_APART.search(cell[-1].text) if width_of(cell) > room else None
    if end and room > len(end[0]) > 0:
        return [*clipped(cell, room - len(end[0])), Label(end[0], cell[-1].tone)]
    return clipped(cell, room)


@lru_cache(maxsize=4096)
def _sizes(cells: tuple[Cell, ...], most_pips: int) -> list[int]:
    """Words at the end of a row take whatever room is left."""
    *sizes, last = (_size(cell, most_pips) for cell in cells)
    return [*sizes, last if isinstance(cells[-1], Gauge) else min(last, SHORTEST_TEXT)]


@lru_cache(maxsize=4096)
def _size(cell: Cell, most_pips: int) -> int:
    return width_of(drawn(cell, most_pips))


def _heading(heading: Heading, width: int) -> list[Line]:
    if not heading.text:
        return [[]]
    title = clipped(drawn(Label(heading.text, "strong")), width - 1)
    rule = width - width_of(title) - 3
    return [[*title, Label(" " + "─" * rule, "dim")] if rule > 0 else title]


def _lines(row: Row, table: _Table) -> list[Line]:
    width = table.width
    if _is_tabular(row):
        lines = table.wrapped(row) if row.wraps else [table.line(row)]
    elif not row.cells:
        lines = []
    else:
        *before, last = row.cells
        lead = [label for cell in before for label in (*drawn(cell), Label(" "))]
        lead = clipped(lead, width // 2)
        room = width - width_of(lead)
        if isinstance(last, Gauge):
            body = [clipped(drawn(last, min(glyphs.MOST_PIPS, room - 6)), room)]
        else:
            body = wrapped(Label(last) if isinstance(last, str) else last, room)
        lines = [[*lead, *body[0]], *([Label(" " * width_of(lead)), *line] for line in body[1:])]
    return lines + [line for block in row.below for line in _block(block, width)] or [[]]


def _block(block: Block, width: int) -> list[Line]:
    if isinstance(block, Paragraph | TextTable):
        return [clipped(line, width) for line in wrapping.labels(block, width)]
    if isinstance(block, MonthGrid):
        return month_lines.month(block, width)
    if isinstance(block, Drawing):
        return [clipped(line, width) for line in block.draw(width)]
    if isinstance(block, Plot):
        return [clipped(line, width) for line in glyphs.plot(block, width)]
    return wrapped(block, width)


def _field_parts(row: Row) -> tuple[Line, Line]:
    name, *values = row.cells
    value = [label for cell in values for label in (Label(" "), *drawn(cell))]
    return drawn(name), value


def _flows(row: Row, width: int) -> bool:
    """Whether it is a field short enough to share a line with another."""
    if not row.field or row.below:
        return False
    return sum(map(width_of, _field_parts(row))) + GAP <= max(width // 2, min(width, 24))


def _columns(rows: list[Row], top: int, width: int) -> Iterator[Placed]:
    """Down the first column, then down the next, in as many as fit."""
    parts = [_field_parts(row) for row in rows]
    for count in range(max(1, min(MOST_COLUMNS, width // NARROWEST_FIELD)), 0, -1):
        height = divided_up(len(rows), count)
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
