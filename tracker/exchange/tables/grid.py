"""A table written as cells, as Markdown and CSV both write one."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from tracker.core import names, notation
from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.exchange.tables.foreign_dice import in_our_notation
from tracker.rules.oracles.rows import read_span

# How many lines it takes to tell how a table is laid out.
SAMPLE = 60

_DICE = r"[0-9]*d(?:[0-9]+%?|%|f\b)"
_ZERO = re.compile(r"(?<![0-9.])00?(?![0-9])")
_RANGE_HEADS = {"roll", "rolls", "range", "dice", "die", "#", "%", "no.", "dice roll"}
_END_HEADS = (["min", "max"], ["low", "high"], ["from", "to"])
# Headings that say nothing of what a table is about.
PLAIN_HEADS = {"result", "results", "text", "outcome", "effect", "description", "entry", "value"}
PLAIN_HEADS |= {"name", "item", "option", "details", ""}


class Line(NamedTuple):
    number: int
    cells: list[str]


class GridRow(NamedTuple):
    """A row: the line that it is on, its range, and its words by column."""

    line: int
    low: int
    high: int
    texts: list[str]


class Grid(NamedTuple):
    """`heads` is empty where there is no header. Every line has as many cells as the others."""

    heads: list[str]
    lines: list[Line]

    @property
    def ranged(self) -> bool:
        if not self.lines or len(self.lines[0].cells) < 2:
            return False
        if [names.fold(head) for head in self.heads[:1]] == ["weight"]:
            return False
        if any(map(heads_ranges, self.heads[:1])):
            return True
        top = self.lines[:SAMPLE]
        return sum(is_range(line.cells[0]) for line in top) * 2 > len(top)

    @property
    def subject(self) -> str:
        """What its header says it is about, if it has one column of text."""
        heads = [head for head in self.text_heads if names.fold(head) != "weight"]
        return heads[0] if len(heads) == 1 and names.fold(heads[0]) not in PLAIN_HEADS else ""

    @property
    def dice(self) -> str | None:
        if not self.ranged:
            return ""
        head = "".join(self.heads[:1]).lower()
        if pair := _paired_dice(head):
            return "d66" if pair == (6, 6) else f"1d{pair[0]}*{_place_value(pair)}+1d{pair[1]}"
        if head.startswith("dice:"):
            return head.removeprefix("dice:").partition("|")[0].strip()
        match = re.search(rf"\b{_DICE}(?: ?[+-] ?(?:{_DICE}|[0-9]+))*", head)
        return match[0] if match else None

    @property
    def text_heads(self) -> list[str]:
        """The headings of the columns that hold a row's words."""
        if self.ranged:
            return self.heads[1:]
        return [head for head in self.heads if names.fold(head) != "weight"]

    def rows(self, remarks: list[str]) -> Iterator[GridRow]:
        """A line that cannot be read is left out, with a remark."""
        if not self.ranged:
            yield from self._weighted(remarks)
            return
        pair = _paired_dice("".join(self.heads[:1]).lower())
        for (number, (_, *texts)), typed in zip(self.lines, self._ranges(), strict=True):
            if not (spans := _spans(typed, pair)):
                remarks.append(_unreadable(number, typed))
            yield from (GridRow(number, low, high, texts) for low, high in spans)

    def _ranges(self) -> list[str]:
        """The first cells. Real dice show a ten as 0 and a hundred as 00, unless they have a 0."""
        cells = [line.cells[0] for line in self.lines]
        zeros = [place for place, cell in enumerate(cells) if _ZERO.search(cell)]
        if not zeros:
            return cells
        dice = in_our_notation(self.dice or "")
        totals = notation.parse(dice).totals() if notation.is_dice(dice) else []
        if 0 in totals:
            return [re.sub(r"(?<![0-9])00+(?![0-9])", "0", cell) for cell in cells]
        if any(low <= 10 <= high for cell in cells for low, high in _spans(cell)):
            return cells
        for place in zeros:
            before = _spans(cells[place - 1]) if place else []
            last = re.match(r"[1-9] ?\D ?0$", cells[place]) or (before and before[-1][1] == 9)
            if 10 in totals or (last and not totals):
                ten = re.sub(r"(?<![0-9.])0$", "10", cells[place])
                cells[place] = re.sub(r"^0 ?[-–—] ?", "10,1-", ten)
        return cells

    def _weighted(self, remarks: list[str]) -> Iterator[GridRow]:
        heads, last = [names.fold(head) for head in self.heads], 0
        for number, cells in self.lines:
            texts = list(cells)
            weight = texts.pop(heads.index("weight")) or "1" if "weight" in heads else "1"
            if whole := re.fullmatch(r"([1-9][0-9]{0,5})([.,]00?)?", weight):
                yield GridRow(number, last + 1, last := last + int(whole[1]), texts)
            else:
                remarks.append(
                    f"Left out line {number}: '{brief(weight)}' is not a weight such as 1 or 3."
                )

    def parts(self) -> list["Grid"]:
        """Itself with its ranges first; or several, if it has tables side by side."""
        heads = [names.fold(head) for head in self.heads]
        if heads[:2] in _END_HEADS:
            lines = [Line(n, ["-".join(filter(None, c[:2])), *c[2:]]) for n, c in self.lines]
            return [Grid(["range", *self.heads[2:]], lines)]
        starts = [place for place, head in enumerate(self.heads) if self._has_ranges(place)]
        if (
            len(starts) < 2
            or starts[0]
            or any(b - a < 2 for a, b in pairwise([*starts, len(heads)]))
        ):
            order = [*starts[:1], *(p for p in range(len(heads)) if p not in starts[:1])]
            return [self._columns(order) if any(starts[:1]) else self]
        parts = [self._columns([*range(*ends)]) for ends in pairwise([*starts, len(heads)])]
        if all(part.heads == parts[0].heads for part in parts):
            return [Grid(parts[0].heads, [line for part in parts for line in part.lines])]
        return parts

    def _has_ranges(self, place: int) -> bool:
        heading = heads_ranges(self.heads[place])
        return heading and (not place or any(is_range(c[place]) for _, c in self.lines[:1]))

    def _columns(self, places: list[int]) -> "Grid":
        lines = (Line(number, [cells[p] for p in places]) for number, cells in self.lines)
        return Grid([self.heads[p] for p in places], [line for line in lines if any(line.cells)])


def squared(cells: list[str], width: int, separator: str) -> list[str]:
    """Cells past the last column were parted by a separator that is really part of the text."""
    last = separator.join(cells[width - 1 :])
    return [*(cell.strip() for cell in [*cells[: width - 1], last]), *[""] * width][:width]


def heads_ranges(head: str) -> bool:
    head = head[:80].strip().lower()
    named = re.fullmatch(rf"dice:.*|(roll\W*)?{_DICE}([ ;+-]+({_DICE}|[0-9]+))*\W*(roll)?", head)
    return bool(named) or head in _RANGE_HEADS


def is_header(cells: list[str]) -> bool:
    """Whether it heads ranges: in its first column, or in the second of two."""
    ranged = len(cells) > 1 and any(map(heads_ranges, cells if len(cells) == 2 else cells[:1]))
    return ranged or [names.fold(cell) for cell in cells[:2]] in _END_HEADS


def is_range(cell: str) -> bool:
    return bool(_spans(cell, (6, 6) if ";" in cell else None))


def _paired_dice(head: str) -> tuple[int, int] | None:
    """The sides of `1d6;1d6`, where the first die gives the tens."""
    match = re.search(r"1?d([0-9]{1,2}) ?; ?1?d([0-9]{1,2})$", head)
    return (int(match[1]), int(match[2])) if match else None


def _place_value(pair: tuple[int, int]) -> int:
    return 10 if pair[1] < 10 else 100


def _spans(typed: str, pair: tuple[int, int] | None = None) -> list[tuple[int, int]]:
    """The ranges of `1-2`, `13,14` or `3-6;1-6`, or none if it cannot be read."""
    if re.fullmatch("[1-9][0-9]{0,7}", typed):
        return [(int(typed), int(typed))]
    if pair and ";" in typed:
        tens, ones = (read_span(part) for part in typed.split(";", 1))
        if not (tens and ones and 0 < tens[0] <= tens[1] < 100):
            return []
        bases = (ten * _place_value(pair) for ten in range(tens[0], tens[1] + 1))
        return [(base + ones[0], base + ones[1]) for base in bases]
    # A table that runs from 00 to 99 starts with its hundred.
    typed = re.sub(r"^00 ?[-–—] ?(?=[0-9])(?!00)", "00,1-", re.sub(r"\.0*$", "", typed[:200]))
    spans: list[tuple[int, int]] = []
    for part in typed.split(","):
        if not (span := read_span(part)):
            return []
        spans.append((spans.pop()[0], span[1]) if spans and spans[-1][1] + 1 == span[0] else span)
    return spans


def _unreadable(number: int, typed: str) -> str:
    why = f"'{brief(typed)}' is not a range such as 7 or 1-4."
    if re.fullmatch(
        r"[0-9]+[- ][A-Z][a-z]{2}|[A-Z][a-z]{2}[- ][0-9]+|([0-9]+[-/]){2}[0-9]+", typed
    ):
        raise Refusal(
            f"Line {number}: {why} A spreadsheet may have made a date of it; format the column "
            "as text."
        )
    return f"Left out line {number}: {why}"
