import pytest

from tests.ui.pictures import matches
from tracker.language.forms import CommandForm

PICTURES = {
    "now": "0",
    "hunter": "1 down down",
    "vehicle": "2",
    "scene": "8",
    "roll": "8 r t + +",
    "hindered": "1 down down r ~/might",
    "defence": "8 down down down f",
    "press": "8 r 0 enter b",
    "injury": "1 x ~burned_arm right down right",
    "treat": "1 down down f",
    "award": "1 m t",
    "enemy": "9 down down",
    "bounty board": "9 end",
    "chase": "8 z enter",
    "leg": "8 z enter r",
    "creation": "1 a ~Kit enter enter enter enter enter ~focus enter enter ~mig enter",
}


@pytest.fixture
def demo(table):
    table.runner.run(["demo", "hunt"])
    return table


@pytest.mark.parametrize("name", PICTURES)
def test_view(snap_compare, demo, name):
    assert matches(snap_compare, demo, PICTURES[name])


def test_a_talent_and_two_motivation_dice_against_the_scenes_enemy_are_five_keys(demo):
    demo.press("8", "r t + + enter")
    told = demo.do("log -n 1")
    assert "Oru rolls coordination against Enforcer" in told
    assert "tracking +1, 2 MD" in told


def test_the_selected_skill_is_rolled_in_two_keys(demo):
    demo.press("1 tab down", "r enter")
    assert "Oru rolls awareness" in demo.do("log -n 1")


def test_the_successes_that_a_player_calls_out_are_three_keys(demo):
    demo.press("1 tab down", "r 1 enter")
    assert demo.get("roll total") == "1"


def test_each_hunter_remembers_their_target(demo):
    demo.press("8 r v 0 enter")
    assert "‹ Lookout" in demo.press("8 r")
    assert "‹ Enforcer" in demo.press("8 down r")


def test_luck_is_offered_on_any_screen_after_a_failure(demo):
    assert "b press luck" in demo.press("8 r 0 enter 5")
    demo.press("5 b enter")
    assert "Oru presses their luck" in demo.do("log -n 1")


def test_the_guide_makes_a_starting_hunter_with_no_remark(crew):
    crew.do("set settings game hunt")
    crew.press(
        "1 a ~Kit enter enter enter enter ~ixta enter ~stand enter ~might enter ~logic enter",
        "~stealth enter ~tracking enter ~honor enter ~resolve enter enter ~pistol enter",
        "ctrl+s enter",
    )
    asked = ("Kit might", "Kit stealth", "Kit motivations")
    assert crew.get(*asked) == ["gifted", "bad", "justice, power"]
    assert "starting" not in crew.do("log -n 1")


def test_a_bounty_is_played_by_keys_from_its_first_lead_to_an_advance(crew):
    crew.do("remove Bel", "Oru quarries 2", "Oru md 15")
    crew.press(
        "9 a ~hunt enter ~Vane enter ~3000 ctrl+s",
        "o ~Foundry ctrl+s o ~Market ctrl+s a ~Slag enter ~Foun ctrl+s s s",
    )
    assert crew.get("Slag at", "Slag state", "Foundry order") == ["Market", "followed", "1"]
    # Automatic Motivation Dice make the rolls sure.
    crew.press("9 z ~2 enter", "1 z + + r enter")
    assert "The hunters catch Vane" in crew.do("log")
    crew.press(
        "8 s ~Furnace tab ~3/hunter enter",
        "? ~bring_in enter enter",
        "1 r + + + + r enter",
    )
    assert crew.get("scene difficulty") == "0"
    crew.press("8 s", "9 end p enter y", "1 g ~might enter ~tracking enter")
    assert crew.get("Oru units", "Oru might", "Oru talents") == ["3000", "gifted", "tracking +1"]


def test_a_hunt_is_started_and_its_chase_is_run_from_the_board(crew):
    crew.do("hunt add Vane --hidden")
    crew.press("9 s")
    assert crew.get("Vane state") == "running"
    crew.press("9 z ~9 enter z enter")
    assert "Oru runs leg 1" in crew.do("log")


def test_luck_is_pressed_from_the_row_of_the_enemy_that_was_rolled_against(crew):
    crew.do("scene start Dock", "enemy add mercenary", "roll Oru might --against merc --dice 1")
    crew.press("8 end b enter")
    assert crew.get("Oru md") == "3"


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
    crew.press("8 v down ~/aware enter")
    assert "Oru rolls awareness against Kon's logic" in crew.do("log")
