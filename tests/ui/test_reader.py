"""Reading, following links and writing, by real keys."""

import pytest

from tests.exchange.test_vaults import ADVENTURE
from tests.ui.pictures import matches


@pytest.fixture
def bell(table):
    table.do(f'import "{ADVENTURE}"')
    return table


def test_a_slash_its_name_and_enter_read_a_page(bell):
    assert "If they follow the boy" in bell.press("/ ~arrival enter")


def test_a_word_of_a_text_is_found_with_its_line(bell):
    assert "boots in hand" in bell.press("/ ~boots")


@pytest.mark.parametrize(
    ("keys", "shown"), [("enter", "Ninety houses"), ("f c", "Keeps the sluices")]
)
def test_a_link_is_followed_in_a_key_or_two(bell, keys, shown):
    assert shown in bell.press(f"/ ~arrival enter {keys}")


def test_backspace_leads_back(bell):
    assert "The causeway lifts" in bell.press("/ ~arrival enter enter enter backspace backspace")


@pytest.mark.parametrize(("keys", "logged"), [("f d", "2d6"), ("f f", "Rumours")])
def test_dice_and_tables_are_rolled_from_the_page(bell, keys, logged):
    bell.press(f"/ ~arrival enter {keys}")
    assert logged in bell.do("log -n 1")


def test_a_scene_is_started_from_its_page(bell):
    bell.press("/ ~arrival enter s")
    assert bell.get("Arrival state") == "running"


def test_following_a_link_to_nothing_offers_to_make_it(table):
    table.do("note We hear of [[Captain Ives]].")
    table.press("7 G enter down enter")
    assert table.get('"Captain Ives" role') == ""


def test_a_jot_is_two_keys_and_the_text(table):
    table.do("npc add Quill")
    table.press("9 w ~Limps. enter")
    assert table.get("Quill notes") == "Limps."


def test_the_editor_keeps_paragraphs_and_a_draft(table):
    table.do("npc add Quill")
    table.press("9 E ~One. enter enter ~Two. ctrl+q")
    assert table.get("Quill notes") == ""
    table.press("9 E escape")
    assert table.get("Quill notes") == "One.\n\nTwo."


def test_a_long_list_starts_folded_and_opens_for_a_find(table):
    table.do("npc add Guard --count 50", "npc add Rat --count 20")
    assert "+ NPCs (70)" in table.press("9")
    assert "▸Guard 1" in table.press("9 space")
    assert "+ NPCs (70)" in table.press("9 space down space")
    assert "▸Rat 20" in table.press("/ ~rat_20 enter")


def test_a_key_opens_the_rules(bell):
    assert "each move costs double" in bell.press("K ~wading enter")


@pytest.mark.parametrize(
    "keys", ["/ ~arrival enter", "/ ~hester enter escape"], ids=["reader", "world"]
)
def test_a_page_looks_right(snap_compare, bell, keys):
    assert matches(snap_compare, bell, keys)
