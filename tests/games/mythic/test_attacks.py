import pytest

from tests.games.mythic.probes import offers

FORCE_STYLE = ("set Jo force-combat-style 40", "force Jo force-combat-style --dice 30")
DAREDEVIL = ("set Jo style-traits daredevil",)


@pytest.mark.parametrize(
    ("given", "attack", "conditions"),
    [
        (DAREDEVIL, "--dice 30,50", ""),
        (DAREDEVIL, "--dice 90,90", ""),
        (DAREDEVIL, "--with pistol --dice 30,50", ""),
        (DAREDEVIL, "--with pistol --dice 90,90", "prone"),
        (FORCE_STYLE, "--dice 30,50", ""),
        (FORCE_STYLE, "--with pistol --dice 30,50", "prone"),
        (("set Jo gifts enhanced-balance",), "--with pistol --dice 90,90", ""),
    ],
)
def test_who_stays_up_after_evading(duel, given, attack, conditions):
    duel.do(*given, f"attack Foe Jo --defence evade {attack}")
    assert duel.get("Jo conditions") == conditions


@pytest.mark.parametrize(("before", "after"), [("none", ""), ("prone", "prone")])
def test_luck_on_a_daredevils_evasion_keeps_them_up_if_they_were(duel, before, after):
    duel.do(*DAREDEVIL, f"set Jo conditions {before}")
    duel.do("attack Foe Jo --with pistol --defence evade --hold --dice 20,90")
    duel.do("luck Jo reroll --dice 50")
    assert duel.get("Jo conditions", "Jo hp.chest") == [after, "7"]


@pytest.mark.parametrize(
    ("dice", "conditions"), [("80,30,90", "prone"), ("80,30,50", ""), ("80,90", "")]
)
def test_a_defenders_trip_is_resisted_and_taken_only_if_earned(duel, dice, conditions):
    duel.do(f"attack Foe Jo --their-effect trip --dice {dice}")
    assert (duel.get("Foe conditions"), offers(duel)) == (conditions, [])


@pytest.mark.parametrize(("dice", "conditions"), [("80,20", "prone"), ("99,20", "")])
def test_a_defender_takes_as_many_effects_as_are_earned(duel, dice, conditions):
    duel.do(
        "harm Jo prone", f"attack Foe Jo --their-effect disarm --their-effect arise --dice {dice}"
    )
    assert duel.get("Jo conditions") == conditions


def test_a_defenders_effects_can_be_chosen_after_the_dice(duel):
    assert "no Special Effect" in duel.refused("effect Jo trip")
    duel.do("attack Foe Jo --dice 80,30")
    assert offers(duel) == ["effect Jo"]
    assert "earned 1" in duel.refused("effect Jo trip,arise")
    assert "critical" in duel.refused("effect Jo enhance-parry")
    duel.do("effect Jo trip --dice 90")
    assert duel.get("Foe conditions") == "prone"
    assert "no Special Effect" in duel.refused("effect Jo trip")
    assert "no roll of Foe" in duel.refused("luck Foe reroll --roll attack")


@pytest.fixture
def axe(duel):
    duel.do("gear add axe damage=1d6 size=huge", "set Foe weapons axe")
    return duel


@pytest.mark.parametrize(("dice", "chest"), [("30,3,4", "7"), ("30,30,4,12", "3")])
def test_enhance_parry_stops_any_weapon_on_a_critical(axe, dice, chest):
    axe.do(f"attack Foe Jo --their-effect enhance-parry --dice {dice}")
    assert axe.get("Jo hp.chest") == chest


def test_a_held_hit_waits_for_a_parry_that_could_be_enhanced(axe):
    axe.do("attack Foe Jo --hold --dice 30,3")
    assert axe.reply.prompts[0].otherwise.command == "strike"
    axe.do("effect Jo enhance --dice 6")
    assert (axe.get("Jo hp.chest"), offers(axe)) == ("7", [])
    axe.do("attack Foe Jo --with club --hold --dice 30,3,6")
    assert offers(axe) == ["effect Jo"]
    assert "none is waiting" in axe.refused("effect Jo enhance-parry")


def test_luck_that_makes_a_parry_critical_earns_its_effect(axe):
    axe.do("attack Foe Jo --hold --dice 30,90", "luck Jo reroll --dice 3")
    assert offers(axe) == ["effect Jo"]
    axe.do("effect Jo trip --dice 1,12,90")
    assert axe.get("Jo hp.chest", "Foe conditions") == ["6", "prone"]


def test_an_attack_on_someone_hidden_tells_the_players_nothing(duel):
    duel.do("hide Foe", "attack Jo Foe --defence none --dice 30,2,12")
    assert not {"Damage", "earns", "takes"} & set(duel.do("log --players").split())


def test_damage_faces_given_with_a_miss_are_not_refused(duel):
    duel.do("attack Foe Jo --dice 90,90,4,10")
    assert duel.get("Jo hp.chest") == "7"


def test_a_hidden_weapon_is_not_named_on_the_players_sheet(duel):
    duel.do("gear add Needler damage=1d6 --hidden", "set Jo weapons Needler")
    assert "Needler" in duel.do("show Jo")
    assert "Needler" not in duel.do("show Jo --players") + duel.do("show Jo --json --players")
