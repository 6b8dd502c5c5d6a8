import pytest

from tests.games.mythic.probes import offers, sheet_of

HIT = "attack Jo Foe --defence none"


@pytest.mark.parametrize(
    ("effect", "field", "lost", "resisted"),
    [
        ("bleed", "conditions", "bleeding", ""),
        ("stun-location", "reeling", "2", "0"),
        ("drop-foe --with pistol", "minutes-out", "30", "0"),
        ("trip", "conditions", "prone", ""),
    ],
)
def test_an_effect_is_opposed_by_the_attack_roll(duel, effect, field, lost, resisted):
    for die, value in ((50, resisted), (20, lost), (90, lost)):
        duel.do(f"{HIT} --effect {effect} --dice 30,2,12,{die}")
        assert duel.get(f"Foe {field}") == value
        duel.do("undo")


@pytest.mark.parametrize(
    ("skill", "die", "conditions"),
    [("brawn 90", 85, ""), ("acrobatics 90", 85, ""), ("swim 90", 85, "prone")],
)
def test_a_trip_needs_no_wound_and_meets_the_best_of_three_skills(duel, skill, die, conditions):
    duel.do("set Foe armour 9", f"set Foe {skill}", f"{HIT} --effect trip --dice 30,1,12,{die}")
    assert duel.get("Foe conditions") == conditions


@pytest.mark.parametrize("proof", ["armour 9", "species droid"])
def test_nothing_bleeds_without_a_wound_in_flesh(duel, proof):
    duel.do(f"set Foe {proof}", f"{HIT} --effect bleed --dice 30,6,12")
    assert duel.reply.dice == ["1d100", "1d6", "1d20"]


def test_skill_over_100_comes_off_the_roll_to_resist(duel):
    duel.do("set Jo combat-style 130", f"{HIT} --effect bleed --dice 30,1,12,50")
    assert duel.get("Foe conditions") == "bleeding"


def test_drop_foe_takes_a_firearm(duel):
    duel.do("gear add spear damage=1d6 range=5/10 thrown=yes")
    assert "firearm" in duel.refused(f"{HIT} --effect drop-foe")
    assert "firearm" in duel.refused(f"{HIT} --effect drop-foe --with spear")
    duel.do(f"{HIT} --hold --dice 30")
    assert "firearm" in duel.refused("strike Jo drop-foe")
    assert "critical" in duel.refused("strike Jo circumvent-parry")


def test_an_effects_die_comes_after_the_wounds_and_knockback_after_that(duel):
    duel.do("gear add maul damage=1d20", "set Foe armour 4")
    duel.do(f"{HIT} --with maul --effect bleed --dice 30,11,12,3,50,90,31")
    assert duel.get("Foe reeling", "Foe state", "Foe conditions") == [
        "3",
        "able",
        "bleeding, prone",
    ]


@pytest.mark.parametrize(
    ("skill", "dice", "metres", "conditions"),
    [
        ("athletics 30", "10,12", "", ""),
        ("athletics 30", "11,12,30", "1", ""),
        ("athletics 30", "15,12,31", "1", "prone"),
        ("acrobatics 40", "16,12,60", "2", ""),
        ("acrobatics 40", "16,12,61", "2", "prone"),
        ("minutes-out 5", "11,12", "1", "prone"),
    ],
)
def test_damage_above_siz_knocks_back_and_may_floor(duel, skill, dice, metres, conditions):
    duel.do("gear add maul damage=1d20", "set Foe armour 20", f"set Foe {skill}")
    said = duel.do(f"{HIT} --with maul --dice 30,{dice}")
    assert said.partition("knocked back ")[2][:1] == metres
    assert duel.get("Foe conditions") == conditions


def test_an_effect_that_is_not_run_is_a_reminder_which_points_out_a_typo(duel):
    assert "Reminder for Jo: disarm" in duel.do(f"{HIT} --effect disarm --dice 30,1,12")
    assert "though bleed is" in duel.do(f"{HIT} --effect bleeed --dice 30,1,12")


def test_each_lost_roll_of_one_attack_stays_open_to_luck(duel):
    duel.do("attack Foe Jo --defence none --effect bleed --dice 10,5,1,2,90,90")
    assert offers(duel) == ["luck Jo reroll", "luck Jo reroll --roll bleed"]
    assert duel.get("Jo conditions") == "prone, bleeding"
    duel.do("luck Jo reroll --dice 20")
    assert duel.get("Jo conditions") == "bleeding"
    duel.do("luck Jo reroll --roll bleed --dice 20")
    assert duel.get("Jo conditions", "Jo luck") == ["", "1"]
    assert "one Luck Point an action" in duel.refused("luck Jo reroll")


def test_luck_on_a_wound_does_not_undo_a_trip_or_a_drop(duel):
    duel.do("attack Foe Jo --defence none --effect trip --dice 10,5,1,2,90,90")
    duel.do("luck Jo reroll --dice 20")
    assert not sheet_of(duel, "Jo").wounds["right-leg"].useless
    assert duel.get("Jo conditions") == "prone"
    duel.do("attack Foe Jo --with pistol --effect drop-foe --dice 10,5,20,2,90,90")
    duel.do("luck Jo reroll --dice 20")
    assert duel.get("Jo minutes-out") == "30"
