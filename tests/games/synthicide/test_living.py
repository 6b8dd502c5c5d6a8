"""Injury, and all that the calendar brings."""

import pytest


def test_zero_hp_is_down_and_damage_below_zero_kills(game):
    game.do("harm Marcu 35")
    assert "is down" in game.refused("attack Marcu Guard")
    game.do("harm Marcu 1")
    assert game.get("Marcu status") == "active"
    assert "Marcu dies" in game.do("harm Marcu 1")


def test_revival_costs_a_resolve(game):
    game.do("set Marcu status dead", "set Marcu resolve 0")
    assert "Resolve" in game.refused("revive Marcu")
    game.do("set Marcu resolve 1", "revive Marcu")
    assert game.get("Marcu hp", "Marcu status", "Marcu resolve") == ["1", "active", "0"]


@pytest.mark.parametrize(
    ("harm", "after"),
    [
        ("18", ["17", "active"]),
        ("20 --dice 6", ["15", "active"]),
        ("20 --dice 5", ["-1", "active"]),
        ("36 --dice 8", ["-1", "dead"]),
    ],
)
def test_the_shock_rule_drops_or_kills_on_a_great_hit(game, harm, after):
    game.do("set settings shock-rule yes", f"harm Marcu {harm}")
    assert game.get("Marcu hp", "Marcu status") == after


def test_treat_records_surgery_an_amount_or_a_cure(game):
    game.do("harm Marcu 30 poisoned", "treat Marcu", "treat Marcu 4", "treat Marcu poisoned")
    assert game.get("Marcu hp", "Marcu conditions") == ["29", ""]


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


def test_nothing_heals_by_itself_unless_the_table_says_so(game):
    game.do("set Marcu food 30", "harm Marcu 12", "time pass 1w")
    assert game.get("Marcu hp") == "23"
    game.do("set settings weekly-hp 5", "time pass 3w")
    assert game.get("Marcu hp") == "35"


def test_time_stops_short_of_starvation(game):
    assert "Marcu would starve" in game.do("time pass 2w")
    assert game.get("time day", "Marcu status") == ["6", "active"]
    assert "stops short" in game.refused("time pass 1d")


def test_hunger_lowers_damage_too_and_a_meal_lifts_it_at_once(game):
    game.do("time pass 2d")
    assert "a hit for 8" in game.do("attack Marcu Guard --dice 9")
    game.do("buy Marcu basic meal", "treat Marcu meal", "time pass 1d")
    assert game.get("Marcu hungry", "Marcu money") == ["no", "7"]


def test_the_ships_food_goes_to_those_without(game, sharook):
    game.do("ship add Tern food=3", "time pass 3d")
    assert game.get("Tern food", "Marcu unfed", "Sharook unfed") == ["0", "0", "1"]


def test_a_caravans_supplies_feed_whoever_travels_with_it(game):
    game.do("carrier add Biscuit mule", "item add supplies --count 2", "time pass 2w")
    assert game.get("Marcu food", "Marcu unfed", "caravan supplies") == ["1", "0", "0"]


def test_a_missed_dose_locks_powers_and_stacks_with_hunger(game, sharook):
    game.do("set Sharook illuminix 1", "time pass 2d")
    assert "Withdrawal" in game.refused("power Sharook teleport")
    assert "-2 unfed -2 withdrawal" in game.do("roll Sharook nerve")
    game.do("buy Sharook illuminix", "treat Sharook illuminix", "power Sharook teleport")


def test_dock_fees_come_from_the_ship_then_the_crew_then_become_debt(game):
    game.do("ship add Tern docked=yes money=5", "pay outside crew 7", "time pass 4d")
    assert game.get("Tern money", "crew money", "Tern debt") == ["0", "2", "10"]


def test_a_hit_on_a_ship_counts_in_full_or_not_at_all(game):
    game.do("ship add Tern type=corvette", "ship damage Tern 100", "ship damage Tern 101")
    assert game.get("Tern hp") == "2399"
    game.do("ship ram Tern", "ship repair Tern 1")
    assert game.get("Tern hp") == "1200"


def test_flying_burns_fuel_which_costs_by_the_ships_type(game):
    game.do("ship add Tern type=pod docked=yes money=50", "ship fly Tern 2")
    assert "fuel" in game.refused("ship fly Tern 2")
    game.do("ship refuel Tern")
    assert game.get("Tern fuel", "Tern money", "Tern docked") == ["3", "10", "no"]


def test_a_stripped_robot_pays_for_gear_and_unpriced_gear_needs_a_price(game):
    assert "basic tool set" in game.refused("salvage Marcu")
    assert "--price" in game.refused("buy Marcu tool set")
    game.do("buy Marcu tool set --price 2", "salvage Marcu", "buy Marcu battle armor")
    assert game.get("Marcu money", "time date") == ["0", "week 1, day 1, 00:10"]
