"""What every game shares in the app: rolls, replies, questions, the scene and its grid."""

import pytest

from tests.ui.pictures import matches
from tracker.core.cells import Label
from tracker.views import finding
from tracker.views.glyphs import steady


@pytest.fixture
def bay(table):
    table.do("crew add Marcu hp=31/40 fight=2 sneak=1", "crew add Pell hp=35/35 fight=1")
    table.do('scene start "Cargo bay"', "set scene notes Crates to the ceiling, and one light.")
    table.do("npc add Guard hp=24/24 --count 2 --enemy", "grid add 12x6", "grid mark e1 wall")
    table.do("grid mark h2,h3 cover", "grid mark d5,e5 rough", "grid put Marcu b2")
    table.do('grid put "Guard 1" i2', 'harm "Guard 1" stunned --for 2r')
    return table


def test_the_selected_skill_is_rolled_in_two_keys(bay):
    bay.press("1 l down l", "r enter")
    assert "Marcu rolls sneak" in bay.do("log -n 1")


@pytest.mark.parametrize(("keys", "total"), [("r 7 enter", "9"), ("r + 6 space 5 enter", "14")])
def test_a_called_result_or_the_faces_are_typed_straight_in(bay, keys, total):
    bay.press("1", keys)
    assert bay.get("roll total") == total


def test_a_result_that_the_dice_cannot_show_keeps_the_dialog(bay):
    shown = bay.press("1 r 1 3 enter")
    assert "Marcu rolls Fight" in shown
    assert "13" in shown
    assert "rolls" not in bay.do("log -n 1")


def test_the_dialog_shows_odds_that_follow_its_keys(bay):
    assert "9+ 58%" in bay.press("1 r")
    assert "10+ 58%" in bay.press("1 r +")


def test_it_remembers_the_last_skill_and_tab_opens_the_whole_form(bay):
    bay.press("1 r right enter")
    assert "Marcu rolls Sneak" in bay.press("1 r")
    assert "Faces rolled" in bay.press("1 r tab")


def test_a_move_is_two_keys_and_the_arrows(bay):
    bay.press("8", "m right right down enter")
    assert "to d3" in bay.do("log -n 1")
    assert bay.do('grid distance Marcu "Guard 1"') == "5"


def test_those_who_are_not_on_the_grid_are_placed_one_after_another(bay):
    bay.press("8 down m enter right right right enter")
    assert bay.do('grid distance Pell "Guard 2"') == "3"


def test_a_block_is_drawn_from_corner_to_corner(bay):
    bay.press("8 M right right space down down w escape")
    assert "c1, c2 and c3: wall" in bay.do("log -n 1")


def test_the_cursor_is_put_away_when_the_grid_goes(bay):
    shown = bay.press("8 m", lambda app: bay.do("scene end"), lambda app: app.look(), "5")
    assert "Calendar" in shown


def test_players_see_the_grid_without_who_is_hidden(bay):
    bay.do("npc add Zed --hidden", "grid put Zed l6")
    assert " Z" in bay.press("8")
    shown = bay.press("8", players=True)
    assert " M " in shown
    assert " Z" not in shown


def test_several_who_are_marked_are_harmed_as_one_entry(bay):
    bay.press("8 down down space down space x ~3 enter")
    assert bay.get('"Guard 1" hp', '"Guard 2" hp') == ["21", "21"]
    bay.do("undo")
    assert bay.get('"Guard 1" hp', '"Guard 2" hp') == ["24", "24"]


def test_a_long_reply_covers_no_panel_and_opens_on_a_key(story):
    core = story("core")
    *_, border, _, last = core.press("t ~3w enter").splitlines()
    assert border.startswith("╰")
    assert last.rstrip().endswith(". more")
    assert "The last reply" in core.press("t ~3w enter .")


def test_text_typed_ahead_answers_no_question(table):
    table.do("crew add Vex stress=0/3")
    assert "Go ahead anyway" in table.press(": ~vex_stress_+9 enter ~any_day")
    assert table.get("Vex stress") == "0"


def test_a_note_typed_ahead_of_a_question_is_written_after_it(table):
    table.do("prep on")
    table.press(": ~session_start enter ~nRain. enter", "y")
    assert "Rain." in table.do("log -n 1 --players")


def test_keys_pressed_at_a_question_that_was_seen_do_nothing_after_it(table, monkeypatch):
    monkeypatch.setattr("tracker.ui.dialogs.prompt.TIME_TO_READ", -9)
    table.do("prep on")
    table.press(": ~session_start enter ~nRain. enter", "y")
    assert "Rain." not in table.do("log")


def test_a_narrow_window_cuts_no_tab_and_no_number_off_a_name(table):
    table.do("set settings game mythic")
    assert "9 World" in table.press("0", size=(60, 20))
    table.do('npc add "Sergeant of the outer watch" --count 2 --hidden')
    assert "… 2 (GM)" in table.press("9", size=(60, 20))


def test_a_clocks_size_is_offered(table):
    table.press("5 a ~Alarm enter down enter")
    assert table.get("Alarm size") == "6"


def test_a_tab_that_no_game_uses_shows_only_once_it_holds_something(table, monkeypatch):
    monkeypatch.setattr("tracker.views.game.GameViews.screens", ())
    assert "Ship" not in table.press("0")
    assert "2 Ship" in table.press("2")
    table.do("ship add Wren")
    assert "2 Ship" in table.press("0")


@pytest.mark.parametrize(
    ("text", "drawn"), [("👩‍🚀 Vex", "👩 Vex"), ("👍🏽", "👍"), ("☠️!", "☠ !"), ("李 می‌ر", "李 می‌ر")]
)
def test_a_composed_emoji_takes_the_same_cells_on_every_terminal(text, drawn):
    assert steady(text) == drawn


def test_hits_are_marked_whatever_their_case_and_accents():
    line = finding.marked([Label("Ñusta saw NUSTA", "dim")], ["nusta"])
    assert [part.text for part in line if part.tone == "hit"] == ["Ñusta", "NUSTA"]


PICTURES = {
    "roll": "1 r +",
    "scene": "8",
    "move": "8 m right right",
    "draw": "8 M right right space down down",
    "several": "8 down down space down space",
    "harm": "8 x",
    "settings": "S down",
    "tables": "T",
    "hits": "7 / ~guard enter",
}


@pytest.mark.parametrize("name", PICTURES)
def test_it_looks_as_it_did(snap_compare, bay, name):
    assert matches(snap_compare, bay, PICTURES[name])
