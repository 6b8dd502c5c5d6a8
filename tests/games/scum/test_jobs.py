import pytest


def test_a_job_starts_with_the_ships_gambits_whatever_was_left(crew):
    crew.do("set Wren gambits 7", "set Wren modules +lucky charm", "job start Heist")
    assert crew.get("Wren gambits") == "3"


def test_what_job_end_is_given_is_ticked_off_the_checklist(crew):
    crew.do("job start Heist", "job end --pay big --heat loud --in Holt")
    assert crew.get("Wren cred", "Holt heat", "Wren location") == ["12", "4", "Holt"]
    assert crew.get("Heist checklist") == "upkeep, entanglement, activities, factions, xp"
    assert "one payoff a job" in crew.refused("job payoff 2")


def test_the_checklist_ends_when_every_step_is_done(ended):
    ended.do("job payoff 3 --split", "ship upkeep Wren", "job heat quiet", "job entangle --dice 1")
    ended.do("job settle dismissed", "downtime Vex train", "downtime end", "faction turn")
    ended.do(*(f"debrief {name} 1 0 0" for name in ("Vex", "Juno", "Ketch")))
    assert ended.get("Heist checklist", "Juno cred") == ["xp", "1"]
    assert "is seen to" in ended.do("ship debrief Wren 1 1 0 0")


def test_any_step_can_be_skipped_and_still_be_done_later(ended):
    ended.do("job skip heat", "job skip")
    assert ended.get("Heist checklist").startswith("upkeep, entanglement")
    ended.do("job skip --all", "job payoff 2")
    assert ended.get("Heist checklist", "Wren cred") == ["", "6"]


def test_the_next_job_closes_the_checklist_and_its_downtime(ended):
    ended.do("downtime Vex train", "job start Another")
    assert ended.get("Heist checklist", "downtime open") == ["", "no"]


def test_a_mixed_crews_priced_free_form_job_stays_free_form(crew):
    crew.do("crew add Ilse", "job add Freight reward=600", "job start Freight", "job end")
    assert crew.get("crew money", "Wren cred") == ["600", "4"]


def test_ship_abilities_change_a_jobs_pay_and_heat(crew):
    crew.do("set Wren abilities Cargo Eye,Just Passing Through,Licensed", "job start Run")
    crew.do("set Run trade delivery", "job end --pay 4 --heat 4 --in Rin")
    assert crew.get("Wren cred", "Rin heat") == ["9", "3"]


def test_heat_takes_its_extras_and_may_be_split(ended):
    ended.do("job heat contained --extra killing --extra artefact", "job heat 2 in Holt")
    assert ended.get("Rin heat", "Holt heat", "Wren location") == ["5", "2", "Rin"]


def test_heat_stops_at_eight_once_the_crew_is_most_wanted(crew):
    crew.do("set Rin heat +100")
    assert crew.get("Rin heat", "Rin wanted") == ["8", "4"]


def test_wanted_four_brings_the_warship_and_surviving_it_sheds_a_level(ended):
    assert "Warship" in ended.do("set Rin wanted 4", "job entangle")
    assert "no price" in ended.refused("job settle paid")
    ended.do("job settle faced")
    assert ended.get("Rin wanted") == "3"


@pytest.mark.parametrize(("wanted", "die", "price"), [(2, 1, 2), (2, 3, 3), (1, 4, 4), (3, 5, 6)])
def test_an_entanglement_is_bought_off_at_its_own_price(ended, wanted, die, price):
    ended.do("faction add Ring --game scum tier=4 standing=-1", f"set Rin wanted {wanted}")
    ended.do("set Wren cred 6", f"job entangle --dice {die}", "job settle paid")
    assert ended.get("Wren cred") == str(6 - price)


def test_entanglement_odds_follow_the_sixes_down_the_rows(ended):
    ended.do("set Rin wanted 2")
    odds = ended.runner.odds(["job", "entangle"])
    assert (odds["Interrogation"], odds["Warship"]) == pytest.approx((1 / 3, 1 / 36))
    assert sum(odds.values()) == pytest.approx(1)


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
