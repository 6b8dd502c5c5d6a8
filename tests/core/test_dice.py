import pytest

from tracker.core.dice import Dice
from tracker.core.errors import Refusal


@pytest.mark.parametrize(
    ("roll", "dice", "total"),
    [
        ("2d6+1", "3,4", 8),
        ("2d6 - 1", "3,4", 6),
        ("4d6kh3", "1,5,3,6", 14),
        ("2d6kl1", "5,2", 2),
        ("d66", "3,5", 35),
        ("d%", "100", 100),
        ("d100", "00", 100),
        ("2d10", "0,3", 13),
        ("1d6!", "6,6,2", 14),
        ("1d6x100", "4", 400),
        ("D20-1d4", "10,4", 6),
    ],
)
def test_real_dice_give_the_result(table, roll, dice, total):
    table.do(f"roll {roll} --dice {dice}")
    assert table.get("roll total") == str(total)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll 99999999d6", "too many dice"),
        ("roll 1d0", "sides"),
        ("roll 1d1!", "sides"),
        ("roll 2d6kh3", "keep 1 to 2"),
        ("roll 2d6+", "not a roll"),
        ("roll 3d6 --dice 1,2", "Give them all"),
        ("roll 1d6 --dice 7", "no face 7"),
        ("roll 1d6 --dice 0", "no face 0"),
        ("roll 1d6 --got 7", "7"),
        ("roll 1d6 --got six", "one number"),
        ("roll 1d6 --got 2 --dice 2", "not both"),
        ("roll 5 --got 2", "no --got"),
        ("roll 1d6 --dice 1,2", "more than this rolls"),
    ],
)
def test_a_bad_roll_names_its_cause(table, line, cause):
    assert cause in table.refused(line)


def test_later_dice_without_faces_are_rolled_by_the_tracker(table):
    table.do("roll 1d6+1d4 --dice 6")
    assert 7 <= int(table.get("roll total")) <= 10


def test_a_free_form_sheet_rolls_the_campaigns_formula(table):
    table.do("crew add Vex helm=2 sword=1d8", "roll Vex helm --dice 3,4")
    assert table.get("roll total") == "9"
    table.do("set settings skill-roll Nd6kh1", "roll Vex helm --dice 3,4")
    assert table.get("roll total") == "4"
    assert table.do("roll Vex sword --dice 7") == "Vex rolls sword, 1d8: 7"


def test_a_called_out_result_is_the_face_of_a_single_die(table):
    table.do('oracle "Is it?" --got 00')
    assert table.get("roll dice") == "100"


def test_a_called_out_result_is_handed_over_once():
    dice = Dice(got="6,6")
    assert [dice.called(), dice.called()] == ["6,6", None]
    assert len(dice.pool(3)) == 3


def test_a_called_out_total_has_no_faces_and_later_dice_are_random():
    dice = Dice(got="12")
    assert dice.total(2, 6) == (12, [])
    assert len(dice.total(2, 6).faces) == 2


@pytest.mark.parametrize("got", ["1", "13"])
def test_a_total_that_the_dice_cannot_show_is_refused(got):
    with pytest.raises(Refusal, match="2 to 12"):
        Dice(got=got).total(2, 6)


def test_a_rule_that_needs_each_face_asks_for_them():
    with pytest.raises(Refusal, match="--dice"):
        Dice(got="7").pool(2)
