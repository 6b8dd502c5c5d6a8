"""A random table: its dice, its rows, and the ranges that they stand on."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tracker.core import notation
from tracker.core.dice import Dice, Rolled
from tracker.core.things import Model
from tracker.core.words import count, few

# Where a range such as `21+` ends.
ENDLESS = 10**9

_NUMBER = "[-+]?[0-9]{1,8}"
_DASHES = str.maketrans("‐‑‒–—−", "------")


class Row(NamedTuple):
    low: int
    high: int
    text: str

    @property
    def span(self) -> str:
        return spelled(self.low, self.high)


class Table(Model):
    """With no `dice`, it is rolled on one die with a side for each number up to its highest."""

    name: str
    folder: str = ""
    dice: str = ""
    rows: list[Row] = []
    about: str = ""
    key: str = ""  # what the other tables of its source call it
    # Where a row is several cells, the rows of each column alone, by its heading.
    columns: dict[str, list[Row]] = {}

    @property
    def path(self) -> str:
        return f"{self.folder}/{self.name}" if self.folder else self.name

    @property
    def sides(self) -> int:
        return max([1, *(row.low if row.high == ENDLESS else row.high for row in self.rows)])

    @property
    def rolled_on(self) -> str:
        return self.dice or f"d{self.sides}"

    @property
    def size(self) -> str:
        rows = count(len(self.rows), "row")
        return f"{self.rolled_on}, {rows}" if self.dice or self.sides > 1 else rows

    def formula(self) -> notation.Formula:
        """Its d666 is one die of 666 sides if it has rows that three d6 cannot give."""
        formula = notation.parse(self.dice)
        if formula.text in ("d666", "1d666") and not all(map(_fits_three_d6, self.rows)):
            return formula.with_flat_d666()
        return formula

    def throw(self, dice: Dice) -> Rolled:
        if self.dice:
            return self.formula().roll(dice)
        if self.sides == 1:
            return Rolled(1, [])
        face = dice.die(self.sides)
        return Rolled(face, [face])

    def row_for(self, total: int) -> Row | None:
        return next((row for row in self.rows if row.low <= total <= row.high), None)

    def flaws(self) -> Iterator[str]:
        """Its gaps and overlaps, and rows that its dice cannot reach."""
        totals = self.formula().totals() if self.dice else range(1, self.sides + 1)
        if not totals:
            return
        stretches = list(self._stretches(totals))
        if gaps := [span for span, rows in stretches if not rows]:
            yield f"a gap at {few(gaps)}, which is rolled again"
        if overlaps := [span for span, rows in stretches if rows > 1]:
            yield f"an overlap at {few(overlaps)}, where the first row counts"
        if beyond := [r.span for r in self.rows if r.high < totals[0] or r.low > totals[-1]]:
            yield f"{few(beyond)} beyond the reach of {self.dice or 'its die'}"

    def _stretches(self, totals: Sequence[int]) -> Iterator[tuple[str, int]]:
        """The totals from one row's edge to the next, with how many rows cover them."""
        steps = Counter({0: 0, len(totals): 0})
        for row in self.rows:
            steps[bisect_left(totals, row.low)] += 1
            steps[bisect_left(totals, row.high + 1)] -= 1
        covering = 0
        for start, end in pairwise(sorted(steps)):
            covering += steps[start]
            yield spelled(totals[start], totals[end - 1]), covering


def _fits_three_d6(row: Row) -> bool:
    totals = notation.D666
    reached = bisect_left(totals, row.low) < bisect_left(totals, row.high + 1)
    return reached and not 0 < row.low < 100


@lru_cache(maxsize=4096)
def read_span(typed: str) -> tuple[int, int] | None:
    """The two ends of `7`, `1-2`, `96–00`, `-3--1`, `21+` or `2 or less`."""
    if re.search(r"[0-9]\s+(?![0-9]{3}\b)[0-9]", typed[:60]):
        return None  # `1 4` is not 14, though `1 000` is a thousand
    typed = "".join(typed[:60].translate(_DASHES).lower().split())
    if match := re.fullmatch(rf"({_NUMBER})(?:(?:-|to|\.\.)({_NUMBER}))?", typed):
        low, high = (_number(end) for end in (match[1], match[2] or match[1]))
        return (low, high) if low <= high else None
    if match := re.fullmatch(rf"({_NUMBER})(?:\+|ormore|orhigher)|(?:≥|>=)({_NUMBER})", typed):
        return _number(match[1] or match[2]), ENDLESS
    if match := re.fullmatch(rf"({_NUMBER})(?:orless|orlower)|(?:≤|<=)({_NUMBER})", typed):
        return -ENDLESS, _number(match[1] or match[2])
    return None


def _number(digits: str) -> int:
    """Percentile dice show a hundred as 00."""
    return {"00": 100, "000": 1000}.get(digits, int(digits))


def spelled(low: int, high: int) -> str:
    # A true minus sign, because names are matched without their hyphens.
    first, last = (str(end).replace("-", "−") for end in (low, high))
    if low == -ENDLESS:
        return f"{last} or less"
    return first if low == high else f"{first}+" if high == ENDLESS else f"{first}-{last}"


def numbered(texts: Iterable[str], after: int = 0) -> list[Row]:
    """Rows from texts such as `1-3: rain`. One with no range takes the next number."""
    rows: list[Row] = []
    for text in filter(None, map(str.strip, texts)):
        before, _, rest = text.partition(":")
        span = read_span(before) if rest.strip() else None
        rows.append(Row(*span, rest.strip()) if span else Row(after + 1, after + 1, text))
        after = max(after, rows[-1].low if rows[-1].high == ENDLESS else rows[-1].high)
    return rows
