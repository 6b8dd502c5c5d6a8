import pytest


@pytest.mark.parametrize(
    ("damage", "hp", "wound"), [(5, "1", "minor"), (6, "0", "serious"), (10, "-4", "major")]
)
def test_example_8_wounds_through_armour(table, damage, hp, wound):
    table.do("set Jo armour 2", f"harm Jo {damage} --at left-arm")
    assert table.get("Jo hp.left-arm", "Jo wound.left-arm") == [hp, wound]


def test_example_8_luck_softens_a_major_wound(table):
    table.do("harm Jo 8 --at left-arm", "luck Jo soften")
    assert table.get("Jo hp.left-arm", "Jo wound.left-arm", "Jo state") == ["-3", "serious", "able"]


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


def test_a_d20_picks_the_location_on_the_species_own_body(table):
    assert "right-leg" in table.do("harm Jo 1 --dice 3")
    assert "tail" in table.do("set Jo species hutt", "harm Jo 1 --dice 5")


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


def test_failing_endurance_on_a_major_wound_to_the_head_kills(table):
    table.do("harm Rook 8 --at head", "endure Rook --against 18 --dice 15")
    assert table.get("Rook dead") == "yes"


def test_exertion_tires_and_cuts_the_next_healing(table):
    table.do("harm Jo 6 --at chest", "exert Jo athletics --dice 90,2")
    assert table.get("Jo fatigue") == "winded"
    table.do("time pass 2d")
    assert table.get("Jo hp.chest") == "5"


def test_a_fall_ignores_armour_and_hurts_a_location_for_every_five_metres(table):
    table.do("set Jo armour 6", "hazard Jo fall 10 --dice 1,2,11,11")
    assert table.get("Jo hp.chest", "Jo hp.right-arm") == ["4", "1"]


def test_fatigue_from_suffocation_clears_a_level_a_minute(table):
    table.do("hazard Jo suffocation 2 --dice 20,80,2")
    assert table.get("Jo fatigue") == "wearied"
    table.do("time pass 2m")
    assert table.get("Jo fatigue") == "winded"


def test_a_poison_sets_in_and_wears_off_on_the_calendar(table):
    table.do("hazard Jo poison 70 --name venom --onset 1h --lasts 2h --dice 50,20")
    for conditions in ("", "venom", "venom", ""):
        assert table.get("Jo conditions") == conditions
        table.do("time pass 1h")


@pytest.mark.parametrize(
    ("harm", "failed", "withstood"),
    [("7 --at chest", "unconscious", "able"), ("14 --at chest", "dead", "unconscious")],
)
def test_luck_takes_back_a_failed_endurance_roll(table, harm, failed, withstood):
    table.do(f"harm Jo {harm}", "endure Jo --dice 81")
    assert table.get("Jo state") == failed
    assert "withstands" in table.do("luck Jo swap")
    assert table.get("Jo state") == withstood
    assert "one Luck Point an action" in table.refused("luck Jo reroll")


def test_someone_whom_luck_saves_from_death_is_still_dying(table):
    table.do("harm Jo 14 --at chest", "endure Jo --dice 81", "luck Jo swap")
    table.do("time pass 1d --force")
    assert table.get("Jo state") == "dead"
    assert "no roll to change" in table.refused("luck Jo reroll --force")


def test_a_rerolled_endurance_roll_can_fail(table):
    table.do("harm Jo 4 --at left-arm", "endure Jo --dice 18")
    assert "left-arm is useless" in table.do("luck Jo reroll --dice 90")


def test_an_endurance_roll_stands_once_the_wound_has_begun_to_mend(table):
    table.do("harm Jo 4 --at left-arm", "endure Jo --dice 81", "time pass 1h")
    assert "no roll to change" in table.refused("luck Jo swap")
