import pytest

from tests.games.scum.replies import reminded, size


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


def test_damage_costs_a_die_unless_it_is_patched_for_the_job(crew):
    assert "1d" in crew.do("job start Heist", "ship damage Wren hull", "roll Wren hull")
    assert "2d" in crew.do("ship patch Wren hull", "roll Wren hull")
    assert "1d" in crew.do("job end", "roll Wren hull")


def test_a_patch_goes_with_the_damage_that_it_covered(crew):
    crew.do(
        "ship damage Wren hull",
        "ship patch Wren hull",
        "ship repair Wren hull",
        "ship damage Wren hull",
        "roll Wren hull",
    )
    assert size(crew) == [1]


def test_damage_reminds_the_gm_of_the_working_modules_on_that_system(crew):
    crew.do("set Wren disabled cargo", "ship damage Wren hull")
    assert [each.split(",")[0] for each in reminded(crew)] == ["Wren: Smuggling Compartments"]
