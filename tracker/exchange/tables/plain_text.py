"""Tables as they are pasted from a forum: a line such as `d6 What is in the box?`, then rows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tracker.core.words import brief
from tracker.exchange.tables.grid import Grid, Line, is_range
from tracker.exchange.tables.result import ImportResult, check_size

_TITLE = re.compile(r"(?i)[*# ]*([0-9]*d(?:([0-9]+)|%|f))\b[*:.]*[ \xa0]+([^\t|]+)")
_ROW = re.compile(r"(-?[0-9]+(?:\s?[-–—]\s?[0-9]+|\+)?)[.):]?\s+(?:[-–—]\s)?(.*)")
# How far down the first title may stand.
PREAMBLE = 3


class Section(NamedTuple):
    title: re.Match[str] | None
    about: list[str]
    lines: list[tuple[int, str]]

    @property
    def numbered(self) -> bool:
        rows = (_ROW.fullmatch(text) for _, text in self.lines)
        return sum(bool(row and is_range(row[1])) for row in rows) * 2 > len(self.lines)

    @property
    def is_whole(self) -> bool:
        """Whether its rows bear out that its first line names dice."""
        if not self.title or len(self.lines) < 2:
            return False
        return self.numbered or str(len(self.lines)) == self.title[2]


def fits(lines: list[str]) -> bool:
    above, *sections = _sections(lines)
    if not sections:
        return len(above.lines) > 2 and above.numbered
    return len(above.lines) <= PREAMBLE and sections[0].is_whole


def has_title(lines: list[str]) -> bool:
    return any(_TITLE.fullmatch(line.strip()) for line in lines[: PREAMBLE + 1])


def read(imported: ImportResult, lines: list[str]) -> None:
    check_size(len(lines) // 2)
    above, *sections = _sections(lines)
    folders = [text for _, text in above.lines[:1]] if sections else []
    if sections and len(above.lines) > 1:
        imported.leave_out([number for number, _ in above.lines[1:]], "in no table")
    for section in sections or [above]:
        name, rows = section.title[3].strip("* ") if section.title else "", section.lines
        if not section.title and section.numbered and not _ROW.fullmatch(rows[0][1]):
            name, rows = rows[0][1], rows[1:]
        if section.numbered:
            split = ((n, text, _ROW.fullmatch(text)) for n, text in rows)
            cells = [
                Line(n, [*row.groups()] if row else [brief(text), text]) for n, text, row in split
            ]
            grid = Grid([section.title[1] if section.title else "roll", ""], cells)
        else:
            grid = Grid([], [Line(number, [text]) for number, text in rows])
        dice = section.title[1] if section.title and not grid.ranged else None
        imported.add_grid(name, grid, dice=dice, folders=folders, about=" ".join(section.about))


def _sections(lines: list[str]) -> Iterator[Section]:
    """A title follows a blank line, but for the first. Elsewhere `d4 rats` is a row."""
    section = Section(None, [], [])
    for number, line in enumerate(map(str.strip, lines), 1):
        opens = not section.title or not lines[number - 2].strip() or section.is_whole
        if opens and (title := _TITLE.fullmatch(line)):
            yield section
            section = Section(title, [], [])
        elif line.startswith("### ") and not section.lines:
            section.about.append(line[4:].replace("\\n", " "))
        elif line:
            section.lines.append((number, line))
    yield section
