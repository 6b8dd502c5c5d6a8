import pytest

from tests.table import Table
from tests.ui.pictures import matches
from tracker.views.screens import SCREENS

DIALOGS = {
    "new-character": "1 a ~Wen enter enter ~Sam enter ~stress=0/9",
    "ire-sources": "6 a ~inter down",
    "edit-clock": "5 e",
    "bar": ": ~tick_",
    "help": "4 ?",
    "find": "/ ~toll",
    "time-preview": "t ~2w",
    "knock-on-effects": "t ~2w enter",
    "ruling": ": ~ilse_stress_+9 enter",
    "campaigns": "C",
}


@pytest.mark.parametrize("screen", SCREENS)
def test_empty(snap_compare, table, screen):
    assert matches(snap_compare, table, str(SCREENS.index(screen)))


@pytest.mark.parametrize("screen", SCREENS)
def test_filled(snap_compare, story, screen):
    assert matches(snap_compare, story("core"), str(SCREENS.index(screen)))


@pytest.mark.parametrize("screen", ["now", "crew", "caravan", "ire"])
def test_wide(snap_compare, story, screen):
    assert matches(snap_compare, story("core"), str(SCREENS.index(screen)), size=(140, 40))


@pytest.mark.parametrize("dialog", DIALOGS)
def test_dialog(snap_compare, story, dialog):
    assert matches(snap_compare, story("core"), DIALOGS[dialog])


def test_welcome(snap_compare, tmp_path):
    assert matches(snap_compare, Table(tmp_path))


def test_smallest_window_in_ascii(snap_compare, story):
    assert matches(snap_compare, story("core"), size=(60, 20), ascii=True)


def test_players_view(snap_compare, story):
    assert matches(snap_compare, story("core"), players=True)
