def test_free_picks_come_first_and_an_aspect_makes_later_ones_cheaper(game):
    game.do("crew add Slab aspect=thug tp=3")
    assert "needs striking" in game.refused("learn Slab brawler")
    game.do("learn Slab striking", "learn Slab brawler", "learn Slab duelist")
    assert game.get("Slab tp") == "0"
    assert "Trait Points" in game.refused("learn Slab deft")


def test_a_focus_brings_two_powers_and_a_third_costs_one(game):
    game.do("crew add Sage aspect=brainiac tp=1", "learn Sage computers")
    game.do("learn Sage cracking", "learn Sage info", "learn Sage override")
    assert game.get("Sage tp") == "0"


def test_a_mutant_dog_mutates_whatever_their_attributes(game):
    game.do("crew add Rex legacy=mutant", "learn Rex runner")
    assert "cannot mutate" in game.refused("learn Marcu runner")


def test_freakish_deformity_trades_influence_for_another_attribute(game):
    game.do("crew add Rex legacy=mutant")
    assert "Nerve or Influence" in game.refused("learn Rex freakish --raise nerve")
    game.do("learn Rex freakish --raise combat")
    assert game.get("Rex influence", "Rex combat") == ["0", "1"]


def test_the_dying_breed_gain_a_second_attribute_and_a_trait_at_level_four(game):
    game.do(*["level-up Marcu combat"] * 2)
    assert "second attribute" in game.refused("level-up Marcu combat")
    assert "opens at level 4" in game.refused("learn Marcu Grit --as general --tier 2")
    game.do("level-up Marcu combat toughness", "learn Marcu Grit --as general --tier 2")
    assert game.get("Marcu combat", "Marcu toughness", "Marcu hp") == ["3", "0", "50"]


def test_a_table_can_price_levels_in_tp(game):
    game.do("set settings tp-per-level 3")
    assert "TP per level" in game.refused("level-up Marcu speed")
    game.do("mission high")
    assert "has earned a level" in game.do("show now")
    game.do("level-up Marcu speed", "set Marcu level 11")
    assert "the last" in game.refused("level-up Marcu speed")


def test_a_focus_brings_two_powers_of_ones_own_which_its_talent_serves(game):
    game.do("crew add Ace focus=driving talent=vehicles nerve=4 tp=1")
    game.do(*(f"learn Ace {name} --focus driving" for name in ("Getaway", "Ramming", "Stunts")))
    game.do("power Ace getaway --difficulty 5 --dice 1")
    assert game.get("Ace tp", "roll total") == ["0", "5"]
    assert "Focus of Ace" in game.refused("learn Ace Baking --focus cooking")
    assert "Only a Focus power" in game.refused("learn Ace Grit --as general --focus driving")
