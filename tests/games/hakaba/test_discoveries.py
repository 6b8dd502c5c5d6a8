def test_a_discovery_costs_days_and_gives_its_xp_once(road):
    road.do("discovery add Dome Ash days=1 xp=50", *["discovery visit Dome"] * 2)
    assert road.get("caravan tally", "Tam xp") == ["6", "350"]


def test_a_place_has_five_discoveries_at_most(road):
    road.do("explore Tam --dice 1,20", "time pass 1w", "explore Tam --dice 1,20", "time pass 1w")
    assert "has its 5" in road.refused("explore Tam")
