from tests.games.hakaba.conftest import QUIET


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


def test_a_plan_does_not_feed_a_waiting_week_twice(road):
    road.do("caravan head Brook", "item use supplies --count 9", "caravan travel --ask --dice 6")
    assert "short" not in road.do("caravan plan")
    assert "4sk needed" in road.do("caravan plan Cairn")


def test_the_plan_names_whoever_is_overloaded(road):
    told = road.do("set Ox sacks 8", "caravan plan Cairn")
    assert "Room: 2sk too little; the overload on Ox is tested each week" in told
