import pytest


def test_a_name_alone_gives_a_usable_sheet_and_says_what_is_left_to_choose(game):
    assert "motivation, legacy, aspect, package" in game.do("crew add Pip")
    game.do("attack Pip Guard --dice 10")
    assert game.get("Guard hp") == "34"


def test_a_sharper_sits_beside_free_form_sheets(table):
    table.do("crew add Ilse hp=5/5", "npc add Guard --game synthicide")
    table.do('crew add Ox --game synthicide bioclass=hardshell hardware="servo limbs" food=3')
    table.do("scene start Pier", "fight start Guard --dice 5,1", "harm Ox 9")
    assert table.get("scene order") == "Ox, Guard"
    table.do("time pass 2d")
    assert table.get("Ox combat", "Ox hp", "Ox food") == ["1", "33", "1"]
    assert "Ilse" in table.do("show scene")


def test_what_is_typed_stands_in_any_order(game):
    game.do(
        "crew add Vet armor-defense=12 hp=20 toughness=2 aspect=thug level=3 money=1 package=chop"
    )
    asked = ["armor-defense", "hp", "hp.max", "toughness", "money"]
    assert game.get(*(f"Vet {field}" for field in asked)) == ["12", "20", "49", "2", "1"]


@pytest.mark.parametrize(
    "pairs",
    [
        "bioclass=plugfiend legacy=mutant",
        "hardware=eyes",
        "legacy=dying bonus=toughness",
        "aspect=leader points=influence",
        "body-implants=claw",
    ],
)
def test_a_choice_that_the_rules_bar_needs_a_ruling(game, pairs):
    assert "Rule:" in game.refused(f"crew add Pip {pairs}")
    game.do(f"crew add Pip {pairs} --force")


def test_an_implant_switches_off_a_mutation_that_it_clashes_with(game):
    game.do('crew add Ox bioclass=hardshell mutations="tough guy"')
    assert game.get("Ox armor-defense") == "6"
    game.do("set Ox body-implants +plating", "set Ox clashes tough")
    assert game.get("Ox armor-defense") == "5"


def test_backstory_rows_bring_their_second_rolls(game):
    game.do("backstory Marcu --dice 9,2,3,5,7,10,1")
    assert game.get("Marcu backstory") == (
        "birthplace 9 and 2, turned Sharper 3, tie 5 with shared mystery 7, mystery 10 with cover 1"
    )


def test_a_choice_that_was_left_open_is_held_to_the_rules_later(game):
    game.do("crew add Slab aspect=thug")
    assert "aspect penalty" in game.refused("set Slab penalty toughness")
    game.do("set Slab penalty nerve")
    assert game.get("Slab nerve") == "0"
