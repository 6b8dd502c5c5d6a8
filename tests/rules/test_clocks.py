import pytest


def test_ticks_past_either_end_are_lost(table):
    assert table.do("clock add Doom 4", "tick doom 9") == "Doom 0 → 4 of 4, full"
    assert table.do("tick doom -9") == "Doom 4 → 0 of 4"
    assert "empty already" in table.refused("tick doom -1")


@pytest.mark.parametrize("size", [1, 25, -3])
def test_a_clock_has_2_to_24_segments(table, size):
    assert "2 to 24" in table.refused(f"clock add Doom {size}")


def test_a_clock_ticks_another_only_as_it_fills(table):
    table.do("clock add War 4", "clock add Raid 2 --then War", "tick Raid")
    assert table.get("War filled") == "0"
    table.do("tick Raid")
    assert table.get("War filled") == "1"
    table.do("undo")
    assert table.get("Raid filled", "War filled") == ["1", "0"]


def test_a_loop_of_clocks_ends(table):
    table.do("clock add A 2 filled=1", "clock add B 2 filled=1 --then A", "set A then B")
    assert table.do("tick A") == "A 1 → 2 of 2, full\nB 1 → 2 of 2, full"


def test_setting_a_clock_full_has_the_same_knock_on_effect(table):
    table.do("clock add War 4", "clock add Raid 2 --then War", "set Raid filled 2")
    assert table.get("War filled") == "1"


def test_the_first_racing_clock_to_fill_wins(table):
    table.do("clock add Hounds 4", "clock add Hare 2 --races Hounds")
    assert "Hare wins the race against Hounds" in table.do("tick Hare 2")
    assert "racing clocks" in table.refused("tick Hounds")
    assert "Ruling" in table.do("tick Hounds --force")


def test_racing_clocks_that_fill_on_the_same_day_tie(table):
    table.do("clock add Hounds 2 --every 1d", "clock add Hare 2 --every 1d --races Hounds")
    assert "Hare ties with Hounds" in table.do("time pass 2d")


def test_a_tug_of_war_starts_in_the_middle_and_is_lost_when_empty(table):
    assert table.do("clock add Vote 6 --tug", "tick Vote -3") == "Vote 3 → 0 of 6, lost"


def test_a_linked_clock_is_locked_until_the_first_fills(table):
    table.do("clock add Wall 2", "clock add Keep 4 --after Wall")
    assert "locked until Wall" in table.refused("tick Keep")
    table.do("tick Wall 2", "tick Keep")


def test_a_calendar_clock_counts_from_when_it_was_made(table):
    table.do("time pass 3d", "clock add Rot 4 --every 1w", "time pass 6d")
    assert table.get("Rot filled") == "0"
    table.do("time pass 15d")
    assert table.get("Rot filled", "time day") == ["3", "24"]


def test_a_preview_changes_nothing(table):
    table.do("clock add Rot 4 --every 1w")
    before = table.runner.save.head.read_bytes()
    assert "Rot 0 → 1 of 4" in table.do("time pass 1w --preview")
    assert table.runner.save.head.read_bytes() == before


def test_hours_add_up_to_days(table):
    table.do(*["time pass 8h"] * 4)
    assert table.get("time day", "time hour") == ["1", "8"]


def test_a_downtime_gives_each_character_two_activities(table):
    table.do("crew add Vex", "clock add Refit 8")
    assert "No downtime" in table.refused("downtime Vex carouse")
    table.do("downtime start", "downtime Vex project Refit --ticks 3", "downtime Vex carouse")
    assert table.get("Refit filled", "Vex activities") == ["3", "0"]
    assert "no activity left" in table.refused("downtime Vex carouse")


def test_unspent_activities_lapse(table):
    table.do("crew add Vex", "set settings activities 3", "downtime start")
    assert "3 activities unspent" in table.do("downtime end")
