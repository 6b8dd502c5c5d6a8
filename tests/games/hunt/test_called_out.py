import pytest


def test_called_successes_stand_for_the_dice(crew):
    crew.do("scene start Dock --difficulty 9", "enemy add mercenary")
    crew.do("roll Oru might --against merc --md 2 --got 3")
    assert crew.get("roll total", "roll successes", "roll dice") == ["3", "2", ""]
    assert crew.get("Mercenary difficulty", "scene difficulty", "Oru md") == ["1", "7", "3"]


@pytest.mark.parametrize(("means", "got"), [("", 2), ("", -1), ("--maneuver honor --md 2", 1)])
def test_successes_that_the_pool_could_not_give_are_refused(crew, means, got):
    assert f"not {got}" in crew.refused(f"roll Oru might {means} --got {got}")


def test_called_successes_include_the_automatic_ones(crew):
    crew.do("roll Oru might --maneuver honor --md 2 --got 3")
    assert crew.get("roll total") == "3"


@pytest.mark.parametrize("first", ["--got 1", "--dice 6"])
@pytest.mark.parametrize("second", ["--got 1", "--dice 6,1"])
def test_pressing_adds_to_the_successes_however_either_was_given(crew, first, second):
    crew.do(f"roll Oru might --difficulty 2 {first}")
    assert "75.0%" in crew.do("odds press Oru 2")
    crew.do(f"press Oru 2 {second}")
    assert crew.get("roll total", "roll outcome", "Oru md") == ["2", "success", "3"]


def test_returning_dice_need_faces_unless_the_successes_say_which_they_were(crew):
    crew.do("set Bel maneuvers independence")
    roll = "roll Bel might --maneuver independence --md 2"
    assert "each face" in crew.refused(f"{roll} --got 2")
    crew.do(f"{roll} --got 3")
    assert crew.get("Bel md") == "5"
    crew.do(f"{roll} --got 0", "press Bel 2 --got 1")
    assert crew.get("Bel md") == "2"


def test_a_leg_of_a_chase_takes_called_successes(crew):
    crew.do("chase start --legs 4,2", "chase roll Oru might --md 1 --got 2")
    assert crew.get("chase pooled") == "2"
