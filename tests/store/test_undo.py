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
    assert len(table.saved.journal.volumes) > 3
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
    doom.runner.author = "mina"
    assert "Undid gm's entry 4" in doom.do("undo")


def test_undo_restores_the_order_of_fields(table):
    before = table.do("crew add Vex a=1 b=2 c=3", "show Vex")
    assert table.do("unset Vex a", "undo", "show Vex") == before


def test_many_steps_undone_by_mistake_can_be_had_back_after_a_new_change(doom):
    before = doom.state
    assert "`undo --to 4` puts them all back" in doom.do("undo 3")
    doom.do("note Oops.", "undo --to 4")
    assert doom.state == before
    assert "A bell rings." in doom.do("log")
    assert "Oops" not in doom.do("log")
    assert "Oops" in doom.do("undo", "log")


def test_going_back_to_any_entry_gives_the_campaign_that_it_left(doom):
    states = {4: doom.state}
    for line in ("undo 1", "crew add Vex", "undo --entry 3", "undo", "redo", "remove Doom"):
        doom.do(line)
        states[doom.saved.journal.length] = doom.state
    for number in (6, 4, 9, 5, 10, 7, 8):
        doom.do(f"undo --to {number}")
        assert doom.state == states[number]


def test_undo_goes_back_in_one_way_at_a_time(doom):
    assert "only one of them" in doom.refused("undo 2 --to 1")
    assert "is the latest" in doom.refused("undo --to 4")


def test_going_back_says_whose_changes_go_too(doom):
    doom.runner.author = "mina"
    doom.do("tick Doom")
    doom.runner.author = "gm"
    assert doom.runner.others_undone_by(["undo", "--to", "2"]).author == "mina"
    assert "with changes by mina" in doom.do("undo --to 2")


def test_the_record_of_the_last_roll_blocks_no_undo(table):
    table.do("roll 2d6 --dice 1,2", "roll 1d6 --dice 6", "undo --entry 1")
    assert table.get("roll total") == "6"
    table.do("undo --entry 2")
    assert table.get("roll total") == "3"


def test_a_conflict_gives_the_sets_that_would_correct_it(table):
    table.do('crew add "Orla Venn" hp=9/9', "harm Orla 2 cut", "harm Orla 3 burn")
    _, _, sets = table.refused("undo --entry 2").partition("by hand: ")
    assert sets == 'set "Orla Venn" conditions --remove cut; set "Orla Venn" hp +2'
    table.do(*sets.split("; "))
    assert table.get("Orla hp", "Orla conditions") == ["6", "burn"]
