import pytest

from tests.games.own.conftest import REACH
from tests.ui.pictures import matches

PICTURES = {
    "sheet": ("starforged", "1"),
    "roll": ("starforged", "1 r ~he +"),
    "writing": ("starforged", "W ~Is_anyone_aboard?"),
    "creation": ("starforged", "1 a ~Ash enter enter + + down +"),
    "harm": ("starforged", "1 x ~2 right"),
    "now": ("ironsworn", "0"),
    "pbta": ("pbta", "1"),
    "fate": ("fate", "1"),
    "fate roll": ("fate", "1 r >"),
    "d20": ("d20", "1"),
    "fight": ("d20", "8"),
    "attack": ("d20", "8 r down ~at A"),
}


def demo(table, game):
    table.runner.run(["demo", game])
    return table


@pytest.mark.parametrize(("game", "keys"), PICTURES.values(), ids=PICTURES)
def test_view(snap_compare, table, game, keys):
    assert matches(snap_compare, demo(table, game), keys)


def test_a_move(snap_compare, table):
    demo(table, "starforged").do(f'import "{REACH}"')
    assert matches(snap_compare, table, "W ctrl+r ~ford down right")


def test_the_selected_stat_is_rolled_in_two_keys_and_called_out_in_three(fen):
    fen.press("1 tab down down", "r enter")
    assert "Tam rolls" in fen.do("log -n 1")
    fen.press("1", "r ~grit 7 enter")
    assert fen.get("roll total") == "9"


def test_a_roll_from_the_draft_is_two_keys_and_the_stat(forge):
    forge.press("W ~She_runs.", "ctrl+r ~ed ~1_9_8 enter")
    assert forge.get("roll total", "roll outcome") == ["4", "miss"]


def test_a_move_is_picked_from_a_list_and_offers_only_its_stats(reach):
    assert "Heart" not in reach.press("1 r ~ford down right right")
    reach.press("1 r ~ford down ~ir + ~1_9_8 enter")
    assert "Ford the River, iron" in reach.do("log -n 1")
    assert reach.get("roll total") == "4"


def test_a_burn_is_offered_on_one_key_and_not_asked(forge):
    forge.do("set Kira momentum 9")
    assert "B burn for a strong hit" in forge.press("1 r ~1_8_7 enter")
    forge.press("0 B")
    assert forge.get("roll outcome", "Kira momentum") == ["strong hit", "2"]


def test_an_attack_reads_its_targets_armour_and_is_made_again_in_two_keys(table):
    demo(table, "d20").press("8 r down ~at T ~10 enter")
    table.do("set 'Goblin 2' ac 30")
    table.press("8", "r enter")
    assert "attack, str vs 30" in table.do("log -n 1")


def test_the_guide_asks_what_the_file_asks(begin):
    table = begin("d20")
    table.press("1 a ~Zed enter enter ~bard enter ~3 enter ~dex + + enter ctrl+s enter")
    assert table.get("Zed class", "Zed level", "Zed dex", "Zed ac") == ["bard", "3", "12", "11"]


def test_only_the_files_screens_have_tabs(forge):
    tabs = forge.press("0").splitlines()[1]
    assert ("Ship" in tabs, "Caravan" in tabs, "Ire" in tabs) == (True, False, False)


def test_a_move_is_found_by_several_words_and_its_adds_are_told_with_a_sign(reach):
    reach.press("1 r ~ford_the_r down + enter")
    assert "Ford the River, edge +1:" in reach.do("log -n 1")


def test_an_imports_remarks_stay_out_of_the_draft(reach):
    seen = reach.press("W")
    assert ("Imported" in seen, "CC BY" in seen) == (True, False)
