def test_a_delegated_route_needs_a_round_trip_and_capital(road):
    road.do("set caravan cash 10000")
    assert "and back" in road.refused("trade delegate Brook 10k")
    for place in ("Brook", "Ash"):
        road.do(f"caravan head {place}", "caravan travel --dice 12")
    assert "€10,000" in road.refused("trade delegate Brook 9k")
    road.do("trade delegate Brook 10k")
    assert "Nobody is back" in road.refused("trade collect")
    road.do("time pass 4w", "trade collect --dice 13", "time pass 4w")
    assert road.get("caravan cash") == "1000"
    road.do("trade collect --close --dice 2")
    assert road.get("caravan cash") == "6000"
