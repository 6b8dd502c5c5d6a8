import pytest
from textual import events

from tests.ui.pictures import matches


@pytest.fixture
def table(table):
    table.do("clock add Doom 4", 'npc add "Madam Quill"', "npc add Quince")
    return table


def written(table):
    return [line[6:] for line in table.do("log").splitlines()[3:]]


def paste(text):
    return lambda app: app.post_message(events.Paste(text))


def test_a_command_lands_between_the_prose_around_it(table):
    table.press("7 a ~Rain. enter ~:tick_doom enter ~Thunder. escape")
    assert written(table) == ["Rain.", "· Doom 0 → 1 of 4", "Thunder."]


def test_prose_that_looks_like_a_flag_or_a_smiley_stays_prose(table):
    table.press("7 a ~--hidden enter ~:)_said_q escape")
    assert written(table) == ["--hidden", ":) said q"]


def test_a_refused_command_stays_on_the_page_to_be_mended(table):
    assert "no clock called" in table.press("7 a ~Rain. enter ~:tick_dooom enter")
    table.press("7 a backspace backspace ~m enter")
    assert written(table) == ["Rain.", "· Doom 0 → 1 of 4"]


def test_a_page_that_is_refused_can_be_left_and_is_kept(table):
    assert "a write" in table.press("7 a ~:tick_nothing enter escape")
    assert ":tick nothing" in table.press("7 a")


def test_a_rule_can_be_overruled_from_the_page(table):
    table.do("clock add Ruin 4 --after Doom")
    screen = table.press("7 a ~:tick_ruin enter y ~Still_here")
    assert table.get("Ruin filled") == "1"
    assert "Still here" in screen
    assert ":tick" not in screen


def test_undo_on_the_page_takes_the_tick_and_leaves_the_prose(table):
    screen = table.press("7 a ~:tick_doom enter ~Rain. enter ~:undo enter")
    assert "Undid entry 4" in screen
    table.press("7 a escape")
    assert written(table) == ["Rain."]


def test_an_answer_that_is_no_entry_is_shown_under_the_page(table):
    assert "week 1, day 1" in table.press("7 a ~:get_time_date enter").splitlines()[-3]


def test_tab_completes_names_tags_and_commands(table):
    table.do("note #omen")
    table.press("7 a ~@qui tab tab ~_#o tab enter ~:tic tab ~d tab enter")
    assert written(table)[1:] == ["@Madam Quill #omen", "· Doom 0 → 1 of 4"]


def test_a_pasted_page_runs_in_order_and_without_control_characters(table):
    table.press("7 a", paste("One\x1b.\r\n\r\nTwo.\r\n:tick Doom 2\r\nThree."), "escape")
    assert written(table) == ["One.", "", "Two.", "· Doom 0 → 2 of 4", "Three."]


def test_a_half_written_page_survives_a_dropped_link(table):
    table.press("7 a ~The_door enter ~opens", lambda app: app.look())
    assert written(table) == []
    assert "Kept from last time" in table.press("7 a")
    table.press("7 a ~_wide. escape")
    assert written(table) == ["The door", "opens wide."]
    assert "What happens?" in table.press("7 a")


def test_an_entry_is_corrected_on_the_page(table):
    table.do("note Rain")
    table.press("7 e ~bow. escape")
    assert written(table) == ["Rainbow."]
    table.press("7 e ~Oops ctrl+c e escape")
    assert table.get("journal entries") == "5"


def test_players_cannot_write(table):
    table.do("note Rain.")
    screen = table.press("7 a e b v d *", players=True)
    assert "Write" not in screen
    assert "Correct" not in screen
    assert table.get("journal entries") == "4"


def test_write_takes_a_page_from_the_users_own_editor(table, editor):
    table.runner.in_shell = True
    editor('"Rain," she says. --force\n:tick Doom\nThunder.\n')
    table.do("write")
    assert written(table) == ['"Rain," she says. --force', "· Doom 0 → 1 of 4", "Thunder."]


def test_a_page_with_a_bad_line_is_kept_for_another_try(table, editor):
    table.runner.in_shell = True
    editor("Rain.\n\nMore rain.\n:tick Gloomy\n")
    assert "Line 4" in table.refused("write")
    table.do("clock add Gloomy 4")
    editor("")
    assert "More rain." in table.do("write")
    assert "empty" in table.do("write")


def test_an_entry_is_corrected_in_the_users_own_editor(table, editor):
    table.runner.in_shell = True
    editor("And hail.")
    table.do("note Rain.", "entry correct 4 --edit")
    assert written(table) == ["Rain.", "And hail."]


def test_the_page(snap_compare, story):
    steps = "7 a ~The_wind_drops. enter ~:tick_patrols enter ~Somebody_calls_to_@"
    assert matches(snap_compare, story("core"), steps)
