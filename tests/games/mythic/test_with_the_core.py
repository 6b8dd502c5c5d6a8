"""Features that every campaign has, as this game meets them."""


def test_a_character_brings_the_gear_that_its_table_made_up(table):
    table.do("new Rim --game mythic", "gear add zapper damage=2d4+7", "gear add spork damage=1d2")
    script = table.do("crew add Jo weapons=zapper", "export script Jo")
    table.do("new Other", table.script(script))
    assert "2d4+7" in table.do("show Jo")
    assert "spork" not in script
