import pytest

from tests.games.mythic.probes import target_of


def test_deflect_energy_stops_a_blaster_for_the_user_and_those_covered(duel):
    duel.do("gear add blaster damage=1d8 range=20/60/150", "crew add Bo con=11 siz=11")
    duel.do("force Jo deflect --dice 30", "attack Foe Jo --with blaster --dice 30")
    assert duel.reply.dice == ["1d100"]
    assert "reaches 0 others" in duel.refused("force Jo deflect-energy --on Bo")
    duel.do("attack Foe Bo --with blaster --dice 30,2,12")
    duel.do("force Jo deflect-energy --intensity 2 --on Bo --dice 30")
    duel.do("attack Foe Bo --with blaster --dice 30", "attack Foe Jo --with blaster --dice 30")
    assert duel.get("Jo hp.chest", "Bo hp.chest") == ["7", "5"]
    duel.do("attack Foe Jo --defence none --dice 30,2,12", "release Jo deflect")
    duel.do("attack Foe Bo --with blaster --dice 30,2,12")
    assert duel.get("Jo hp.chest", "Bo hp.chest") == ["5", "3"]


def test_deflect_energy_can_be_raised_against_a_held_hit_under_force_combat_style(duel):
    duel.do("attack Foe Jo --with laser --damage 1d8 --defence none --hold --dice 30")
    assert "no reaction" in duel.refused("force Jo deflect-energy-heat --reaction")
    duel.do("set Jo force-combat-style 40", "force Jo force-combat-style --dice 30")
    duel.do("force Jo deflect-energy --reaction --dice 30", "strike Foe")
    assert not duel.reply.dice


def test_resist_condition_gives_up_a_level_for_each_other_person(duel):
    duel.do("force Jo resist-condition --intensity 2 --on Foe --dice 30")
    duel.do("hazard Foe fire 2 --dice 4,12", "harm Jo 5 --energy cold --at chest")
    assert duel.get("Foe hp.chest", "Jo hp.chest") == ["6", "5"]
    duel.do("npc add Bo")
    assert "1 other" in duel.refused("force Jo resist-condition --intensity 2 --on Foe --on Bo")
    duel.do("force Jo resist-condition --intensity 2 --dice 30")
    duel.do("harm Jo 6 --energy radiation --at chest", "harm Foe 2 --energy heat --at chest")
    duel.do("harm Jo 1 --energy kinetic --at chest")
    assert duel.get("Foe hp.chest", "Jo hp.chest") == ["4", "3"]


def test_resist_condition_meets_a_weapon_of_its_energy_after_armour(duel):
    duel.do("gear add prod damage=1d8 energy=electricity", "set Jo armour 2")
    duel.do("force Jo resist-condition --dice 30")
    duel.do("attack Foe Jo --with prod --defence none --dice 30,7,12")
    assert duel.get("Jo hp.chest") == "5"


def test_someone_who_is_covered_can_be_removed_or_hidden(duel):
    duel.do("force Jo resist-condition --intensity 2 --on Foe --dice 30")
    assert "on Foe" in duel.do("show Jo")
    assert "on Foe" not in duel.do("hide Foe", "show Jo --players")
    assert "is sound" in duel.do("remove Foe", "check")


@pytest.mark.parametrize(
    ("intensity", "ap", "evade", "willpower"),
    [(1, "2", 54, 40), (2, "1", 54, 40), (3, "1", 40, 30), (4, "0", 40, 12)],
)
def test_mental_pain_takes_action_points_and_grades(duel, intensity, ap, evade, willpower):
    duel.do(
        "set Jo mind 90", "set Jo dex 24", "set Foe willpower 60", "fight start Foe --dice 10,1"
    )
    duel.do("npc add Bo", "fight join Bo --dice 1")
    duel.do(f"force Jo mental-pain --intensity {intensity} --on Foe --dice 30,90")
    assert duel.get("Foe ap") == ap
    assert [target_of(duel, f"roll Foe {s}") for s in ("evade", "willpower")] == [evade, willpower]


def test_mental_pain_is_never_worse_than_herculean(duel):
    duel.do("force Jo mental-pain --intensity 3 --on Foe --dice 30,90")
    assert target_of(duel, "roll Foe evade --grade formidable") == 16


@pytest.fixture
def pained(duel):
    duel.do("set Foe willpower 60", "fight start Foe --dice 10,1")
    duel.do("force Jo mental-pain --on Foe --dice 30,90", "fight next")
    return duel


def test_mental_pain_is_resisted_anew_each_round_without_its_own_grades(pained):
    pained.do("fight next", "fight next --dice 90")
    assert (pained.get("Foe ap"), target_of(pained, "roll Foe evade")) == ("2", 54)
    pained.do("scene round --dice 55")
    assert (pained.get("Foe ap"), target_of(pained, "roll Foe evade")) == ("3", 80)
    pained.do("scene round --dice 25")
    assert (pained.get("Foe ap"), target_of(pained, "roll Foe evade")) == ("2", 54)


def test_mental_pain_takes_a_rounds_points_once_and_ends_with_the_talent(pained):
    pained.do("force Jo mental-pain --again --dice 30,90")
    assert pained.get("Foe ap") == "2"
    pained.do("release Jo")
    assert target_of(pained, "roll Foe evade") == 80
    pained.do("scene round")
    assert (pained.get("Foe ap"), pained.reply.dice) == ("3", [])


def test_luck_frees_one_of_mental_pain_for_a_round(pained):
    pained.do("scene round --dice 90", "luck Foe reroll --dice 55")
    assert pained.get("Foe ap", "Jo active") == ["3", "mental-pain"]
    assert target_of(pained, "roll Foe evade") == 80


def test_a_hidden_users_talent_is_kept_from_the_players(duel):
    duel.do("npc add Shade pow=16 mind=60 --hidden", "scene start Dock")
    duel.do("force Shade mental-pain --on Jo --dice 30,90", "scene round --dice 90")
    assert target_of(duel, "roll Jo evade") == 40
    assert not {"pain", "willpower,", "willpower:"} & set(duel.do("log --players").split())
