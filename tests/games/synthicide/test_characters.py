def test_a_characters_numbers_follow_their_attributes_and_an_npcs_stand(game):
    game.do("set Marcu armor-defense +1", "set Marcu toughness +2", "set Guard toughness 5")
    assert game.get("Marcu armor-defense", "Guard armor-defense") == ["11", "8"]


def test_a_current_value_leaves_the_base_alone(game):
    game.do("set Marcu awareness.now -2")
    assert game.get("Marcu awareness", "Marcu reflex") == ["3", "3"]
