"""Chances as a small bar chart, and in the line or two that a dialog has for them."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from tracker.core.arithmetic import divided_up
from tracker.core.words import is_number

Chances = Mapping[str, float]

LONGEST_BAR = 30
MOST_BARS = 40
BANDS = 20
# Below this, a chance rounds to nothing.
SLIGHT = 0.0005


class Band(NamedTuple):
    low: int
    high: int
    chance: float

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"


def percentage(chance: float) -> str:
    return "<0.1%" if 0 < chance < SLIGHT else f"{chance:.1%}"


def chart(chances: Chances) -> str:
    """Totals also get the chance of each or more, and an average."""
    if not (totals := _totals(chances)):
        return "\n".join(_bars(chances))
    bands = _banded(totals)
    bars = _bars({str(band): band.chance for band in bands})
    width = max(map(len, bars))
    lines = [
        f"{bar:<{width}}  {percentage(chance):>7}"
        for bar, chance in zip(bars, _or_more(bands), strict=True)
    ]
    return "\n".join([f"{'or more':>{width + 9}}", *lines, _summary(totals)])


def briefly(chances: Chances, width: int) -> list[str]:
    totals = _totals(chances)
    if len(totals) <= 2:
        return _flowed([f"{what} {percentage(p)}" for what, p in chances.items()], width)
    beating = [f"{band}+ {percentage(chance)}" for band, chance in _telling(totals)]
    return [_summary(totals), *_flowed(beating, width)]


def at_a_glance(chances: Chances) -> list[tuple[str, str]]:
    """A few outcomes, each with its chance in whole percents. Totals are of so much or more."""
    totals = _totals(chances)
    steps = [(f"{band}+", chance) for band, chance in _telling(totals)] if len(totals) > 2 else None
    return [(what, rounded(chance)) for what, chance in steps or chances.items() if chance]


def rounded(chance: float) -> str:
    if chance > 1 - 1e-12:
        return "100%"
    return "<1%" if chance < 0.005 else ">99%" if chance >= 0.995 else f"{chance:.0%}"


def _telling(totals: list[Band]) -> list[tuple[Band, float]]:
    """Up to six totals that span the range, each with the chance of it or more."""
    steps = list(zip(totals, _or_more(totals), strict=True))[1:]
    if len(steps) <= 6:
        return steps
    marks = (0.9, 0.75, 0.6, 0.4, 0.25, 0.1)
    return sorted({min(steps, key=lambda step: abs(step[1] - mark)) for mark in marks})


def _flowed(pieces: list[str], width: int) -> list[str]:
    lines: list[str] = []
    for piece in pieces:
        fits = lines and len(f"{lines[-1]} · {piece}") <= width
        lines.append(f"{lines.pop()} · {piece}" if fits else piece)
    return lines


def _bars(chances: Chances) -> list[str]:
    width, top = max(map(len, chances), default=0), max(chances.values(), default=0) or 1
    bars = {what: "█" * round(LONGEST_BAR * chance / top) for what, chance in chances.items()}
    return [f"{w:>{width}}  {percentage(chances[w]):>6} {bar}".rstrip() for w, bar in bars.items()]


def _totals(chances: Chances) -> list[Band]:
    """Nothing, unless every outcome is a number."""
    if not all(map(is_number, chances)):
        return []
    return sorted(Band(int(what), int(what), chance) for what, chance in chances.items())


def _or_more(bands: list[Band]) -> list[float]:
    return [*accumulate(band.chance for band in reversed(bands))][::-1]


def _summary(totals: list[Band]) -> str:
    average = round(sum(total.low * total.chance for total in totals), 2) or 0
    alike = len({total.chance for total in totals}) == 1
    each = f", each {percentage(totals[0].chance)}" if alike else ""
    return f"{totals[0].low} to {totals[-1].low}{each}; average {average:.12g}"


def _banded(totals: list[Band]) -> list[Band]:
    """Too many totals are drawn several to a bar, with each slight tail as one."""
    if len(totals) <= MOST_BARS:
        return totals
    start = sum(below < SLIGHT for below in accumulate(total.chance for total in totals))
    end = sum(above >= SLIGHT for above in _or_more(totals))
    size = 1 if end - start <= MOST_BARS else divided_up(end - start, BANDS)
    middle = [totals[place : min(place + size, end)] for place in range(start, end, size)]
    return [
        Band(run[0].low, run[-1].high, sum(total.chance for total in run))
        for run in (totals[:start], *middle, totals[end:])
        if run
    ]
