import pytest


def test_heat_stops_at_eight_once_the_crew_is_most_wanted(crew):
    crew.do("set Rin heat +100")
    assert crew.get("Rin heat", "Rin wanted") == ["8", "4"]


def test_a_job_moves_the_status_of_those_it_hurts_and_helps(crew):
    crew.do("faction add Ring --game scum", "faction add Guild", "job start Heist")
    crew.do("job end --hurt Ring --hurt Ring --helped Guild")
    assert crew.get("Ring status", "Guild status") == ["-2", "1"]


def test_each_faction_rolls_its_tier_for_its_goal(crew):
    crew.do("faction add Ring --game scum tier=2 goal=Monopoly", "faction turn --dice 6,2")
    assert crew.get("Monopoly filled", "Monopoly size") == ["3", "8"]


@pytest.mark.parametrize("system", ["Rin", "Kell", "Sector"])
def test_heat_lands_on_the_star_system_around_the_place_named(crew, system):
    crew.do("place add Sector", "set Rin within Sector")
    crew.do("place add Kell --game scum within=Sector star-system=yes")
    crew.do(f"place add Aleph within={system}", "place add Cantina --game scum within=Aleph")
    crew.do("job start Heist", "job end --heat 4 --in Cantina")
    assert crew.get(f"{system} heat", "Cantina heat") == ["4", "0"]


def test_heat_that_becomes_a_wanted_level_is_told_as_a_rise(crew):
    told = crew.do("set Rin heat 7", "set Rin heat +4")
    assert "heat 7 → 11, and boils over" in told
    assert "wanted 0 → 1, which leaves 3 heat" in told
