import pytest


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


@pytest.fixture
def clamped(al):
    """A ship that owes §10 of fees, and §100 of other debt."""
    al.do("ship add Tern docked=yes debt=100", "time pass 2d")
    return al


@pytest.mark.parametrize("leave", ["ship fly Tern", "set Tern docked no"])
@pytest.mark.parametrize(("purse", "after"), [(10, ["0", "12"]), (9, ["9", "2"])])
def test_leaving_pays_the_unpaid_fees_and_no_other_debt(clamped, leave, purse, after):
    assert "dock fees" in clamped.refused(leave)
    clamped.do(f"set Tern money {purse}", "pay outside crew 12", leave)
    assert clamped.get("Tern money", "crew money") == after
    assert clamped.get("Tern debt", "Tern unpaid-fees", "Tern docked") == ["100", "0", "no"]


@pytest.mark.parametrize("escape", ["ship ram Tern", "ship fly Tern --force"])
def test_a_ship_that_gets_out_still_owes_but_no_dock_holds_it_for_that(clamped, escape):
    clamped.do(escape, "set Tern docked yes", "ship fly Tern")
    assert clamped.get("Tern debt", "Tern docked") == ["110", "no"]


def test_fees_that_are_written_off_hold_no_ship(clamped):
    clamped.do("set Tern debt 0", "set Tern debt 50", "ship fly Tern")
    assert clamped.get("Tern debt", "Tern docked") == ["50", "no"]


def test_the_crew_never_pays_a_hidden_ships_fees(clamped):
    clamped.do("hide Tern", "pay outside crew 50")
    assert "dock fees" in clamped.refused("ship fly Tern")


@pytest.mark.parametrize(("place", "die"), [("office", 4), ("terminal", 7)])
def test_hacking_the_clamp_and_then_the_gate_gets_a_ship_out_owing(clamped, place, die):
    clamped.do(
        "set Al hungry no", "set Al operation 5", f"ship hack Tern Al {place} --dice {die - 1}"
    )
    assert "still clamped" in clamped.refused("ship hack Tern Al gate")
    clamped.do(f"ship hack Tern Al {place} --dice {die}", "ship hack Tern Al gate --dice 9")
    assert "off already" in clamped.refused("ship hack Tern Al office")
    assert "dock fees" in clamped.refused("ship fly Tern")
    clamped.do("ship hack Tern Al gate --dice 10", "ship fly Tern")
    assert clamped.get("Tern debt", "Tern hp", "Tern clamp-hacked") == ["110", "1600", "no"]
    assert "not in dock" in clamped.refused("ship hack Tern Al office")
