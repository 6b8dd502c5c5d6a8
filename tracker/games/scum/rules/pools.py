"""Pools of d6: keep the highest, or with no dice the lower of two."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.rules import rolls

BAD, PARTIAL, FULL, CRITICAL = range(4)
OUTCOMES = ("bad", "partial", "full", "critical")
TICKS = (1, 2, 3, 5)

Chances = dict[str, float]


class Roll(NamedTuple):
    kept: int
    critical: bool = False
    faces: Sequence[int] = ()
    size: int = 0

    @property
    def band(self) -> int:
        return CRITICAL if self.critical else (self.kept >= 4) + (self.kept == 6)

    @property
    def outcome(self) -> str:
        return OUTCOMES[self.band]

    def __str__(self) -> str:
        if not self.faces:
            return f"{self.size}d: {'6 6' if self.critical else self.kept} called out"
        return f"{self.size}d: {'' if self.size else 'the lower of '}{spaced(self.faces)}"

    def remember(self, campaign: Campaign, result: str = "") -> None:
        faces = list(self.faces)
        rolls.remember(campaign, faces, total=self.kept, outcome=self.outcome, result=result)


def roll(campaign: Campaign, size: int, readings: Sequence[str] = OUTCOMES) -> Roll:
    """`readings` is what each band is called in this kind of roll."""
    if (got := campaign.dice.called()) is not None:
        rolled = _called_out(got, max(0, size))
    elif size > 0:
        faces = campaign.dice.pool(size)
        rolled = Roll(max(faces), faces.count(6) > 1, faces, size)
    else:
        faces = campaign.dice.pool(2)
        rolled = Roll(min(faces), False, faces)
    rolled.remember(campaign, readings[rolled.band])
    return rolled


def _called_out(got: str, size: int) -> Roll:
    """The die that was kept, or two sixes."""
    faces = got.replace(",", " ").split()
    if faces == ["6", "6"]:
        if size < 2:
            raise Refusal(f"A critical takes two dice or more, and this rolls {size}d.")
        return Roll(6, critical=True, size=size)
    if len(faces) != 1 or faces[0] not in set("123456"):
        raise Refusal(f"--got takes the highest die, or 6,6 for a critical, not '{brief(got)}'.")
    return Roll(int(faces[0]), size=size)


def _spread(size: int) -> dict[Roll, float]:
    if size <= 0:
        return {Roll(kept): (13 - 2 * kept) / 36 for kept in range(1, 7)}
    no_six, one_six = (5 / 6) ** size, size / 6 * (5 / 6) ** (size - 1)
    lower = {Roll(kept): (kept / 6) ** size - ((kept - 1) / 6) ** size for kept in range(1, 6)}
    return lower | {Roll(6): one_six, Roll(6, True): (size > 1) * (1 - no_six - one_six)}


def chances(size: int, read: Callable[[Roll], str]) -> Chances:
    """The exact chance of each thing that a pool can come to."""
    found: Chances = {}
    for rolled, chance in _spread(size).items():
        found[read(rolled)] = found.get(read(rolled), 0) + chance
    return found


def best_of(sizes: Sequence[int], readings: Sequence[str] = OUTCOMES) -> Chances:
    """The exact chance of each band, for the best of one or more pools."""
    spreads = [Counter(chances(size, lambda rolled: rolled.outcome)) for size in sizes]
    at_most = [
        prod(sum(spread[outcome] for outcome in OUTCOMES[:bands]) for spread in spreads)
        for bands in range(len(OUTCOMES) + 1)
    ]
    return {reading: at_most[band + 1] - at_most[band] for band, reading in enumerate(readings)}
