import pytest

from tests.table import Table
from tests.ui.pictures import matches

PICTURES = {
    "now": "0",
    "sheet": "1",
    "wounded": "1 down",
    "skills": "1 tab end",
    "ship": "2",
    "fight": "8",
    "roll": "1 r + p",
    "luck": "1 r ~90 enter L",
    "attack": "8 w",
    "effects": "8 w ~20 enter w c",
    "talent": "8 z >",
    "contest": "1 ? ~contest enter",
    "harm": "1 x ~2d6 right",
    "treat": "1 down f b",
    "npc": "9 down",
    "creation": "1 a ~Kit enter enter enter ~12_13 enter ~agile" + " enter" * 9 + " ~ath enter",
}


@pytest.fixture
def demo(tmp_path):
    demo = Table(tmp_path / "demo")
    demo.runner.run(["demo", "mythic"])
    return demo


@pytest.mark.parametrize("name", PICTURES)
def test_view(snap_compare, demo, name):
    assert matches(snap_compare, demo, PICTURES[name])


def test_a_character_is_made_fights_and_heals_by_keys_alone(table):
    table.do("remove Jo")
    table.press("1 a ~Kira enter enter ~twi enter ~12_13_11_16_12_10_9 ctrl+s enter")
    assert table.get("Kira species", "Kira ap", "Kira hp.chest") == ["twilek", "3", "7"]
    table.press("1 b ~Rook shift+tab ~1,10 enter")
    assert table.get("scene order") == "Rook, Kira"
    table.press("8 w ~30_90 enter", "w ~5 enter")
    assert table.get("scene turn") == "Rook"
    table.press("8 w ~11 enter")
    assert table.get("Kira hp.chest", "scene turn") == ["2", "Kira"]
    table.press("8 >", ">", ">")
    assert table.get("scene round") == "2"
    assert "unhurt" in table.press("8 s", "t ~2d enter", "1")
    assert table.get("Kira hp.chest") == "7"


def test_the_last_target_is_attacked_again_in_two_keys(demo):
    demo.press("8 w t ~97 enter")
    demo.do("undo")
    demo.press("8", "w enter")
    assert "Sefa attacks Trooper 1" in demo.do("log -n 1")


def test_luck_is_offered_after_a_failure_and_not_after_a_success(demo):
    assert "Sefa's Luck" not in demo.press("1 r ~20 enter")
    assert "L Sefa's Luck" in demo.press("1 r ~91 enter 5")
    demo.press("5 L s enter")
    assert demo.get("roll total", "Sefa luck") == ["19", "2"]


def test_the_guide_asks_which_skills_each_origin_gives(table):
    origins = "~temp enter ~ride enter ~prim enter ~track enter ~acad enter ~lore enter"
    table.press(
        f"1 a ~Kit enter enter enter ~10_10_10_10_10_10_10 enter enter {origins} ctrl+s enter"
    )
    assert table.get("Kit ride-beast", "Kit track", "Kit lore") == ["50", "40", "40"]


def test_the_guide_offers_no_block_to_a_skill_that_takes_none(table):
    screen = table.press("1 a ~Kit" + " tab" * 9)
    assert "Skills that gain 40" in screen and "Conceal" in screen and "Customs" not in screen


def test_only_special_effects_that_can_work_are_offered(fight):
    fight.do("attack Jo Rook --defence none --hold --dice 1")
    screen = fight.press("8 w")
    assert "Bypass armour" in screen
    assert "Drop foe" not in screen and "Circumvent" not in screen


def test_only_a_force_user_s_sheet_has_a_path(table):
    assert "Path" not in table.press("1", size=(80, 50))
    table.do("set Jo mind 40")
    assert "Path" in table.press("1", size=(80, 50))
