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


def test_a_stripped_robot_pays_for_gear_and_unpriced_gear_needs_a_price(game):
    assert "basic tool set" in game.refused("salvage Marcu")
    assert "--price" in game.refused("buy Marcu tool set")
    game.do("buy Marcu tool set --price 2", "salvage Marcu", "buy Marcu battle armor")
    assert game.get("Marcu money", "time date") == ["0", "week 1, day 1, 00:10"]


def test_gear_of_ones_own_is_bought_at_a_price_and_a_typo_is_not(game):
    game.do('buy Marcu "stun baton" --price 5')
    assert game.get("Marcu money", "baton holder") == ["7", "Marcu"]
    assert "no ware" in game.refused("buy Marcu rope")
    assert "crowbar" in game.refused("buy Marcu crowbra --price 1")
