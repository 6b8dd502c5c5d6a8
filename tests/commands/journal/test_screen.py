import re

from tests.ui.pictures import matches


def under_cursor(screen):
    return int(re.search(r"▸ *(\d+)", screen)[1])


def shown(screen):
    return [int(day) for day in re.findall(r"Day (\d+)\.", screen)]


def test_scrolling_passes_every_entry_once_and_holds_only_a_few(long):
    held = []
    screen = long.press("7" + " up" * 120, lambda app: held.append(len(app.main.page.pane.rows)))
    assert shown(screen) == list(range(179, 197))
    assert under_cursor(screen) == 180
    assert held[0] < 60
    assert shown(long.press("7 home" + " down" * 120)) == list(range(104, 122))


def test_jumping_to_the_start_opens_only_the_volumes_at_either_end(long, opened):
    assert under_cursor(long.press("7", lambda app: opened.clear(), "home")) == 1
    assert len(opened) <= 3


def test_the_place_is_kept_across_screens_new_entries_and_restarts(long):
    screen = long.press("7 g ~150 enter 1 n ~Later. enter 7", lambda app: app.look())
    assert under_cursor(screen) == 150
    assert under_cursor(long.press()) == 150


def test_the_cursor_on_the_newest_entry_follows_new_ones(long):
    assert under_cursor(long.press("7 up down n ~Later. enter")) == 301


def test_a_search_is_kept_across_screens_and_esc_shows_the_match_in_place(long):
    assert shown(long.press("7 / ~77 enter 1 7")) == [77, 177, 277]
    screen = long.press("7 / ~77 enter up escape")
    assert under_cursor(screen) == 177
    assert 178 in shown(screen)


def test_a_search_that_makes_no_sense_leaves_the_screen_as_it_was(long):
    screen = long.press("7 / ~session:x enter up")
    assert under_cursor(screen) == 299


def test_f_goes_round_prose_mechanics_and_stars(table):
    table.do("note Rain.", "roll 2d6", "note Hail.")
    assert "2d6" not in table.press("7 f")
    assert "Rain." not in table.press("7 end f f")
    starred = table.press("7 end * f f f")
    assert "★ Hail." in starred
    assert "Rain." not in starred


def test_sessions_and_scenes_are_jumped_to(table):
    table.do("session start", "note a", "scene start Docks", "note b", "session start", "note c")
    steps = {"[": 5, "[ [": 3, "home ]": 3, "g ~s2 enter": 5, "g ~dock enter": 3}
    assert {keys: under_cursor(table.press(f"7 end {keys}")) for keys in steps} == steps
    assert "no session 7" in table.press("7 g ~s7 enter")


def test_d_takes_back_the_entry_under_the_cursor_alone(table):
    table.do("clock add Doom 4", "tick Doom", "note Rain.")
    assert "Rain." in table.press("7 up d")
    assert table.get("Doom filled") == "0"
    assert "(undone)" in table.press("7 z")


def test_v_hides_an_entry_from_the_players_screen(table):
    table.do("note Rain.", "note A trap.")
    table.press("7 v")
    screen = table.press("7 z", players=True)
    assert "Rain." in screen
    assert "trap" not in screen


def test_b_shows_any_screen_as_it_stood_and_steps_through_time(table):
    table.do("clock add Doom 4", "tick Doom", "tick Doom")
    assert "1/4" in table.press("7 up b 5")
    assert "0/4" in table.press("7 end b left left")


def test_the_journal(snap_compare, story):
    assert matches(snap_compare, story("core"), "7 up * up")
