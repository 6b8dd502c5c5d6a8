import pytest


@pytest.mark.parametrize(
    ("type_", "expected"),
    [
        ("stardancer", "2 1 0 0 2"),
        ("cerberus", "0 1 2 1 1"),
        ("firedrake", "1 1 0 1 2"),
        ("custom", "0 0 0 0 2"),
    ],
)
def test_each_type_has_its_own_ratings_and_gambits(table, type_, expected):
    table.do(f"ship add Lark --game scum type={type_}")
    asked = (f"Lark {field}" for field in ("hull", "engines", "comms", "weapons", "gambits"))
    assert table.get(*asked) == expected.split()


def test_starting_with_a_better_crew_costs_two_cred(table):
    table.do("ship add Lark --game scum type=cerberus raises=crew,hull upgrades=cargo,tracers")
    assert table.get("Lark crew-quality", "Lark hull", "Lark cred") == ["1", "1", "0"]
    assert table.get("Lark modules").endswith("Cargo Hold, Tracers")


def test_a_system_holds_no_more_modules_than_its_rating(crew):
    assert "within a system's rating" in crew.refused("ship fit Wren afterburners")
    assert "within a system's rating" in crew.refused("set Wren modules +afterburners")
    crew.do("set Wren engines 2", "set Wren cred 7", "ship fit Wren afterburners")
    assert crew.get("Wren cred") == "1"


def test_damage_costs_a_die_unless_it_is_patched_for_the_job(crew):
    assert "1d" in crew.do("job start Heist", "ship damage Wren hull", "roll Wren hull")
    assert "2d" in crew.do("ship patch Wren hull", "roll Wren hull")
    assert "1d" in crew.do("job end", "roll Wren hull")


def test_shields_are_one_box_of_armour(crew):
    crew.do("set Wren modules +shields", "resist Wren shields")
    assert "Rule: armour" in crew.refused("resist Wren shields")


def test_a_large_upgrade_is_fitted_when_its_last_box_is_marked(crew):
    crew.do("set Wren xp +16", "ship advance Wren upgrade thrill")
    assert crew.get("Wren boxes") == "Thrillseekers:2"
    crew.do("ship advance Wren upgrade thrill, vault")
    assert crew.get("Wren modules").endswith("Thrillseekers, Vault")


def test_crew_quality_costs_four_cred_a_rating_and_counts_for_the_stash_at_once(crew):
    crew.do("set Wren xp +16", "ship advance Wren crew")
    assert crew.get("Wren cred", "Vex stash") == ["0", "3"]
    assert "Rule: purses" in crew.refused("ship advance Wren crew")


def test_a_system_stops_at_its_types_maximum_which_can_be_edited(crew):
    crew.do("set Wren weapons 2", "set Wren xp +8")
    assert "stops at 2" in crew.refused("ship advance Wren weapons")
    assert "2 → 3" in crew.do("set Wren weapons.max 3", "ship advance Wren weapons")


def test_debt_is_repaid_cred_for_cred(crew):
    crew.do("set Wren debt 5", "ship repay Wren 3")
    assert crew.get("Wren debt", "Wren cred") == ["2", "1"]
