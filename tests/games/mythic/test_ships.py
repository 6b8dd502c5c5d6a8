def test_example_19_shields_wear_down_by_the_excess(table):
    table.do("ship add Kestrel shields=12", "ship damage Kestrel 11")
    assert table.get("Kestrel shields") == "12"
    table.do("ship damage Kestrel 15")
    assert table.get("Kestrel shields", "Kestrel structure") == ["9", "80"]
    table.do("ship repair Kestrel shields")
    assert table.get("Kestrel shields") == "12"


def test_example_19_damage_past_the_hull_is_the_chance_of_a_system_hit(table):
    table.do("ship add Skiff craft=ground hull=3 structure=24 shields=0")
    assert "7% for a system hit: 8, none" in table.do("ship damage Skiff 10 --dice 8")
    assert table.get("Skiff structure", "Skiff size") == ["17", "medium"]
    table.do("ship damage Skiff 10 --dice 7,3")
    assert table.get("Skiff controls.damage", "Skiff piloting") == ["1", "hard"]


def test_the_last_hit_to_the_engine_destroys_the_ship(table):
    table.do("ship add Kestrel", "ship damage Kestrel engine")
    assert "explodes" in table.do("ship damage Kestrel engine")
    assert table.get("Kestrel structure") == "0"


def test_a_jump_passes_time_by_speed_and_needs_a_drive(table):
    table.do("ship add Kestrel speed=rapid", "ship jump Kestrel 8", "ship damage Kestrel drive")
    table.do("ship jump Kestrel 6", "ship damage Kestrel drive")
    assert table.get("time day", "time hour") == ["2", "0"]
    assert "hyperdrive" in table.refused("ship jump Kestrel 1")
