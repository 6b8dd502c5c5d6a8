import pytest

from tests.ui.pictures import matches
from tracker.core.registry import TITLES


def test_it_opens_on_their_sheet_and_its_keys_work(gm, seat):
    assert "╭─ Juno" in seat(gm, "Juno").press("tab + + r enter", "n ~Ow. enter", "u")
    assert gm.get("Juno stress") == "2"
    assert ("Juno rolls" in gm.do("log"), "Ow." in gm.do("log")) == (True, False)


def test_anothers_row_has_no_keys_and_a_rule_is_not_theirs_to_overrule(gm, vex):
    before = gm.state
    vex.press("down + x d v", "escape 5 + t", "escape")
    assert "ask the GM" in vex.press("-")
    assert gm.state == before


@pytest.mark.parametrize(
    "keys",
    ["I", "X", "C", "S", ": ~import enter", ": ~export_html enter", ": ~run enter", "W ctrl+o"],
)
def test_no_key_reaches_a_file_an_editor_or_a_setting(vex, keys, monkeypatch, tmp_path):
    monkeypatch.setenv("EDITOR", f"touch {tmp_path / 'ran'}")
    monkeypatch.setenv("VISUAL", f"touch {tmp_path / 'ran'}")
    seen = vex.press(keys)
    assert not [
        each for each in ("In ", "Campaigns", "Export", "Import", "ettings") if each in seen
    ]
    assert not (tmp_path / "ran").exists()


def test_they_move_on_the_grid_and_write_on_their_sheet(gm, vex):
    gm.do(
        "scene start Dock", "grid add 5x5", "grid put Vex a1", "grid put Juno a5", "jot Vex %%Spy%%"
    )
    vex.press("8 m down enter", "1 E ~Tall. escape")
    assert gm.do("grid distance Vex Juno") == "3"
    assert gm.get("Vex notes") == "Tall.\n\n%%Spy%%"


def test_the_gm_sees_their_roll_as_it_lands(gm, vex):
    seen = gm.press("5", lambda app: (vex.do("roll Vex helm --got 7"), app.look()))
    assert "Vex rolls helm" in seen
    assert "(typed)" in seen


def test_the_app_ends_with_the_seat(gm, vex):
    codes = []
    vex.press(lambda app: (gm.do("remove Vex"), app.look(), codes.append(app.return_code)))
    assert codes == [1]


@pytest.mark.parametrize("keys", ["", "r p", "0"])
def test_view(snap_compare, table, seat, keys):
    table.runner.run(["demo", "scum"])
    assert matches(snap_compare, seat(table, "Marl"), keys)


def test_every_screen_first_opens_on_their_own_row(gm, seat):
    seat(gm, "Juno").press("0 +")
    assert gm.get("Juno stress") == "1"


@pytest.mark.skipif("hunt" not in TITLES, reason="it is a question of Hunt's")
def test_a_question_that_is_the_gms_is_not_put_to_a_seat(table, seat):
    table.do("set settings game hunt", "crew add Oru gear=smg md=3", "hunt add Vane")
    table.do("hunt start Vane", "scene start Dock")
    roll = "roll Oru coordination --gear smg --md 1 --dice 2,1"
    table.do(roll)
    assert "Collateral" in table.reply.prompts[0].label
    table.do("undo")
    told = seat(table, "Oru").say(roll)
    assert ("Oru rolls" in told, "tracker collateral" in told) == (True, False)
