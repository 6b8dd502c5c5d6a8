import pytest

from tests.ui.pictures import matches

# From a form's second blank, back round to its last, which takes real dice.
TO_DICE = "shift+tab shift+tab"
VIEWS = {"body": ["1"], "skills": ["1 l", *["pagedown"] * 4], "fight": ["8"], "ship": ["2"]}


def test_a_character_is_made_fights_and_heals_by_keys_alone(table):
    table.do("remove Jo")
    stats = "~12 enter ~13 enter ~11 enter ~16 enter ~12 enter ~10 enter ~9 enter"
    table.press(f"1 a ~Kira enter ~twi enter {stats} ctrl+s")
    assert table.get("Kira species", "Kira ap", "Kira hp.chest") == ["twilek", "3", "7"]
    table.press("1 b ~Rook shift+tab ~1,10 enter")
    assert table.get("scene order") == "Rook, Kira"
    table.press(f"8 w ~Kira {TO_DICE} ~30,90 enter", "y", f"{TO_DICE} ~5 enter")
    assert table.get("scene turn") == "Rook"
    table.press(f"8 w {TO_DICE} ~11 enter")
    assert table.get("Kira hp.chest", "scene turn") == ["2", "Kira"]
    table.press("8 >", ">", ">")
    assert table.get("scene round") == "2"
    assert "unhurt" in table.press("8 s", "t ~2d enter", "1")
    assert table.get("Kira hp.chest") == "7"


@pytest.mark.parametrize("view", VIEWS)
def test_the_screens_look_as_they_did(snap_compare, story, view):
    assert matches(snap_compare, story("mythic"), *VIEWS[view])
