def test_exertion_tires_and_cuts_the_next_healing(table):
    table.do("harm Jo 6 --at chest", "exert Jo athletics --dice 90,2")
    assert table.get("Jo fatigue") == "winded"
    table.do("time pass 2d")
    assert table.get("Jo hp.chest") == "5"


def test_a_fall_ignores_armour_and_hurts_a_location_for_every_five_metres(table):
    table.do("set Jo armour 6", "hazard Jo fall 10 --dice 1,2,11,11")
    assert table.get("Jo hp.chest", "Jo hp.right-arm") == ["4", "1"]


def test_fatigue_from_suffocation_clears_a_level_a_minute(table):
    table.do("hazard Jo suffocation 2 --dice 20,80,2")
    assert table.get("Jo fatigue") == "wearied"
    table.do("time pass 2m")
    assert table.get("Jo fatigue") == "winded"


def test_a_poison_sets_in_and_wears_off_on_the_calendar(table):
    table.do("hazard Jo poison 70 --name venom --onset 1h --lasts 2h --dice 50,20")
    for conditions in ("", "venom", "venom", ""):
        assert table.get("Jo conditions") == conditions
        table.do("time pass 1h")
