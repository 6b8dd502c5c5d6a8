"""Wrapped text whose links can be counted, chosen and marked."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tracker.core import names
from tracker.core.cells import Label
from tracker.views import wrapping
from tracker.views.glyphs import Line
from tracker.views.panels import LinkTarget, Paragraph, Run, TextBlock


class PlacedLink(NamedTuple):
    target: LinkTarget
    y: int


class LinkedLines:
    def __init__(self, blocks: Sequence[TextBlock], width: int) -> None:
        self.links: list[PlacedLink] = []
        # Each run stands with the number of its link, if it is part of one.
        self._lines: list[list[tuple[Run, int | None]]] = []
        self._starts: list[tuple[TextBlock, int]] = []
        for block in blocks:
            self._starts.append((block, len(self._lines)))
            self._add(block, width)

    def __len__(self) -> int:
        return len(self._lines)

    def _add(self, block: TextBlock, width: int) -> None:
        last = None
        for runs in wrapping.wrap(block, width):
            line: list[tuple[Run, int | None]] = []
            for run in runs:
                if run.target and run.target is not last:
                    self.links.append(PlacedLink(run.target, len(self._lines)))
                last = run.target or (last if run in block.hang else None)
                line.append((run, len(self.links) - 1 if run.target else None))
            self._lines.append(line)

    def links_within(self, rows: range) -> list[int]:
        return [number for number, link in enumerate(self.links) if link.y in rows]

    def y_of_line(self, line: int) -> int:
        """Where the block starts that holds a line of the text."""
        before = [
            (block.line, -y)
            for block, y in self._starts
            if block.line <= line and _has_words(block)
        ]
        return -max(before)[1] if line and before else 0

    def y_of_heading(self, heading: str) -> int | None:
        wanted = names.fold(heading.rpartition("#")[2])
        titled = ((b.heading, y) for b, y in self._starts if isinstance(b, Paragraph) and b.heading)
        return next((y for words, y in titled if names.fold(words) == wanted), None)

    def shown(self, rows: range, chosen: int | None, letters: Mapping[int, str]) -> list[Line]:
        """A link's letter takes the place of its first character, so that nothing moves."""
        unmarked, lines = dict(letters), []
        for runs in self._lines[rows.start : rows.stop]:
            line: Line = []
            for run, number in runs:
                if number in unmarked:
                    line += [Label(unmarked.pop(number), "cursor"), Label(run.text[1:], run.tone)]
                else:
                    marked = number is not None and number == chosen and not letters
                    line.append(Label(run.text, "cursor" if marked else run.tone))
            lines.append(line)
        return lines


def _has_words(block: TextBlock) -> bool:
    return not isinstance(block, Paragraph) or bool(block.runs)
