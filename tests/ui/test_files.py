"""Importing and exporting in the app."""

import pytest

from tests.table import Table
from tests.ui.pictures import matches


@pytest.fixture(autouse=True)
def prep(tmp_path, monkeypatch):
    """A home folder with some prep in it, which is where the app was started."""
    home = tmp_path / "home"
    (home / "vault").mkdir(parents=True)
    (home / "vault" / "Quill.md").write_text("A fixer at [[Saltgate]].")
    (home / "vault" / "Saltgate.md").write_text("A toll station.")
    (home / "gear.csv").write_text("name,count\nrope,2\nlamp,1\n")
    (home / "weather.md").write_text("| d2 | Weather |\n|--|--|\n| 1 | Rain |\n| 2 | Fog |\n")
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.chdir(home)
    return home


def test_a_file_is_picked_previewed_and_only_then_imported(table):
    before = table.state
    assert "Weather" in table.press("I ~wea enter")
    assert table.state == before
    table.press("I ~wea enter", "enter")
    assert table.do("table roll Weather --dice 2").endswith("Fog")


def test_a_folder_is_imported_whole_and_undone_at_once(table):
    table.press("I ~vau enter enter", "enter")
    assert "toll station" in table.do("read Saltgate")
    table.press("u")
    table.refused("read Saltgate")


def test_a_file_that_is_refused_says_why_and_keeps_the_dialog(table, prep):
    (prep / "junk.json").write_text("{]")
    seen = table.press("I ~junk enter", "enter")
    assert "Import junk.json" in seen
    assert "JSON" in seen


def test_the_command_bar_imports_too(table):
    table.do("carrier add Mule mule")
    table.press(": ~import_gear.csv enter")
    assert table.get("rope count") == "2"


@pytest.mark.parametrize("keys", ["X enter enter", ": ~export_html enter"])
def test_an_export_asks_where_and_shows_no_html(table, prep, keys):
    seen = table.press(keys)
    assert "Write trial.html" in seen
    assert "<" not in table.press(keys, "enter")
    assert (prep / "trial.html").read_text().lower().startswith("<!doctype html")


def test_an_export_asks_before_it_replaces_a_file(table, prep):
    (prep / "trial.md").write_text("mine")
    table.press(": ~export_markdown enter enter", "n")
    assert (prep / "trial.md").read_text() == "mine"


def test_an_exported_campaign_is_imported_from_the_welcome_screen(table, prep, tmp_path):
    table.do("crew add Vex", "export json -o whole.json")
    elsewhere = Table(tmp_path / "elsewhere")
    assert "Vex" in elsewhere.press("~import enter ~whole enter", "enter", "1")


def test_a_game_file_is_picked_and_added(table, prep):
    (prep / "mine.toml").write_text(table.do("game export pbta").replace('"pbta"', '"mine"'))
    table.press(": ~game_add enter ~mine enter")
    assert "mine" in table.do("game list")


@pytest.mark.parametrize(
    "keys", ["I", "I ~gear enter", "X", "X enter enter"], ids=["pick", "preview", "menu", "where"]
)
def test_view(snap_compare, table, keys):
    table.do("carrier add Mule mule")
    assert matches(snap_compare, table, keys)
