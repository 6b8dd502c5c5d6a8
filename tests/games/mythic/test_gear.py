import pytest


def test_a_character_brings_the_gear_that_its_table_made_up(table):
    table.do("new Rim --game mythic", "gear add zapper damage=2d4+7", "gear add spork damage=1d2")
    script = table.do("crew add Jo weapons=zapper", "export script Jo")
    table.do("new Other", table.script(script))
    assert "2d4+7" in table.do("show Jo")
    assert "spork" not in script


@pytest.mark.parametrize(
    ("added", "energy"),
    [
        ("Blaster_pistol", "blaster"),
        ("plasma_torch", "blaster"),
        ("sling", "kinetic"),
        ("laser energy=heat", "heat"),
    ],
)
def test_a_weapons_energy_follows_its_name_unless_given(table, added, energy):
    table.do(f"gear add {added} damage=1d6")
    assert table.get(f"{added.split()[0]} energy") == energy
