import pytest

from tests.games.mythic.probes import offers, sheet_of


@pytest.mark.parametrize(
    ("damage", "hp", "wound"), [(5, "1", "minor"), (6, "0", "serious"), (10, "-4", "major")]
)
def test_example_8_wounds_through_armour(table, damage, hp, wound):
    table.do("set Jo armour 2", f"harm Jo {damage} --at left-arm")
    assert table.get("Jo hp.left-arm", "Jo wound.left-arm") == [hp, wound]


def test_example_8_luck_softens_a_major_wound(table):
    table.do("harm Jo 8 --at left-arm", "luck Jo soften")
    assert table.get("Jo hp.left-arm", "Jo wound.left-arm", "Jo state") == ["-3", "serious", "able"]


def test_a_d20_picks_the_location_on_the_species_own_body(table):
    assert "right-leg" in table.do("harm Jo 1 --dice 3")
    assert "tail" in table.do("set Jo species hutt", "harm Jo 1 --dice 5")


def test_failing_endurance_on_a_major_wound_to_the_head_kills(table):
    table.do("harm Rook 8 --at head", "endure Rook --against 18 --dice 15")
    assert table.get("Rook dead") == "yes"


@pytest.mark.parametrize(
    ("lines", "conditions"),
    [
        (["harm Foe 5 --at left-leg", "endure Foe --dice 90,1"], "prone"),
        (["harm Foe 5 --at left-leg", "endure Foe --dice 50,1"], ""),
        (["harm Foe 5 --at left-arm", "endure Foe --dice 90,1"], ""),
        (["harm Foe 8 --at left-arm"], "prone"),
        (["harm Foe 14 --at chest"], ""),
        (["set Foe species hutt", "harm Foe 5 --at tail", "endure Foe --dice 90,1"], "prone"),
    ],
)
def test_a_useless_leg_or_a_major_wound_to_a_limb_drops_one_prone(duel, lines, conditions):
    duel.do(*lines)
    assert duel.get("Foe conditions") == conditions


def test_every_location_is_hit_by_its_faces_of_a_d20(duel):
    duel.do(*(f"harm Foe 1 --dice {face}" for face in (3, 4, 9, 10, 15, 16, 18, 19, 20)))
    assert duel.reply.dice == ["1d20"]
    wounds = sheet_of(duel, "Foe").wounds
    assert [wounds[at].damage for at in sheet_of(duel, "Foe").locations] == [1, 1, 1, 1, 1, 2, 2]


def test_a_character_with_luck_is_offered_it_for_a_major_wound_and_a_lost_roll(duel):
    duel.do("harm Jo 15 --at chest")
    assert offers(duel) == ["luck Jo soften", "endure Jo chest"]
    duel.do("endure Jo --dice 90")
    assert offers(duel) == ["luck Jo reroll"]
    duel.do("undo", "endure Jo --dice 20")
    assert offers(duel) == []
    duel.do("harm Foe 15 --at chest")
    assert offers(duel) == ["endure Foe chest"]


def test_softening_gives_back_what_the_major_wound_took(duel):
    duel.do("force Jo blending --dice 30", "harm Jo 15 --at chest", "luck Jo soften")
    assert duel.get("Jo hp.chest", "Jo active", "Jo state") == ["-6", "blending", "able"]
    duel.do("harm Jo 8 --at left-arm", "luck Jo soften")
    assert duel.get("Jo conditions") == ""
    duel.do("harm Jo prone", "harm Jo 8 --at right-arm", "luck Jo soften")
    assert (duel.get("Jo conditions"), sheet_of(duel, "Jo").dying) == ("prone", None)


def test_a_lost_endurance_roll_stands_for_the_softened_wound_until_it_is_rerolled(duel):
    duel.do("harm Jo 15 --at chest", "endure Jo --dice 90", "luck Jo soften --dice 3")
    assert duel.get("Jo status", "Jo minutes-out", "Jo reeling") == ["active", "15", "3"]
    duel.do("luck Jo reroll --dice 20")
    assert duel.get("Jo state", "Jo hp.chest") == ["able", "-6"]


def test_softening_leaves_the_roll_for_another_wound_alone(duel):
    duel.do("harm Jo 8 --at left-arm", "harm Jo 5 --at head", "endure Jo head --dice 90,1")
    duel.do("luck Jo soften")
    assert (duel.get("Jo minutes-out"), duel.reply.dice) == ("5", [])


@pytest.mark.parametrize(
    ("at", "seconds", "said"), [("head", 20, "4 rounds"), ("left-leg", 600, "10 minutes")]
)
def test_a_major_wound_sets_how_long_one_lives_and_a_later_one_adds_no_time(
    duel, at, seconds, said
):
    assert f"dies in {said}" in duel.do(f"harm Foe 10 --at {at}")
    duel.do("harm Foe 8 --at left-arm")
    assert sheet_of(duel, "Foe").dying == seconds


def test_only_a_wound_that_becomes_serious_stops_attacks_for_1d3_turns(duel):
    line = "attack Jo Foe --defence none --dice"
    duel.do(f"{line} 30,5,1,3,50")
    assert (duel.get("Foe reeling"), duel.reply.dice[-2:]) == ("3", ["1d3", "1d100"])
    duel.do(f"{line} 30,1,1,50", f"{line} 30,5,4,1,50")
    assert duel.get("Foe reeling", "Foe conditions") == ["3", ""]
    duel.do("harm Foe 4 --at left-arm", "endure Foe --dice 50")
    assert duel.reply.dice == ["1d100", "1d3"]


def test_an_attack_over_100_lowers_the_endurance_that_opposes_it(duel):
    duel.do("set Jo combat-style 130", "attack Jo Foe --defence none --dice 30,5,1,1,50")
    assert duel.get("Foe conditions") == "prone"


def test_a_limb_works_again_only_above_0(duel):
    duel.do("harm Foe 6 --at left-leg", "endure Foe --dice 90,1", "set Foe hp.left-leg 0")
    assert sheet_of(duel, "Foe").wounds["left-leg"].useless
    duel.do("set Foe hp.left-leg 1", "harm Foe 5 --at head", "set Foe hp.head 4")
    wounds = sheet_of(duel, "Foe").wounds
    assert (wounds["left-leg"].useless, wounds["head"].untested) == (False, 0)
    duel.do("set Foe hp.head 5")
    assert list(sheet_of(duel, "Foe").wounds) == ["left-leg"]


def test_a_new_wound_starts_its_healing_afresh(duel):
    duel.do("harm Foe 3 --at chest", "time pass 23h", "harm Foe 1 --at chest", "time pass 23h59m")
    assert duel.get("Foe hp.chest") == "3"
    duel.do("time pass 1m")
    assert duel.get("Foe hp.chest") == "5"


def test_a_wounded_wookiee_is_asked_about_frenzy_unless_in_one(duel):
    duel.do("set Foe species wookiee", "harm Foe 1 --at chest")
    assert offers(duel) == ["frenzy Foe"]
    duel.do("frenzy Foe --dice 90", "harm Foe 6 --at chest")
    assert offers(duel) == []
