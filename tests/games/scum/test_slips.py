def test_a_system_typed_without_its_sign_is_no_part_of_a_ships_name(table):
    assert "engines=3" in table.refused("ship add Kite type=cerberus engines 3 --game scum")
