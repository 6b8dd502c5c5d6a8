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
