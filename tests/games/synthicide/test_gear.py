def test_armor_that_is_handed_over_protects_no_longer(game):
    game.do("item move vest Guard")
    assert game.get("Marcu armor-defense", "Marcu armor") == ["4", ""]


def test_an_items_numbers_can_be_changed(game):
    game.do('item add "laser pistol" --to Marcu att=3 dmg=2', "set Marcu weapon laser")
    game.do("set Marcu proficiencies pistols")
    assert game.get("Marcu att", "Marcu dmg") == ["4", "2"]
