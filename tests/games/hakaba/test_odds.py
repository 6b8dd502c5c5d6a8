from collections import Counter
from itertools import product
from random import Random

import pytest

from tracker.language import lines


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("roll Tam", [6]),
        ("attack Tam", [6]),
        ("roll Vome", [6, 6]),
        ("cast Tam", [6, 6]),
        ("cast Tam --overcharge", [6, 6]),
        ("forage Tam", [6]),
        ("forage Tam --risky", [6, 4]),
        ("trade buy lubricants 1 --haggle --market 10", [20]),
        ("trade buy lubricants 1 --haggle --market 20", [20, 20]),
    ],
)
def test_the_odds_are_those_of_the_roller(road, line, sides):
    road.do("npc add Vome level=3")
    throws = list(product(*(range(1, each + 1) for each in sides)))
    outcomes = Counter()
    for faces in throws:
        road.runner.chance = Loaded(faces)
        changes = road.runner.rehearse(lines.split(line)).entries[0].changes
        outcomes.update(c["after"] for c in changes if c["path"] == ["outcome"])
    rolled = {outcome: times / len(throws) for outcome, times in outcomes.items()}
    assert road.runner.odds(lines.split(line)) == pytest.approx(rolled)


class Loaded(Random):
    """Dice that give some faces, and then ones."""

    def __init__(self, faces):
        super().__init__()
        self.faces = iter(faces)

    def randint(self, low, high):
        return next(self.faces, 1)
