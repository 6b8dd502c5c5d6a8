import pytest

from tracker.games.synthicide.rules.characters import Sharper


def test_surgery_needs_the_power_a_kit_supplies_and_peace(game, odile):
    game.do("harm Marcu 9")
    assert "does not have" in game.refused("surgery Marcu Marcu")
    game.do("fight start")
    assert "in a fight" in game.refused("surgery Odile Marcu")
    game.do("fight end", "set Odile supplies 3")
    assert "supplies" in game.refused("surgery Odile Marcu")
    game.do("item use trauma")
    assert "no trauma kit" in game.refused("surgery Odile Marcu")


@pytest.mark.parametrize(("die", "left"), [(6, "48"), (5, "58")])
def test_drugs_take_an_infirmary_four_hours_and_half_their_value(game, odile, die, left):
    assert "infirmary" in game.refused("power Odile craft --amount 40")
    game.do("ship add Tern modules=infirmary", f"power Odile craft --amount 40 --dice {die}")
    assert game.get("Odile supplies", "time hour") == [left, "4"]


def test_survival_feeds_the_crew_and_is_tried_once_a_day(game):
    game.do("set Marcu powers +urban", "power Marcu urban --dice 8")
    assert game.get("Marcu food") == "2"
    assert "tomorrow" in game.refused("power Marcu urban")


def test_fade_hides_from_those_that_it_beats_for_as_many_turns_as_the_die(game, sharook):
    game.do("npc add Seer nerve-defense=9", "fight start Guard,Seer --dice 1,9,1,1")
    assert "unseen by Guard for 2 turns (1 AC left)" in game.do(
        "power Sharook fade Guard,Seer --dice 2"
    )
    assert "seen again" not in game.do("scene round")
    assert "seen again" in game.do("scene round")


def test_taxonomy_adds_damage_until_the_battle_ends(fight):
    fight.do("set Marcu powers +xeno", "power Marcu xeno Guard --dice 7")
    assert "a hit for 9" in fight.do("attack Marcu Guard --dice 7")
    assert "a hit for 8" in fight.do("scene end", "attack Marcu Guard --dice 7")


def test_fade_is_adjusted_target_by_target(al):
    al.do("npc add K nerve-defense=7 abilities=frightening", "npc add L nerve-defense=7")
    al.do("npc add M nerve-defense=8 overpowered=yes", "npc add N nerve-defense=8")
    al.do("fight start --dice 5")
    assert "5 against 7" in al.do("power Al fade K,L,M,N --dice 6")
    campaign = al.saved.campaign
    assert [campaign.name_of(i) for i in campaign.find("Al", Sharper).unseen_by] == ["L", "M"]
    assert al.runner.odds(["power", "Al", "fade", "K"])["1 fooled"] == pytest.approx(0.3)


def test_a_fade_before_the_fight_holds_in_it_and_a_failed_one_does_not_end_it(al):
    al.do("npc add K reflex=-20", "power Al fade K --dice 9", "fight start K")
    al.do("power Al fade K --dice 1")
    assert al.get("Al state", "roll outcome", "roll total") == ["unseen", "failure", "2"]
    assert "cannot see" in al.do("fight next", "attack K Al")


@pytest.mark.parametrize("then", ["time pass 1h", "scene end"])
def test_a_fade_outside_a_fight_ends_with_time_or_the_scene(al, then):
    al.do("npc add K", "scene start Pier", "power Al fade K --dice 9", then)
    assert al.get("Al state") == ""


def test_a_second_fade_adds_to_the_first(al):
    al.do("npc add K", "npc add L", "power Al fade K --dice 9", "power Al fade L --dice 5")
    sharper = al.saved.campaign.find("Al", Sharper)
    assert (len(sharper.unseen_by), sharper.unseen_turns) == (2, 9)


def test_a_hidden_ships_infirmary_is_not_the_crews(game, odile):
    game.do("ship add Hulk modules=infirmary --hidden")
    assert "No ship has an infirmary" in game.refused('power Odile "craft drugs" --amount 10')
    game.do("reveal Hulk", 'power Odile "craft drugs" --amount 10 --dice 9')
    assert game.get("Odile supplies") == "63"
