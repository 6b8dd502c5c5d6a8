"""`--got`: the highest die, as a player calls it out."""

import pytest


@pytest.mark.parametrize(
    ("got", "outcome"), [("3", "bad"), ("4", "partial"), ("6", "full"), ("6,6", "critical")]
)
def test_the_highest_die_gives_the_outcome(crew, got, outcome):
    crew.do(f"roll Vex helm --got {got}")
    assert crew.get("roll outcome", "roll total") == [outcome, got[0]]


@pytest.mark.parametrize("got", ["0", "7", "5,4", "6,6,6", "six", "''"])
def test_what_the_dice_could_not_show_is_refused(crew, got):
    assert "--got" in crew.refused(f"roll Vex helm --got {got}")


@pytest.mark.parametrize("bonus", [-1, -2])
def test_one_die_or_none_makes_no_critical(crew, bonus):
    assert "two dice" in crew.refused(f"roll Vex helm --bonus {bonus} --got 6,6")


@pytest.mark.parametrize(
    "line", ["resist Vex prowess", "fortune 3", "gather Vex study", "roll Wren hull"]
)
def test_every_pool_takes_it(crew, line):
    assert "4 called out" in crew.do(f"{line} --got 4")
