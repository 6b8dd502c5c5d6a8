from collections import Counter
from itertools import product

import pytest

from tracker.core.campaign import Campaign
from tracker.core.dice import Dice
from tracker.games.scum.rules import pools


def every_roll(size):
    campaign = Campaign.begin()
    for faces in product(range(1, 7), repeat=size if size > 0 else 2):
        campaign.dice = Dice(faces)
        yield pools.roll(campaign, size)


@pytest.mark.parametrize("sizes", [[-1], [0], [1], [2], [4], [0, 1], [2, 2]])
def test_the_odds_are_what_the_roller_gives_over_every_throw(sizes):
    throws = product(*map(every_roll, sizes))
    seen = Counter(max(rolled, key=lambda each: each.band).outcome for rolled in throws)
    assert pools.best_of(sizes) == pytest.approx(
        {o: seen[o] / seen.total() for o in pools.OUTCOMES}
    )


@pytest.mark.parametrize(
    ("kept", "outcome"), [(1, "bad"), (3, "bad"), (4, "partial"), (5, "partial"), (6, "full")]
)
def test_the_kept_die_gives_the_band(kept, outcome):
    assert (pools.Roll(kept).outcome, pools.Roll(kept).size) == (outcome, 0)


@pytest.mark.parametrize("size", [0, 1, 3])
def test_the_chance_of_each_kept_die_is_exact(size):
    seen = Counter(str(rolled.kept) for rolled in every_roll(size))
    expected = {kept: times / seen.total() for kept, times in seen.items()}
    assert pools.chances(size, lambda rolled: str(rolled.kept)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("dice", "ticks"), [("3,1", "1"), ("4,1", "2"), ("6,1", "3"), ("6,6", "5")]
)
def test_each_band_has_its_ticks(crew, dice, ticks):
    crew.do("clock add Door 8", f"fortune 2 --clock Door --dice {dice}")
    assert crew.get("Door filled") == ticks
