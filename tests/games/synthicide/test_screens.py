import pytest

from tests.ui.pictures import matches


def test_a_character_is_made_fights_a_round_and_heals_by_keys_alone(table):
    table.do("set settings game synthicide", "set settings weekly-hp 10")
    table.do('npc add Guard hp=40 reflex=-20 attacks="club +20/+3"')
    table.press(
        "1 a ~Brick enter ~strength enter ~plugfiend tab tab tab tab ~thug tab tab ~influence",
        "tab tab tab ~rifles tab tab tab tab ~dirty enter",
        "b ~Guard enter",
        "8 j w enter",
        "c k w enter",
        "c",
    )
    assert table.get("Brick att", "scene round", "scene turn") == ["4", "2", "Brick"]
    assert int(table.get("Brick hp")) < 46
    table.press("8 s", "1 f ~1 enter", ": ~set_Brick_food_14 enter", "t ~2w enter")
    assert table.get("Brick hp", "Brick food") == ["46", "0"]


@pytest.mark.parametrize(
    "keys",
    ["1 j", "8 j j", "8 j j w", "2", "1 a ~Kit enter enter ~hard enter"],
    ids=["sheet", "battle", "attack", "ship", "creation"],
)
def test_view(snap_compare, story, keys):
    assert matches(snap_compare, story("synthicide"), keys)


def test_a_counter_attack_is_offered_and_made_by_keys(fight):
    fight.do('set Guard attacks "shiv +20/+1"', "set Guard armor-defense 0")
    fight.press("8 j w enter", "y", "enter")
    assert int(fight.get("Marcu hp")) < 35


def test_the_form_for_buying_takes_part_of_a_listed_name_or_a_new_one(game):
    game.do("set Marcu money 35")
    game.press("1 y ~week enter", "y ~rope tab tab ~5 enter")
    assert game.get("Marcu food", "Marcu money", "rope holder") == ["8", "0", "Marcu"]
