"""The rows of a designed sheet: columns side by side, and labelled lines."""

from collections.abc import Iterator

from tracker.core.cells import Gauge, Label
from tracker.views.glyphs import MOST_PIPS, Line, clipped, width_of
from tracker.views.lines import GAP, Placed, drawn, wrapped
from tracker.views.panels import Row

# With room to spare, columns stand no further apart than this.
WIDEST_GUTTER = 6
WIDEST_LABEL = 16


def bands(rows: list[Row], top: int, width: int) -> Iterator[Placed]:
    """A band of columns ends where their numbers start again."""
    columns: list[list[Row]] = []
    for row in rows:
        last = (columns[-1][0].column or 0) if columns else 0
        if (row.column or 0) < last:
            band = list(_band(columns, top, width))
            yield from band
            top, columns = max(each.y for each in band) + 1, []
        if not columns or row.column != last:
            columns.append([])
        columns[-1].append(row)
    yield from _band(columns, top, width)


def _band(columns: list[list[Row]], top: int, width: int) -> Iterator[Placed]:
    """Columns that do not fit beside the others go on below them."""
    lined = [_lined_up(column, width - 1) for column in columns]
    needs = [max(map(width_of, lines)) + 1 for lines in lined]
    if len(needs) > 1 and needs[0] + needs[1] + 1 > width:
        yield from _band([[row for column in columns for row in column]], top, width)
        return
    while columns:
        fitting = max(
            (n for n in range(1, len(needs) + 1) if sum(needs[:n]) + n - 1 <= width), default=1
        )
        gutter = min(WIDEST_GUTTER, (width - sum(needs[:fitting])) // max(1, fitting - 1))
        x = 0
        for rows, lines, need in zip(columns[:fitting], lined, needs, strict=False):
            room = min(need, width)
            for y, (row, line) in enumerate(zip(rows, lines, strict=True), top):
                yield Placed(row, x, y, room, [clipped(line, room - 1)])
            x += need + gutter
        top += max(map(len, columns[:fitting]))
        columns, lined, needs = columns[fitting:], lined[fitting:], needs[fitting:]


def _lined_up(column: list[Row], width: int) -> list[Line]:
    """Values start under each other. A row of one cell is a title, and sets no width."""
    names = [drawn(row.cells[0]) if row.cells else [] for row in column]
    labelled = (name for name, row in zip(names, column, strict=True) if len(row.cells) > 1)
    widest = max(map(width_of, labelled), default=0)
    return [
        [*clipped(name, widest, pad=True), *_values(row, width - widest)]
        if len(row.cells) > 1
        else name
        for name, row in zip(names, column, strict=True)
    ]


def _values(row: Row, room: int) -> Line:
    """Gauges that do not fit are drawn shorter, or as figures."""
    for pips in (MOST_PIPS, 10, 0):
        line = [label for cell in row.cells[1:] for label in (Label(" "), *drawn(cell, pips))]
        if width_of(line) <= room:
            break
    return line


def labelled_lines(rows: list[Row], top: int, width: int) -> Iterator[Placed]:
    """A value of plain words wraps under itself. A label too long for the margin overhangs it."""
    names = [drawn(row.cells[0]) for row in rows]
    margin = max((n for n in map(width_of, names) if n <= min(WIDEST_LABEL, width // 3)), default=0)
    for row, name in zip(rows, names, strict=True):
        most = max(width // 2, width - GAP - width_of(_values(row, width)))
        lead = clipped(name, min(max(margin, width_of(name)), most), pad=True)
        if len(row.cells) <= 1:
            lines = [clipped(name, width - 1)]
        elif isinstance(last := row.cells[-1], Gauge) or len(row.cells) > 2:
            lines = [
                clipped([*lead, Label(" "), *_values(row, width - 2 - width_of(lead))], width - 1)
            ]
        else:
            indent = width_of(lead) + GAP
            first, *more = wrapped(
                Label(last) if isinstance(last, str) else last, width - 1 - indent
            )
            lines = [
                [*lead, Label(" " * GAP), *first],
                *([Label(" " * indent), *each] for each in more),
            ]
        yield Placed(row, 0, top, width, lines)
        top += len(lines)
