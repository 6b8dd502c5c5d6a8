import pytest

from tests.games.hakaba.conftest import QUIET
from tracker.core.players import players_copy


@pytest.mark.parametrize(
    ("dice", "field", "value"),
    [
        (f"1,1,1,1,1,{QUIET}", "time day", "14"),
        ("2", "Tam ha", "1"),
        ("3", "caravan supplies", "8"),
        ("4", "Tam injuries", "1"),
        ("5,3", "caravan tally", "3"),
        ("6", "Tam physical", "noisy cough"),
        ("8", "caravan supplies", "8"),
        ("9", "caravan tally", "1"),
    ],
)
def test_a_misfortune_takes_effect(road, dice, field, value):
    road.do(f"caravan travel --dice {dice}")
    assert road.get(field) == value


def test_an_overloaded_carrier_is_tested_each_week(road):
    road.do("set Ox sacks 2")
    assert "axle breaks" in road.do(f"caravan travel --dice {QUIET},3,3,4")
    assert road.get("caravan tally") == "4"


def test_own_tables_stand_in_for_a_route_s(road):
    road.do("table add Woes '1-5: hail; sunshine'", "table add Beasts 'a hare; a vome'")
    road.do("route add Ash Dune misfortunes=Woes encounters=Beasts", "caravan head Dune")
    assert road.runner.odds(["caravan", "travel"])["hail"] == pytest.approx(5 / 6)
    told = road.do("caravan travel --ba 1 --dice 5,2")
    assert "sunshine" in told
    assert "Encounter: a vome" in told


def test_a_hidden_table_of_misfortunes_is_kept_from_the_players(road):
    road.do("table add Woes locusts --hidden", "set caravan misfortunes Woes")
    assert "locusts" in road.do("caravan travel")
    assert "locusts" not in road.do("log --players")


def test_a_strayed_animal_may_be_given_up_in_place_of_the_day(road):
    road.do("carrier add Pony", "item add tent --to Pony")
    assert "No animal has strayed" in road.refused("caravan abandon Pony")
    road.do("caravan travel --dice 9")
    assert road.reply.prompts[0].words == ["caravan abandon"]
    road.do("caravan abandon Pony")
    assert road.get("caravan tally", "tent holder", "caravan capacity") == ["0", "Ox", "200"]
    assert "No animal has strayed" in road.refused("caravan abandon Ox")


@pytest.mark.parametrize(("flag", "day"), [("--ask", "7"), ("", "14")])
def test_a_week_lost_to_a_stray_waits_for_the_choice_when_asked_to(road, flag, day):
    road.do("set Tam ba 0", "set caravan tally 6", f"caravan travel {flag} --dice 9")
    assert road.get("time day") == day


def test_the_players_copy_has_no_trace_of_a_table_that_waits(road):
    road.do("table add Woes locusts --hidden", "route add Ash Dune misfortunes=Woes")
    road.do("set caravan misfortunes Woes", "caravan travel --ask")
    seen = str(players_copy(road.saved.campaign).records)
    assert "Woes" not in seen and "locusts" not in seen
