import pytest

from tests.table import Table
from tracker.store import journal


@pytest.fixture
def doom(table):
    table.do("clock add Doom 8", "tick Doom", "note A bell rings.", "tick Doom 2")
    return table


def test_undo_and_redo_work_across_restarts(doom):
    Table(doom.saves).do("undo 3")
    assert doom.get("Doom filled") == "0"
    Table(doom.saves).do("redo 2")
    assert doom.get("Doom filled") == "1"


def test_a_new_change_ends_what_could_be_redone(doom):
    doom.do("undo", "note Silence.")
    assert "nothing to redo" in doom.refused("redo")


def test_an_undone_entry_stays_out_of_sight(doom):
    doom.do("undo 2")
    assert "bell" not in doom.do("log")
    assert "A bell rings. (undone)" in doom.do("log --all")
    assert "bell" in doom.do("redo", "log")


def test_undo_reaches_the_first_entry_through_sealed_volumes(table, monkeypatch):
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 1000)
    start = table.state
    table.do("crew add Vex xp=0", *["vex xp +1"] * 30)
    assert len(table.book.journal.volumes) > 3
    table.do("undo 99")
    assert table.state == start
    table.do("redo 99")
    assert table.get("Vex xp") == "30"


def test_one_earlier_entry_can_be_taken_back(doom):
    doom.do("note Later prose.", "undo --entry 4")
    assert doom.get("Doom filled") == "1"
    assert "Later prose." in doom.do("log")
    assert "undone already" in doom.refused("undo --entry 4")
    doom.do("undo")
    assert doom.get("Doom filled") == "3"


def test_not_if_a_later_entry_changed_the_same_field(doom):
    assert "Entry 4" in doom.refused("undo --entry 2")


def test_not_if_something_later_refers_to_what_it_made(table):
    table.do("npc add Dex", "favour add crew owes Dex minor")
    assert "favour" in table.refused("undo --entry 1")


def test_not_if_its_name_has_been_taken_since(table):
    table.do("npc add Dex", "remove Dex", "crew add Dex")
    assert "Dex" in table.refused("undo --entry 2")


def test_a_later_roll_is_no_obstacle(table):
    table.do("roll d6 --dice 2", "roll d6 --dice 5", "undo --entry 1")
    assert table.get("roll total") == "5"


def test_undo_says_whose_change_it_takes_back(doom):
    doom.desk.author = "mina"
    assert "Undid gm's entry 4" in doom.do("undo")


def test_undo_restores_the_order_of_fields(table):
    before = table.do("crew add Vex a=1 b=2 c=3", "show Vex")
    assert table.do("unset Vex a", "undo", "show Vex") == before
