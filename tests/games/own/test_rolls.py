from collections import Counter
from itertools import product

import pytest

from tracker.language import lines


def odds(table, line):
    return table.runner.odds(lines.split(line))


@pytest.mark.parametrize(
    ("words", "total", "outcome"),
    [
        ("grit +2 --dice 3,3", "10", "dry"),
        ("gri+1 --dice 3,3", "9", "muddy"),
        ("+grit -1 --dice 3,3", "7", "muddy"),
        ("wade bonus 1 --dice 3,2", "6", "sunk"),
        ("--dice 1,1", "2", "sunk"),
        ('"Dodge Score" --got 4', "10", "dry"),
        ("endure grit --dice 6,5,1", "2", "stands"),
        ("endure 1 --got 0", "0", "falters"),
        ("endure -3", "0", "falters"),
    ],
)
def test_a_roll_takes_the_first_outcome_that_fits(fen, words, total, outcome):
    fen.do(f"roll Tam {words}")
    assert fen.get("roll total", "roll outcome") == [total, outcome]


def test_an_outcome_sets_fields_within_their_ends(fen):
    fen.do("set Tam chill 4", *["roll Tam guile --dice 3,3"] * 2, "roll Tam --dice 1,1")
    assert fen.get("Tam chill", "Tam soaked") == ["5", "yes"]


@pytest.mark.parametrize(
    "words",
    ["girt", "grit 1 2", "trade", "grit --dice 3", "--got 13", "endure 1 --got 3", "endure 200"],
)
def test_a_roll_that_makes_no_sense_is_refused(fen, words):
    fen.refused(f"roll Tam {words}")


def test_plain_dice_still_roll(fen):
    fen.do("roll Tam 1d6+1 --dice 2")
    assert fen.get("roll total") == "3"


def test_a_hidden_roll_and_what_it_sets_are_not_told_to_players(fen):
    fen.do("roll Tam --dice 1,1 --hidden")
    assert not {"sunk", "soaked", "water"} & set(fen.do("log --players").split())


@pytest.mark.parametrize(
    "total", ["count(a, 3) + b", "high(a) - low(a) + b", "a + count(a, 4) * high(b)", "low(a)"]
)
def test_odds_agree_with_every_fall_of_the_dice(begin, write, total):
    roll = f'[roll.odd]\ndice = {{ a = "3d4", b = "1d3" }}\ntotal = "{total}"'
    fen, seen = begin(write(more=roll), "crew add Tam"), Counter()
    for faces in product(*[range(1, 5)] * 3, range(1, 4)):
        told = fen.runner.rehearse(lines.split(f"roll Tam odd --dice {','.join(map(str, faces))}"))
        seen[told.told[0].split()[-1]] += 1 / 192
    assert odds(fen, "roll Tam odd") == pytest.approx(dict(seen))


def test_a_large_pool_has_exact_odds(fen):
    assert odds(fen, "roll Tam endure 39")["falters"] == pytest.approx((2 / 3) ** 40)


def test_odds_past_the_limit_are_refused(begin, write):
    roll = '[roll.vast]\ndice = { a = "1d1000", b = "1d1000" }'
    assert "too much" in begin(write(more=roll), "crew add Tam").refused("odds Tam vast")


def test_pbta_spends_forward_and_marks_experience_on_a_miss(begin):
    table = begin("pbta", "crew add Vee cool=-1 forward=1", "roll Vee cool --dice 3,4")
    assert table.get("roll outcome", "Vee forward") == ["weak hit", "0"]
    table.do("roll Vee cool --dice 3,4", "harm Vee 2")
    assert table.get("roll outcome", "Vee xp", "Vee harm") == ["miss", "1", "2"]


def test_d20_rolls_a_score_as_its_modifier(begin):
    table = begin("d20", "crew add Bryn dexterity=16 con=14 level=5")
    assert table.get("Bryn hp", "Bryn ac", "Bryn proficiency") == ["38", "13", "3"]
    table.do("roll Bryn save dex vs 15 proficient dis --dice 9,18")
    assert table.get("roll total", "roll outcome") == ["15", "success"]
    assert odds(table, "roll Bryn attack str vs 30 adv")["critical hit"] == pytest.approx(39 / 400)


def test_fate_compares_with_the_opposition_and_clears_stress_with_the_scene(begin):
    table = begin("fate", "crew add Zird clever=3", "roll Zird clever vs 2 --dice=-1,0,0,0")
    assert table.get("roll total", "roll outcome", "Zird fate-points") == ["2", "tie", "3"]
    assert odds(table, "roll Zird clever vs 3")["tie"] == pytest.approx(19 / 81)
    table.do("scene start Bridge", "harm Zird 2", "scene end")
    assert table.get("Zird stress") == "0"
