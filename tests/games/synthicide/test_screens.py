import pytest

from tests.ui.pictures import matches

VIEWS = {
    "now": "0",
    "sheet": "1 j j j",
    "npc": "9 j j j",
    "ship": "2",
    "battle": "8 j j",
    "reach": "8 m right up",
    "guard": "8 m right up enter",
    "attack": "8 j j r",
    "advantage": "8 g f",
    "action": "8 c",
    "roll": "1 r i f",
    "power": "8 > > > z",
    "harm": "8 x ~9",
    "treat": "1 f",
    "awards": "1 ? ~awards enter s m",
    "hack": "2 ? ~hack enter",
    "creation": "1 a ~Kit enter enter enter enter enter enter ~thug enter",
}


@pytest.mark.parametrize("name", VIEWS)
def test_view(snap_compare, demo, name):
    assert matches(snap_compare, demo, VIEWS[name])


def test_players_view(snap_compare, demo):
    assert matches(snap_compare, demo, "8", players=True)


def test_attack_with_no_grid(snap_compare, story):
    assert matches(snap_compare, story("synthicide"), "8 r > > c")


@pytest.mark.parametrize("keys", ["0", "1", "2", "8", "8 j j", "9"])
def test_the_players_see_no_secret_of_the_demo(demo, keys):
    seen = demo.press(keys, size=(160, 45), players=True)
    assert not [each for each in ("sniper", "Sleeper", "thaws", " C ·", "buyers") if each in seen]


def test_show_prints_the_sheet_in_the_books_words(demo):
    sheet = demo.do("show Moth")
    for words in ("Skinbag Bulb Head", "Armor Defense", "Action Counters", "§22", "Perfect Sneak"):
        assert words in sheet


def test_a_trait_of_the_users_own_is_on_the_sheet(game):
    game.do("set Marcu tp 9", "learn Marcu Grit --as general", "set Marcu powers +Getaway")
    assert all(name in game.do("show Marcu") for name in ("Grit", "Getaway"))


def test_the_form_for_buying_takes_part_of_a_listed_name_or_a_new_one(game):
    game.do("set Marcu money 35")
    game.press("1 y ~week enter", "y ~rope tab tab ~5 enter")
    assert game.get("Marcu food", "Marcu money", "rope holder") == ["8", "0", "Marcu"]
