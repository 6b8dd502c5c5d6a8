def test_a_discovery_costs_days_and_gives_its_xp_once(road):
    road.do("discovery add Dome Ash days=1 xp=50", *["discovery visit Dome"] * 2)
    assert road.get("caravan tally", "Tam xp") == ["6", "350"]


def test_a_place_has_five_discoveries_at_most(road):
    road.do("explore Tam --dice 1,20", "time pass 1w", "explore Tam --dice 1,20", "time pass 1w")
    assert "has its 5" in road.refused("explore Tam")


def test_a_site_s_number_counts_no_hidden_site(road):
    road.do("discovery add Vault Ash --hidden", "place add Lair --hidden", "discovery add Pit Lair")
    road.do("explore Tam --dice 1,12,20")
    assert road.get("Site name") == "Site 1"


def test_a_site_takes_no_number_that_a_known_one_has(road):
    road.do("explore Tam --dice 1,16,20,20", "remove 'Site 1'", "time pass 1w")
    road.do("explore Tam --dice 1,12,1")
    assert road.get("'Site 3' days") == "7"
