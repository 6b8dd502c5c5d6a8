"""Features that every campaign has, as this game meets them."""

from tracker.language.shell import reply_text


def test_help_explains_a_move_that_differs_by_game(table):
    table.do("new Grass --game hakaba", "crew add Tam")
    assert "a d6 that passes" in table.press("1 ? ~roll")


def test_a_hidden_enemy_and_a_hidden_treasure_stay_from_the_players(table):
    table.do("new Grass --game hakaba", "carrier add Mule", "scene start Docks")
    table.do("treasure add idol --hidden", "enemy add mercenary --name Sniper --hidden")
    seen = table.do("export markdown --players")
    assert [word in seen for word in ("Docks", "idol", "Sniper")] == [True, False, False]


def test_an_offer_is_spelled_for_the_game_that_made_it(table):
    table.do("new Grass --game hakaba", "crew add Tam", "corrupt Tam --dice 1")
    assert "Choose the stat: tracker harm Tam --lasting" in reply_text(table.reply)
