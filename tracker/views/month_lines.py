"""A month as characters: a number and a mark for each day, or where it is wide, names too."""

from tracker.core.arithmetic import divided_up
from tracker.core.cells import Label
from tracker.core.words import one_line
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.panels import Day, MonthGrid

NARROWEST_NAME = 9
WIDEST_PLAIN = 7
NAMES_A_DAY = 2


def month(grid: MonthGrid, width: int) -> list[Line]:
    days = [day for week in grid.weeks for day in week.days if day]
    digits = max(2, *(len(day.number) for day in days))
    margin = max(len(week.label) for week in grid.weeks)
    columns = len(grid.weeks[0].days)
    room = max(digits + 1, width - margin - 1)
    # A week too long for the room is folded into even parts.
    across = divided_up(columns, divided_up(columns, room // (digits + 1)))
    parts = [slice(start, start + across) for start in range(0, columns, across)]
    named = room // across >= digits + NARROWEST_NAME
    cell = room // across if named else min(room // across, WIDEST_PLAIN)
    lines = [_weekdays(grid.weekdays[part], margin, cell, named) for part in parts if grid.weekdays]
    for week in grid.weeks:
        for place, part in enumerate(parts):
            shown = week.days[part]
            drawn = _named(shown, cell) if named else [_plain(shown, cell, digits)]
            for y, line in enumerate(drawn):
                label = "" if place or y else week.label
                lines.append([Label(label.rjust(margin), "dim"), *line] if margin else line)
    return [clipped(line, width) for line in lines]


def _weekdays(names: list[str], margin: int, cell: int, named: bool) -> Line:
    line = [Label(" " * (margin + 1))]
    for name in map(one_line, names):
        text = name if named or len(name) < cell else name[: min(3, cell - 1)]
        line += clipped([Label(text.rjust(2), "dim")], cell, pad=True)
    return line


def _plain(days: list[Day | None], cell: int, digits: int) -> Line:
    """`[12]` is today. Where cells are narrowest, its brackets take the place of two marks."""
    line = [Label(" ")]
    for place, day in enumerate(days):
        if day and day.today:
            indent = digits - len(day.number)
            line = [*line, Label(" " * (indent - 1))] if indent else _cut(line)
            line.append(Label(f"[{day.number}]", "cursor"))
            line += day.marks[:1] if cell > digits + 2 else []
        elif day:
            line += [_number(day, day.number.rjust(digits)), *day.marks[:1]]
        line = clipped(line, 1 + (place + 1) * cell, pad=True)
    return line


def _named(days: list[Day | None], cell: int) -> list[Line]:
    boxes = [_box(day, cell) if day else [] for day in days]
    return [
        [label for box in boxes for label in clipped(box[y] if box[y:] else [], cell, pad=True)]
        for y in range(1 + NAMES_A_DAY)
    ]


def _box(day: Day, cell: int) -> list[Line]:
    if day.today:
        top = [Label(f"[{day.number}]", "cursor"), Label(" today ", "strong")]
    else:
        month = one_line(day.month)
        fits = len(f" {day.number} {month} ") <= cell
        title = f"{day.number} {month if fits else month[:3]}".strip()
        top = [Label(" "), _number(day, title), Label(" ")]
    lines = [[*top, Label("─" * (cell - width_of(top)), "dim")]]
    for mark, name in zip(day.marks, day.names, strict=True):
        lines.append([Label(" "), mark, Label(one_line(name), "dim" if day.faint else "plain")])
    if more := len(lines[NAMES_A_DAY + 1 :]):
        lines[NAMES_A_DAY] = [Label(f" +{more + 1} more", "dim")]
    return lines


def _number(day: Day, text: str) -> Label:
    return Label(text, "dim" if day.faint else day.marks[0].tone if day.marks else "plain")


def _cut(line: Line) -> Line:
    """A line less its last character."""
    *most, last = line
    return [*most, last._replace(text=last.text[:-1])]
