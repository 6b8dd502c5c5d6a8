import pytest

from tests.ui.pictures import matches
from tracker.games.hunt.commands import COMMANDS
from tracker.games.hunt.views import guide
from tracker.language.forms import CommandForm
from tracker.views.steps import Steps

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
    "new chase": "8 z",
    "technique": "1 down down ? ~the_technique enter",
    "closing": "0 end up p",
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
    demo.press("1 tab down", "r + 1 enter")
    assert demo.get("roll total") == "1"


@pytest.mark.parametrize(("typed", "successes"), [("1", "0"), ("0", "0"), ("2", "0"), ("6", "1")])
def test_with_one_die_a_typed_number_is_its_face(crew, typed, successes):
    crew.press(f"1 down r {typed} enter")
    assert crew.get("roll total") == successes


def test_one_die_of_pressed_luck_is_typed_as_its_face(crew):
    crew.do("roll Bel might --dice 2")
    crew.press("1 down b 1 enter")
    assert crew.get("roll outcome", "Bel md") == ["failure", "4"]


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


def test_a_roll_from_the_scenes_row_asks_who_and_takes_their_die(crew):
    crew.do("scene start Dock")
    crew.press("8 end r w 6 enter")
    assert "Bel rolls" in crew.do("log -n 1")
    assert crew.get("roll dice") == "6"


def test_a_bystander_is_not_rolled_against_unasked(crew):
    crew.do("scene start Dock", "npc add Urchin --enemy")
    assert "‹ Nobody" in crew.press("8 r")
    crew.do("enemy add mercenary")
    assert "‹ Mercenary" in crew.press("8 r")


def test_a_target_is_remembered_only_for_its_scene(crew):
    crew.do("scene start Dock", "enemy add mercenary")
    crew.press("8 r v 6 enter")
    crew.do("scene start Roof", "enemy add assassin")
    assert "‹ Assassin" in crew.press("8 r")


@pytest.mark.parametrize("keys", ["1 r", "1 z", "8 r"])
def test_a_roll_during_a_chase_runs_its_leg(crew, keys):
    crew.do("chase start --legs 3")
    crew.press(f"{keys} + 1 enter")
    assert crew.get("chase pooled") == "1"


def test_a_chase_is_after_the_running_hunt_unless_turned(crew):
    crew.do("hunt add Vane", "hunt start Vane", "scene start Dock")
    crew.press("8 z + enter")
    assert crew.get("chase hunt", "chase legs") == ["Vane", "1,1,1,1"]
    crew.do("undo")
    crew.press("8 z v ~4_2 enter")
    assert crew.get("chase hunt", "chase legs") == ["", "4,2"]


def test_a_bounty_is_posted_from_the_row_of_any_npc(crew):
    crew.do("npc add Vane --game none --hidden")
    assert "bounty board is empty" in crew.press("0")
    crew.press("9 b ~700 ctrl+s")
    assert crew.get('"Hunt for Vane" bounty', '"Hunt for Vane" quarry') == ["700", "Vane"]
    assert "bounty board is empty" not in crew.press("0")


@pytest.mark.parametrize(
    ("keys", "units", "fate"),
    [("", "500", "taken alive"), ("d", "100", "dead"), ("~60", "30", "taken alive")],
)
def test_closing_a_hunt_asks_how_it_was_taken_and_what_it_pays(crew, keys, units, fate):
    crew.do("hunt add Vane dead=200")
    crew.press(f"9 p {keys} enter")
    assert crew.get("Oru units", "Vane fate") == [units, fate]


def test_a_technique_that_lowers_an_injury_asks_how_far(crew):
    crew.do("set Oru technique lower-injury", "harm Oru 3 ribs")
    crew.press("1 ? ~the_technique enter + enter")
    assert crew.get("Oru injury", "Oru md") == ["1", "3"]


def test_only_a_yantiram_is_offered_a_chassis(crew):
    def offered(species):
        steps = Steps(crew.saved.campaign, {"Species": [species]})
        guide.new_hunter(steps)
        return "combat chassis" in steps.steps[-1].among

    assert [offered("yantiram"), offered("earthling")] == [True, False]


def test_no_form_is_headed_by_a_noun_and_then_its_verb(crew):
    for name in (name for names in COMMANDS.values() for name in names if " " in name):
        heading = CommandForm(crew.saved.campaign, [name, "--game", "hunt"]).heading
        assert heading.lower() != name or name == "hunt prices"


def test_a_new_lead_to_a_place_is_found_and_followed_from_where_the_cursor_lands(crew):
    crew.do("hunt add Vane", "place add Belfry")
    crew.press("9 end i ~Boots enter ~Bel ctrl+s s s")
    assert crew.get("Boots state", '"Belfry (crossroads)" order') == ["followed", "1"]


def test_facing_a_quarry_with_no_figures_asks_for_a_stock_enemys(crew):
    crew.do("npc add Vane --game none", "hunt add Vane", "scene start Dock")
    crew.press("8 y ~/assa enter")
    assert crew.get("Vane stock", "Vane severity") == ["assassin", "5"]


def test_a_roll_shows_the_armor_and_shields_that_its_odds_allow_for(crew):
    crew.do("scene start Dock", "npc add Kon difficulty=3 armor=2 shields=1 --enemy")
    assert "Armor 2 against blows, Shields 1 against guns" in crew.press("8 r")
