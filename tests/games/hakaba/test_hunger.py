def test_example_17_hunger_weakens_at_three_weeks_and_warns_at_seven(road):
    road.do("crew add Oda", "crew add Pim", "crew add Una", "set caravan fasting Oda")
    road.do("set supplies count 3", "time pass 1w")
    assert road.get("caravan supplies", "Oda hunger", "Una hunger") == ["0", "1", "0"]
    road.do("time pass 2w")
    assert road.get("Oda physical", "Una conditions") == ["starving", "0"]
    assert "Oda has had 7 weeks of hunger, and is dying" in road.do("time pass 4w")
    road.do("item add supplies --count 4", "time pass 1w")
    assert road.get("Oda hunger", "Oda conditions") == ["0", "0"]


def test_thirst_is_counted_by_the_day_on_request(road):
    road.do("set caravan dry yes", "time pass 3d")
    assert road.get("Tam physical") == "parched"


def test_each_caravan_of_a_split_party_feeds_its_own(road):
    road.do("crew add Oda", "caravan add Scouts", "carrier add Pony", "set Oda caravan Scouts")
    road.do("item add supplies --count 2", "caravan travel --dice 4")
    assert road.get("Scouts supplies", "'the caravan' supplies", "Oda injuries") == ["1", "9", "1"]


def test_broken_supplies_are_not_eaten(road):
    road.do("set supplies count 1", "item break supplies")
    assert "has no supplies; 1sk short" in road.do("caravan travel --dice 12")
    assert road.get("caravan load") == "10"


def test_a_party_on_foot_eats_what_it_carries_and_then_goes_hungry(tam):
    tam.do("caravan travel --dice 12")
    assert tam.get("Tam hunger") == "0"
    tam.do("item add supplies --to Tam", "caravan travel --dice 12")
    assert tam.get("caravan supplies", "Tam hunger") == ["0", "0"]
    tam.do("caravan travel --dice 12")
    assert tam.get("Tam hunger") == "1"
