import pytest

# A misfortune of no effect, and an encounter.
QUIET = "12,1,1,1,1"


def test_example_12_ba_raises_the_misfortune_roll(road):
    road.do("set Tam ba.max 4", "caravan travel --ba 4 --dice 8")
    assert road.get("roll total", "Tam ba", "caravan supplies") == ["12", "0", "9"]


def test_example_13_the_starter_caravan_leaves_290_of_the_loan(tam):
    assert "€2,000 at the new year" in tam.do("caravan borrow")
    tam.do("caravan buy starter", "set cart riders Tam", "set caravan tally 0")
    assert tam.get("caravan cash", "caravan capacity", "caravan load") == ["290", "80", "70"]


@pytest.mark.parametrize(
    ("bundle", "left", "capacity"), [("pack train", 1092, 100), ("wagon train", 850, 200)]
)
def test_example_14_the_sample_caravans(tam, bundle, left, capacity):
    tam.do("caravan add Ours cash=2000", f"caravan buy '{bundle}'")
    assert tam.get("caravan cash", "caravan capacity") == [str(left), str(capacity)]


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


def test_example_17_hunger_weakens_at_three_weeks_and_warns_at_seven(road):
    road.do("crew add Oda", "crew add Pim", "crew add Una", "set caravan fasting Oda")
    road.do("set supplies count 3", "time pass 1w")
    assert road.get("caravan supplies", "Oda hunger", "Una hunger") == ["0", "1", "0"]
    road.do("time pass 2w")
    assert road.get("Oda physical", "Una conditions") == ["starving", "0"]
    assert "Oda has had 7 weeks of hunger, and is dying" in road.do("time pass 4w")
    road.do("item add supplies --count 4", "time pass 1w")
    assert road.get("Oda hunger", "Oda conditions") == ["0", "0"]


@pytest.mark.parametrize(
    ("dice", "field", "value"),
    [
        (f"1,1,1,1,1,{QUIET}", "time day", "14"),
        ("2", "Tam ha", "1"),
        ("3", "caravan supplies", "8"),
        ("4", "Tam injuries", "1"),
        ("5,3", "caravan tally", "3"),
        ("6", "Tam physical", "noisy cough"),
        ("8", "caravan supplies", "8"),
        ("9", "caravan tally", "1"),
    ],
)
def test_a_misfortune_takes_effect(road, dice, field, value):
    road.do(f"caravan travel --dice {dice}")
    assert road.get(field) == value


def test_a_bad_roll_waits_for_ba_when_asked_to(road):
    road.do("caravan travel --ask --dice 8")
    assert road.reply.prompts[0].words == ["caravan resume", "--ask"]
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


def test_rest_not_chosen_is_taken_the_next_week_unless_the_hero_fought(road):
    road.do("caravan travel --dice 4", "caravan stop --dice 12")
    assert road.get("Tam injuries") == "0"
    road.do("caravan travel --dice 4", "attack Tam --dice 6", "caravan stop --dice 12")
    assert road.get("Tam injuries") == "1"


def test_the_plan_foretells_the_weeks_and_supplies_of_a_quiet_journey(road):
    road.do("set caravan tally 5", "set caravan slow heavy", "set supplies count 4")
    road.do("carrier add Porter", "set caravan cash 50")
    assert road.do("caravan plan Cairn").splitlines() == [
        "To Cairn: 4 weeks, 1 of them lost",
        "Supplies: 11sk needed, 4sk carried, short in week 2",
        "Wages: €80 needed, €50 carried, short in week 3",
        "Room: 18sk to spare",
    ]
    road.do("set supplies count 11", "caravan head Cairn", "caravan travel --dice 12")
    road.do(f"caravan travel --dice {QUIET},12", "caravan travel --dice 12")
    assert road.get("time day", "caravan supplies", "caravan arrears") == ["28", "0", "30"]


def test_an_overloaded_carrier_is_tested_each_week(road):
    road.do("set Ox sacks 2")
    assert "axle breaks" in road.do(f"caravan travel --dice {QUIET},3,3,4")
    assert road.get("caravan tally") == "4"


def test_fast_carriers_count_only_if_everyone_rides_one(road):
    road.do("carrier add Bike metal", "set caravan tally 3", "caravan travel --dice 12")
    road.do("set Bike riders Tam", "caravan travel --dice 12")
    assert road.get("caravan tally") == "2"


def test_undead_run_down_without_a_necromancer(road):
    assert "immobile" in road.do("carrier add Zombie", "time pass 2w")
    assert "Rule: undead" in road.refused("caravan travel")


def test_own_tables_stand_in_for_a_route_s(road):
    road.do("table add Woes '1-5: hail; sunshine'", "table add Beasts 'a hare; a vome'")
    road.do("route add Ash Dune misfortunes=Woes encounters=Beasts", "caravan head Dune")
    assert road.runner.odds(["caravan", "travel"])["hail"] == pytest.approx(5 / 6)
    told = road.do("caravan travel --ba 1 --dice 5,2")
    assert "sunshine" in told
    assert "Encounter: a vome" in told


def test_a_stopped_week_has_one_action_for_each_hero(road):
    road.do("crew add Oda", "forage Tam --dice 4", "care Oda Tam", "lodge Oda --dice 4,1,2")
    assert "one action a week" in road.refused("guard Tam hide")
    road.do("caravan stop --dice 12", "carouse Tam --dice 6,1,9")
    assert road.get("caravan supplies", "caravan cash", "Tam xp") == ["10", "293", "1000"]


def test_a_discovery_costs_days_and_gives_its_xp_once(road):
    road.do("discovery add Dome Ash days=1 xp=50", *["discovery visit Dome"] * 2)
    assert road.get("caravan tally", "Tam xp") == ["6", "350"]


def test_a_place_has_five_discoveries_at_most(road):
    road.do("explore Tam --dice 1,20", "time pass 1w", "explore Tam --dice 1,20", "time pass 1w")
    assert "has its 5" in road.refused("explore Tam")


def test_a_butchered_animal_is_two_sacks(road):
    road.do("carrier add Mule", "butcher Mule")
    assert road.get("caravan supplies") == "12"


def test_thirst_is_counted_by_the_day_on_request(road):
    road.do("set caravan dry yes", "time pass 3d")
    assert road.get("Tam physical") == "parched"


def test_each_caravan_of_a_split_party_feeds_its_own(road):
    road.do("crew add Oda", "caravan add Scouts", "carrier add Pony", "set Oda caravan Scouts")
    road.do("item add supplies --count 2", "caravan travel --dice 4")
    assert road.get("Scouts supplies", "'the caravan' supplies", "Oda injuries") == ["1", "9", "1"]


def test_a_caravan_of_no_game_is_adopted(table):
    table.do("crew add Ilse", "carrier add Cart", "carrier add Mule", "item add supplies --count 2")
    table.do("set caravan cash 300")
    assert table.get("caravan cash", "caravan tally") == ["300", "0"]
    table.do("trade buy lubricants 2", "caravan travel --dice 12")
    assert table.get("caravan cash", "caravan tally", "caravan supplies") == ["100", "1", "1"]


def test_a_hidden_table_of_misfortunes_is_kept_from_the_players(road):
    road.do("table add Woes locusts --hidden", "set caravan misfortunes Woes")
    assert "locusts" in road.do("caravan travel")
    assert "locusts" not in road.do("log --players")


def test_a_plan_does_not_feed_a_waiting_week_twice(road):
    road.do("caravan head Brook", "item use supplies --count 9", "caravan travel --ask --dice 6")
    assert "short" not in road.do("caravan plan")
    assert "4sk needed" in road.do("caravan plan Cairn")


def test_the_plan_names_whoever_is_overloaded(road):
    told = road.do("set Ox sacks 8", "caravan plan Cairn")
    assert "Room: 2sk too little; the overload on Ox is tested each week" in told


def test_a_misfortune_that_stands_is_told_once(road):
    road.do("caravan travel --ask --dice 8", "caravan resume")
    assert road.do("log").count("supplies spoil") == 1
    assert road.get("caravan supplies") == "8"


def test_broken_supplies_are_not_eaten(road):
    road.do("set supplies count 1", "item break supplies")
    assert "has no supplies; 1sk short" in road.do("caravan travel --dice 12")
    assert road.get("caravan load") == "10"


def test_dice_after_a_heros_name_are_rolled(road):
    assert "Tam rolls 2d6+1: 3 4 → 8" in road.do("roll Tam 2d6+1 --dice 3,4")
