import pytest

from tests.games.hunt.reading import rolled


def test_a_player_faction_gains_dice_for_its_scale_and_rerolls_with_competence(crew):
    crew.do("faction add Lodge player=yes scale=4 md=2 maneuvers=competence", "faction add Mob")
    crew.do("roll Lodge might --against Mob --dice 1,1,1")
    crew.do("maneuver Lodge competence --dice 6,6,1")
    assert crew.get("roll outcome", "Lodge md") == ["success", "1"]
    assert "Only players roll" in crew.refused("roll Mob might")


def test_a_mission_is_a_factions_skill_times_its_scale_and_offers_to_lower_it(crew):
    crew.do("faction add Cartel awareness=4 scale=2")
    crew.do("scene start Raid --against Cartel --skill awareness")
    assert crew.get("scene difficulty") == "8"
    crew.do("collateral Oru")
    crew.do(" ".join(crew.reply.prompts[0].words))
    assert crew.get("Cartel awareness") == "3"


def test_a_factions_talent_adds_to_every_skill_while_it_is_in_use(crew):
    crew.do("faction add Cartel awareness=5 talents=bribes", "set Cartel using +bribes")
    assert crew.get("Cartel awareness", "Cartel might") == ["6", "3"]
    crew.do("scene start Raid --against Cartel --skill might")
    crew.do("roll Oru might --ad 1 --against Cartel --dice 6,6")
    assert crew.get("roll outcome", "scene difficulty") == ["failure", "4"]
    crew.do("faction hit Cartel awareness", "Cartel might +1", "set Cartel using --remove bribes")
    assert crew.get("Cartel awareness", "Cartel might") == ["4", "3"]


def test_a_faction_is_opposed_at_its_own_skill(crew):
    crew.do("faction add Cartel awareness=4 stealth=1")
    crew.do("roll Oru awareness --against Cartel --oppose stealth --dice 6")
    assert crew.get("roll outcome") == "success"


def test_a_factions_approach_is_the_gms_unless_the_players_run_it(crew):
    crew.do("faction add Cartel", "Cartel approach bribery")
    crew.do("faction add Lodge player=yes approach=patience")
    assert "bribery" not in crew.do("show Cartel --players") + crew.do("log --players")
    assert "patience" in crew.do("show Lodge --players")


@pytest.mark.parametrize(("ours", "theirs", "dice"), [(2, 2, 1), (2, 4, 1), (3, 2, 2), (5, 1, 4)])
def test_a_larger_faction_gains_up_to_three_dice(crew, ours, theirs, dice):
    crew.do(f"faction add Lodge player=yes scale={ours}", f"npc add Mob scale={theirs}")
    assert rolled(crew, "roll Lodge might --against Mob") == dice
