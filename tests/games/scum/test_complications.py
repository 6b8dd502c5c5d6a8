import pytest

from tracker.games.scum.rules.characters import Outlaw
from tracker.views.view import View


@pytest.mark.parametrize("how", ["insight", "armor"])
@pytest.mark.parametrize(
    ("filled", "position", "flag", "left"),
    [
        (1, "risky", "reduce", "2"),
        (1, "risky", "avoid", "1"),
        (0, "controlled", "reduce", "0"),
        (1, "desperate", "reduce", "3"),
        (3, "desperate", "reduce", "4"),
        (3, "desperate", "avoid", "3"),
    ],
)
def test_resisting_takes_back_one_or_all_of_the_rolls_ticks(
    crew, how, filled, position, flag, left
):
    crew.do(
        f"clock add Alarm 4 filled={filled}",
        f"roll Vex helm --position {position} --danger Alarm --dice 1,1",
    )
    crew.do(f"resist Vex {how} --{flag} --clock Alarm")
    assert crew.get("Alarm filled") == left


def test_ticks_have_one_roll_and_are_not_taken_back_twice(crew):
    crew.do(
        "clock add Alarm 8 filled=3",
        "roll Vex helm --danger Alarm --dice 1,1",
        "resist Vex insight --reduce --clock Alarm",
    )
    assert "one roll" in crew.refused("resist Vex insight --reduce --clock Alarm")
    crew.do("resist Vex armor --avoid --clock Alarm")
    assert crew.get("Alarm filled") == "3"
    assert "no ticks" in crew.refused("resist Vex heavy --avoid --clock Alarm")


def test_a_harm_and_ticks_from_one_roll_are_resisted_apart(crew):
    crew.do("clock add Alarm 8", "roll Vex helm --danger Alarm --dice 1,1", "harm Vex 2 burned")
    crew.do("resist Vex insight --avoid --clock Alarm", "resist Vex prowess --reduce")
    assert crew.get("Alarm filled", "Vex harm") == ["0", "1 burned"]


def test_a_tick_that_was_passed_along_a_chain_is_taken_back_too(crew):
    crew.do(
        "clock add War 4 filled=1",
        "clock add Siege 4 filled=1 --then War",
        "clock add Alarm 2 --then Siege",
        "set War then Alarm",
    )
    crew.do(
        "roll Vex helm --danger Alarm --dice 1,1",
        "resist Vex insight --reduce --clock Alarm",
        "resist Vex armor --reduce --clock Alarm",
    )
    assert crew.get("Alarm filled", "Siege filled", "War filled") == ["0", "1", "1"]


def test_only_the_last_roll_counts_and_a_crewmates_needs_protect(crew):
    crew.do(
        "clock add Alarm 8",
        "roll Vex helm --danger Alarm --dice 1,1",
        "roll Juno tend --danger Alarm --dice 1,1",
        "roll Vex helm",
    )
    assert "no ticks" in crew.refused("resist Vex insight --avoid --clock Alarm")
    crew.do("resist Vex insight --avoid --clock Alarm --protect Juno")
    assert crew.get("Alarm filled") == "2"


def test_the_players_learn_nothing_of_a_veiled_clock_from_a_resistance(crew):
    crew.do(
        "clock add Alarm 8 --veiled",
        "roll Vex helm --danger Alarm --dice 1,1",
        "resist Vex armor --reduce --clock Alarm",
    )
    assert "of 8" not in crew.do("log --players")
    vex = View(crew.saved, players=True).campaign.find("Vex", Outlaw)
    assert vex.complication is None


@pytest.mark.parametrize(
    ("filled", "terms", "left"), [(3, "", ["4", "1"]), (0, "--clock Siege", ["1", "2"])]
)
def test_the_next_clock_of_a_chain_keeps_its_ticks_unless_this_one_stops_being_full(
    crew, filled, terms, left
):
    crew.do("clock add Siege 4", f"clock add Alarm 4 filled={filled} --then Siege")
    crew.do(
        f"roll Vex helm --danger Alarm {terms} --dice 4,1",
        "resist Vex armor --reduce --clock Alarm",
    )
    assert crew.get("Alarm filled", "Siege filled") == left


@pytest.mark.parametrize("ticked", ["Door", "Alarm"])
def test_a_clock_that_the_roll_did_not_move_has_nothing_to_take_back(crew, ticked):
    crew.do(
        "clock add Door 4",
        "clock add Alarm 4 filled=2 --after Door",
        f"roll Vex helm --danger {ticked} --dice 1,1",
    )
    assert "no ticks" in crew.refused("resist Vex armor --avoid --clock Alarm")
