import pytest

from tests.ui.pictures import matches
from tracker.language.forms import CommandForm


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param("1", id="hunter"),
        pytest.param("8 z enter", id="scene-with-a-chase"),
        pytest.param("8 r ~Tess enter ~know tab", id="roll"),
        pytest.param("9 end", id="bounty-board"),
        pytest.param("2", id="vehicle"),
    ],
)
def test_the_view_looks_as_it_did(snap_compare, story, steps):
    assert matches(snap_compare, story("hunt"), steps)


def test_a_bounty_is_played_by_keys_from_its_first_lead_to_an_advance(crew):
    crew.do("remove Bel", "Oru quarries 2", "Oru md 15")
    crew.press(
        "9 a ~hunt enter ~Vane enter ~3000 ctrl+s",
        "o ~Foundry ctrl+s o ~Market ctrl+s a ~Slag enter ~Foun ctrl+s s s",
    )
    assert crew.get("Slag at", "Slag state", "Foundry order") == ["Market", "followed", "1"]
    # Automatic Motivation Dice make the rolls sure.
    sure = "tab tab tab tab ~resolve enter"
    crew.press("9 z ~2 enter", f"1 z ~might tab ~2 {sure}")
    assert "The hunters catch Vane" in crew.do("log")
    crew.press(
        "8 s ~Furnace tab ~3/hunter enter",
        "? ~bring_in enter enter",
        f"r enter ~might tab tab tab tab tab ~4 {sure}",
    )
    assert crew.get("scene difficulty") == "0"
    crew.press("8 s", "9 end p enter y", "1 g ~might enter ~tracking enter")
    assert crew.get("Oru units", "Oru might", "Oru talents") == ["3000", "gifted", "tracking +1"]


def test_a_hunt_is_started_and_its_chase_is_run_from_the_board(crew):
    crew.do("hunt add Vane --hidden")
    crew.press("9 s")
    assert crew.get("Vane state") == "running"
    crew.press("9 z ~9 enter z ~might enter")
    assert "Oru runs leg 1" in crew.do("log")


def test_luck_is_pressed_from_the_row_of_the_enemy_that_was_rolled_against(crew):
    crew.do("scene start Dock", "enemy add mercenary", "roll Oru might --against merc --dice 1")
    crew.press("8 end b enter")
    assert crew.get("Oru md") == "4"


def test_a_form_offers_nothing_that_cannot_be_chosen(crew):
    def offered(words, key):
        form = CommandForm(crew.saved.campaign, words)
        given = {blank.key: blank.value for blank in form.fields}
        return next(blank.choices(given) for blank in form.fields if blank.key == key)

    crew.do("set Oru might gifted --force")
    assert "might" not in offered(["advance", "Oru"], "skill")
    assert "Oru" not in offered(["pay", "Oru"], "payee")
    assert "hidden" not in [b.key for b in CommandForm(crew.saved.campaign, ["lead add"]).fields]
    assert crew.press("9 a ~hunt enter").count("1000") == 1


def test_a_crossroads_is_reached_and_then_cleared_with_one_key(crew):
    crew.do("hunt add Vane", "crossroads add Dock award=2")
    crew.press("9 tab tab s s")
    assert crew.get("Dock cleared", "Oru md") == ["yes", "7"]


def test_leaving_a_crossroads_asks_whether_it_was_cleared(crew):
    crew.do("hunt add Vane", "crossroads add Dock award=2", "crossroads add Roof")
    crew.press("9 tab tab s j s y")
    assert crew.get("Dock cleared", "Roof cleared", "Oru md") == ["yes", "no", "7"]


def test_an_enemys_row_opposes_its_skill_and_sets_its_talents_in_use(crew):
    crew.do("scene start Dock", "npc add Kon difficulty=3 talents=brawler logic=2 --enemy")
    crew.press("8 j j g ~brawler enter")
    assert crew.get("Kon difficulty") == "4"
    crew.press("8 v ~Oru enter ~aware enter")
    assert "Oru rolls awareness against Kon's logic" in crew.do("log")
