import pytest


@pytest.mark.parametrize(("tank", "first", "then"), [("no", "1w", "3d"), ("yes", "1d", "3h")])
def test_example_9_healing_speeds_up_as_the_wound_lightens(table, tank, first, then):
    table.do("set Jo con 12", "harm Jo 8 --at chest", f"set Jo bacta {tank}", f"time pass {first}")
    assert table.get("Jo hp.chest") == "1"
    table.do(f"time pass {then}")
    assert table.get("Jo hp.chest", "Jo bacta") == ["7", "no"]


def test_example_10_fatigue_clears_with_rest(table):
    table.do("set Jo fatigue exhausted")
    for span, level in (("4h", "wearied"), ("3h4m", "winded"), ("1m", "fresh")):
        table.do(f"time pass {span}")
        assert table.get("Jo fatigue") == level


def test_time_stops_short_of_death_by_a_major_wound(table):
    assert "dies in 15 minutes" in table.do("harm Jo 8 --at left-arm")
    table.do("time pass 14m")
    assert "Jo would die" in table.refused("time pass 1m")
    table.do("time pass 1m --force")
    assert table.get("Jo status") == "dead"


def test_a_major_wound_mends_by_the_month_and_only_after_healing(table):
    table.do("harm Jo 12 --at left-arm", "treat Jo first-aid --dice 1", "time pass 5w")
    assert table.get("Jo hp.left-arm") == "-7"
    table.do("treat Jo healing --dice 1", "time pass 30d")
    assert table.get("Jo hp.left-arm") == "-3"


def test_late_healing_maims(table):
    table.do("set Rook healing 60", "harm Jo 12 --at left-arm", "treat Jo", "time pass 4d")
    table.do("treat Jo healing --by Rook --dice 30,1")
    assert table.get("Jo max.left-arm") == "3"


def test_first_aid_helps_once_an_injury_and_not_when_the_roll_fails(table):
    table.do("harm Jo 5 --at chest", "treat Jo --by Rook --dice 90", "treat Jo --dice 2")
    assert table.get("Jo hp.chest") == "4"
    assert "once an injury" in table.refused("treat Jo")


def test_a_medpac_is_used_up_and_makes_a_limb_work(table):
    assert "useless" in table.do("harm Jo 7 --at left-arm", "endure Jo --dice 90,1")
    assert "no medpac" in table.refused("treat Jo medpac")
    table.do("buy Jo medpac --price 100", "treat Jo medpac --dice 1")
    assert "useless" not in table.do("show Jo")
    assert table.get("Jo load") == "0"


def test_stasis_holds_off_death(table):
    table.do("harm Jo 14 --at chest", "treat Jo stasis --dice 2")
    assert "stops short" in table.do("time pass 1w")
    assert table.get("time day", "Jo status") == ["2", "active"]
