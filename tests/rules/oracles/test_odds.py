import subprocess
import sys

import pytest

from tracker.views.chances import briefly


def test_odds_chart_each_total_and_change_nothing(table):
    before = table.runner.save.head.read_bytes()
    chart = [line.split() for line in table.do("odds 2d6 + 1").split("\n")]
    assert ["8", "16.7%", "█" * 30, "58.3%"] in chart
    assert chart[-1] == ["3", "to", "13;", "average", "8"]
    assert table.runner.save.head.read_bytes() == before


def test_odds_take_a_name_and_a_skill_even_if_the_name_is_a_command(table):
    table.do("crew add Tick helm=2")
    assert table.do("odds Tick helm") == table.do("odds 2d6+2")


def test_someone_can_roll_plain_dice(table):
    table.do("crew add Vex")
    assert table.do("roll Vex 2d6+1 --dice 3,4") == "Vex rolls 2d6+1: 3 4 → 8"


def test_odds_take_another_command_with_its_flags(table):
    assert "yes   45.0%" in table.do("odds oracle --odds likely")
    assert "has no odds" in table.refused("odds note hello")


@pytest.mark.parametrize("text", ["d%", "1d6!", "20d20", "d10000"])
def test_a_chart_of_many_totals_stays_small(table, text):
    assert len(table.do(f"odds {text}").split("\n")) < 45


@pytest.mark.parametrize("text", ["100d10000", "100d6kh50", "50d100!", "d1000*1000+d1000"])
def test_what_is_too_big_to_work_out_is_refused(table, text):
    assert "too big" in table.refused(f"odds {text}")


def test_named_outcomes_wrap_to_a_dialogs_width():
    chances = {"bad": 0.125, "partial": 0.4537, "full": 0.4212, "critical": 0.0001}
    assert briefly(chances, 30) == ["bad 12.5% · partial 45.4%", "full 42.1% · critical <0.1%"]


def test_the_roll_dialog_shows_the_odds_as_dice_are_typed(table):
    assert "10+ 27.8%" in table.press("r ~2d6+1")


def test_a_plain_roll_does_not_import_icepool(table):
    run = [sys.executable, "-X", "importtime", "-m", "tracker", "--saves", table.saves]
    done = subprocess.run([*run, "roll", "2d6"], capture_output=True, text=True, check=True)
    assert "icepool" not in done.stderr
