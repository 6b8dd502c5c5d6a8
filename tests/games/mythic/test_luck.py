import pytest

from tests.games.mythic.probes import sheet_of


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


def test_luck_turns_a_miss_into_a_hit_without_costing_a_second_turn(fight):
    fight.do("attack Jo Rook --dice 82,90")
    assert "Jo hits" in fight.do("luck Jo swap")
    assert "one Luck Point an action" in fight.refused("luck Jo reroll")
    fight.do("strike Jo --dice 2,11")
    assert fight.get("Rook hp.chest", "scene turn") == ["4", "Rook"]
    assert "until its damage" in fight.refused("luck Jo reroll")


def test_luck_rerolls_a_parry_against_a_held_hit(fight):
    fight.do("attack Jo Rook --hold --dice 30,90", "luck Rook reroll --dice 20")
    assert "parry stops it all" in fight.do("strike Jo --dice 2")


def test_luck_makes_a_foe_reroll_a_held_hit(fight):
    fight.do("attack Jo Rook --hold --dice 30,90")
    assert "Jo misses" in fight.do("luck Rook foe --dice 95")
    assert fight.get("scene turn") == "Rook"


@pytest.fixture
def threatened(fight):
    """Rook's club has hit Jo for 6, which would be Serious almost anywhere."""
    fight.do("fight next", "attack Rook Jo --defence none --hold --dice 30")
    fight.do("strike Rook --hold --dice 6")
    return fight


def test_held_damage_waits_for_a_character_with_luck(threatened):
    assert threatened.reply.prompts[0].words == ["luck", "Jo", "foe"]
    assert threatened.get("Jo hp.chest", "scene turn") == ["7", "Rook"]
    threatened.do("strike Rook --dice 10")
    assert threatened.get("Jo hp.chest", "Jo luck", "scene turn") == ["1", "3", "Jo"]


def test_luck_makes_a_foe_reroll_damage(threatened):
    threatened.do("luck Jo foe --dice 2,10")
    assert threatened.get("Jo hp.chest", "Jo luck", "scene turn") == ["5", "2", "Jo"]


def test_a_graze_is_not_held(fight):
    fight.do("fight next", "attack Rook Jo --defence none --hold --dice 30")
    fight.do("strike Rook --hold --dice 2,10")
    assert fight.get("Jo hp.chest") == "5"


@pytest.mark.parametrize("setting", ["full", "none"])
def test_luck_makes_a_failed_talent_work_at_its_usual_cost(duel, setting):
    duel.do(f"set settings failed-force {setting}", "fight start Foe --dice 10,1")
    duel.do("force Jo push --intensity 3 --on Foe --dice 90", "luck Jo reroll --dice 10,90")
    assert duel.get("Foe conditions", "Jo mp", "Jo ap", "scene turn") == ["prone", "10", "2", "Foe"]
    assert "no roll to change" in duel.refused("luck Jo reroll")


def test_a_target_who_resisted_keeps_their_die_when_luck_changes_the_talents(duel):
    duel.do("force Jo illusion --on Foe --dice 12,20", "luck Jo swap")
    assert (duel.get("Jo active"), duel.reply.dice) == ("illusion", [])


def test_luck_takes_back_a_talent_that_one_gave_way_to(duel):
    duel.do("force Jo cryokinesis --on Foe --dice 30,90", "luck Foe reroll --dice 50")
    assert duel.get("Foe hp.chest", "Foe hp.head", "Jo active") == ["7", "5", ""]
    duel.do("force Jo cryokinesis --on Foe --dice 30,90", "harm Foe 1 --at chest")
    assert "Too much has happened" in duel.refused("luck Foe reroll --dice 50")


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        (["exert Jo --dice 91"], "Jo fatigue", "fresh"),
        (["hazard Jo poison 70 --dice 10,91"], "Jo conditions", ""),
        (["set Jo species wookiee", "frenzy Jo --dice 91"], "Jo state", "able"),
        (["harm Jo prone", "action Jo stand --against Foe --dice 91,90"], "Jo conditions", ""),
        (["harm Foe 1 --at chest", "treat Foe --by Jo --dice 91"], "Foe hp.chest", "7"),
    ],
)
def test_luck_changes_any_lost_roll_and_what_came_of_it(duel, lines, field, value):
    duel.do(*lines, "luck Jo swap")
    jo = sheet_of(duel, "Jo")
    assert (duel.get(field), jo.frenzy, jo.afflictions) == (value, 0, [])


def test_a_reroll_that_loses_again_changes_nothing(duel):
    duel.do("exert Jo --dice 91", "luck Jo reroll --dice 80")
    assert duel.get("Jo fatigue", "Jo luck") == ["winded", "2"]


@pytest.mark.parametrize(("first", "then", "after"), [(100, 30, "60"), (90, 100, "61")])
def test_only_a_fumble_that_stands_teaches(duel, first, then, after):
    duel.do(f"roll Jo evade --dice {first}", f"luck Jo reroll --dice {then}", "award Jo 1")
    assert duel.get("Jo evade") == after


def test_a_last_act_takes_a_major_wound_and_ends_in_unconsciousness(duel):
    assert "no Major Wound" in duel.refused("luck Jo last-act")
    duel.do("fight start Foe --dice 1,10", "harm Jo 8 --at left-arm", "luck Jo last-act")
    duel.do("attack Jo Foe --defence none --dice 20,2,12")
    assert duel.get("Foe hp.chest", "Jo state", "scene turn") == ["5", "unconscious", "Foe"]
    assert "unconscious" in duel.refused("attack Jo Foe")
