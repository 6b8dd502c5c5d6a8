import pytest

from tests.games.hakaba.conftest import QUIET
from tracker.language.shell import reply_text


def test_example_12_ba_raises_the_misfortune_roll(road):
    road.do("set Tam ba.max 4", "caravan travel --ba 4 --dice 8")
    assert road.get("roll total", "Tam ba", "caravan supplies") == ["12", "0", "9"]


@pytest.mark.parametrize(("terrain", "left"), [("grassland", "6"), ("wasteland", "3.5")])
def test_example_15_grazers_eat_only_where_there_is_no_fodder(tam, terrain, left):
    tam.do("crew add Oda", "crew add Pim", "carrier add Porter", "carrier add Mule --count 2")
    tam.do("carrier add Camel", "carrier add Wagon wicker", "set caravan cash 100")
    tam.do("item add supplies --count 10", "item add fuel")
    tam.do(f"caravan travel --terrain {terrain} --dice 12")
    assert tam.get("caravan supplies", "caravan fuel", "caravan cash") == [left, "0.5", "80"]
    assert tam.get("time day", "caravan terrain") == ["7", "grassland"]


def test_example_16_seven_on_the_tally_costs_a_week(road):
    road.do("set caravan tally 5", "set caravan slow heavy,damaged,muddy", "set caravan fast guide")
    road.do(f"caravan travel --dice 5,2,1,1,1,1,{QUIET}")
    assert road.get("caravan tally", "time day", "caravan supplies") == ["2", "14", "8"]
    road.do("set caravan tally 0", "set caravan slow none", "set caravan fast guide,steeds")
    road.do("caravan travel --dice 12")
    assert road.get("caravan tally") == "0"


def test_a_bad_roll_waits_for_ba_when_asked_to(road):
    road.do("caravan travel --ask --dice 8")
    assert road.reply.prompts[0].words == ["caravan resume", "1", "--ask"]
    assert "not settled" in road.refused("caravan travel")
    assert "spending ba" in road.refused("caravan resume 2")
    road.do("caravan resume --reroll --dice 15")
    assert road.get("Tam ba", "caravan supplies", "time day") == ["0", "9", "7"]


def test_the_roller_changes_each_week(road):
    road.do("crew add Oda")
    told = [road.do("caravan travel --dice 12") for _ in range(3)]
    assert ["rolled by Tam" in week for week in told] == [True, False, True]


def test_the_first_die_is_misfortune_whatever_upkeep_rolls(road):
    road.do("implant Tam ego", "caravan travel --dice 17")
    assert road.get("roll total") == "17"


def test_a_journey_follows_its_routes_and_their_terrain(road):
    road.do("caravan head Cairn", f"caravan travel --dice {QUIET},12,20")
    assert road.get("caravan at", "Site days") == ["Brook", "0"]
    assert "1 week from Cairn" in road.do("caravan travel --dice 12")
    road.do("caravan travel --dice 12")
    assert road.get("caravan at", "caravan bound", "caravan supplies") == ["Cairn", "", "5"]


def test_a_caravan_turns_back_when_that_is_quicker(road):
    road.do("route add Ash Dune 5", "caravan head Dune", "caravan travel --dice 12")
    assert "2 weeks away" in road.do("caravan head Brook")
    road.do("caravan travel --dice 12")
    assert road.get("caravan at") == "Ash"


def test_nobody_takes_a_hidden_route(road):
    road.do("route add Ash Cairn --hidden")
    assert "3 weeks away" in road.do("caravan head Cairn")


def test_caution_doubles_a_week_and_helps_both_rolls(road):
    road.do("caravan head Brook", "caravan travel --cautious --dice 10,1,1,1,1,10")
    assert road.get("time day", "roll total", "caravan at") == ["14", "12", "Brook"]


def test_fast_carriers_count_only_if_everyone_rides_one(road):
    road.do("carrier add Bike metal", "set caravan tally 3", "caravan travel --dice 12")
    road.do("set Bike riders Tam", "caravan travel --dice 12")
    assert road.get("caravan tally") == "2"


def test_undead_run_down_without_a_necromancer(road):
    assert "immobile" in road.do("carrier add Zombie", "time pass 2w")
    assert "Rule: undead" in road.refused("caravan travel")


def test_a_caravan_of_no_game_is_adopted(table):
    table.do("crew add Ilse", "carrier add Cart", "carrier add Mule", "item add supplies --count 2")
    table.do("set caravan cash 300")
    assert table.get("caravan cash", "caravan tally") == ["300", "0"]
    table.do("trade buy lubricants 2", "caravan travel --dice 12")
    assert table.get("caravan cash", "caravan tally", "caravan supplies") == ["100", "1", "1"]


def test_a_misfortune_that_stands_is_told_once(road):
    road.do("caravan travel --ask --dice 8", "caravan resume")
    assert road.do("log").count("supplies spoil") == 1
    assert road.get("caravan supplies") == "8"


def test_the_offer_to_spend_ba_names_the_points_and_the_reroll(road):
    road.do("caravan travel --ask --dice 4")
    hint = reply_text(road.reply).splitlines()[-1]
    assert "caravan resume POINTS" in hint and "--reroll" in hint
    assert road.runner.odds(["caravan", "resume", "1"]) == {"Tam has 1 ba; a delay": 1}
    assert road.runner.odds(["caravan", "resume", "--reroll"])["disease"] == 1 / 20


def test_the_last_sack_of_fine_fuel_speeds_the_week_that_burns_it(road):
    road.do("carrier add Yacht road", "caravan buy 'fine fuel'", "set caravan tally 3")
    road.do(*["caravan travel --dice 12"] * 2)
    assert road.get("caravan tally") == "2"


def test_a_cart_with_nothing_to_pull_it_is_pointed_out(road):
    assert "needs 1 more animal" in road.do("carrier add Wagon solid", "caravan travel --dice 12")
