import pytest

from tests.ui.pictures import matches


@pytest.fixture
def demo(table):
    table.runner.run(["demo", "scum"])
    return table


def last(table):
    return table.do("log -n 1")


def test_a_job_and_its_whole_downtime_are_played_by_keys_and_outlast_quitting(crew):
    crew.press(
        "8 tab s ~Heist enter",
        "c ~assault enter ~the_front_door enter c enter",
        "r p enter x ~2_burned enter",
        "c enter c enter c l enter s",
        "c c r enter c t enter q",
    )
    assert crew.get("Heist checklist", "Vex activities") == ["activities, factions, xp", "0"]
    training = "c t enter c t enter"
    assert "After Heist" in crew.press("8", training, training, "c c")
    crew.press("8", *["c 1 enter"] * 3, "c 1 1 enter")
    asked = ("Heist checklist", "Heist plan", "Vex stress", "Rin heat", "Wren cred", "Wren xp")
    assert crew.get(*asked) == ["", "assault", "2", "4", "10", "2"]


def test_a_roll_with_a_position_and_a_push_is_four_keys_and_resisting_it_three(demo):
    demo.press("1 down", "r d p ~3 enter", "z p ~4 enter")
    assert "Marl rolls hack, desperate, 3d" in demo.do("log -n 2")
    assert "Marl resists with prowess" in last(demo)
    assert demo.get("Marl stress", "Marl insight-xp") == ["4", "1"]


def test_the_selected_skill_is_rolled_in_two_keys_and_called_out_in_three(demo):
    to_skulk = "1 down down tab down down down down down right"
    demo.press(to_skulk, "r enter")
    assert "Oyelle rolls skulk" in last(demo)
    demo.press(to_skulk, "r 5 enter")
    assert demo.get("roll outcome") == "partial"


def test_resisting_follows_whoever_rolled_and_takes_back_the_ticks(demo):
    demo.do("roll Oyelle sway --danger Alarm --position controlled --got 2")
    demo.press("0 z v 6 enter")
    assert demo.get("Alarm filled") == "2"
    assert "Oyelle resists" in last(demo)


def test_the_roll_dialog_shows_the_harm_and_takes_its_die(demo):
    seen = demo.press("1 r h")
    assert "burned hand (-1d)" in seen
    assert "Helm 2 - harm = 1 die" in seen


def test_the_scene_screen_adds_a_clock_that_the_job_owns(crew):
    crew.do("job start Run")
    crew.press("8 tab tab a ~Door enter ~4 enter")
    assert crew.get("Door owner") == "Run"


def test_the_roll_form_starts_at_the_engagements_position(crew):
    crew.do("job start Run", "job engage --dice 2")
    assert "desperate" in crew.press("1 r")


@pytest.mark.parametrize(("key", "harm"), [("", "1 burned"), ("v", ""), ("o", "2 burned")])
def test_the_dialog_asks_what_a_resistance_does(crew, key, harm):
    crew.press(f"1 x right ~burned enter z p {key} enter")
    assert crew.get("Vex harm") == harm


def test_the_guide_makes_a_xeno(crew):
    crew.do("set settings game scum")
    crew.press(
        "1 a ~Oru enter enter ~mys enter ~xeno enter ~cult enter ~Ombri enter ~leap:2 enter",
        "~sway + + + enter ~Keen_Eye enter ~faith enter ctrl+s enter",
    )
    asked = ("Oru attune", "Oru sway", "Oru feats", "Oru starting", "Oru vices")
    assert crew.get(*asked) == ["2", "2", "leap:2", "", "faith"]


def test_the_guide_makes_a_ship(table):
    table.do("set settings game scum")
    table.press(
        "2 a ~Kite enter ~cerb enter ~subtle enter ~comms + enter ~tracers enter ctrl+s enter"
    )
    assert table.get("Kite comms", "Kite reputation") == ["3", "subtle"]
    assert "Tracers" in table.get("Kite modules")


PICTURES = {
    "now": "0",
    "sheet": "1",
    "ship": "2",
    "ship roll": "2 r",
    "job": "8",
    "roll": "1 r d p h t",
    "resist": "1 z",
    "harm": "1 x right ~cracked_ribs",
    "fortune": "8 F +",
    "creation": "1 a ~Kit enter enter ~pilot enter enter enter + down +",
    "faction": "9 down down",
}


@pytest.mark.parametrize("name", PICTURES)
def test_view(snap_compare, demo, name):
    assert matches(snap_compare, demo, PICTURES[name])


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        pytest.param(["job skip", "downtime Vex train"], "8", id="checklist"),
        pytest.param(["job skip", "downtime Vex train"], "8 c p", id="activity"),
        pytest.param(["job start Salvage", "job engage --dice 4"], "8 ? ~end_job enter", id="end"),
        pytest.param(["job start Salvage", "job end --pay 2", "job skip"], "8 c l k", id="heat"),
        pytest.param([], "1 ? ~end-of enter 1 2 2", id="xp"),
        pytest.param(["job start Salvage", "job plan social a wake"], "8 c d", id="engagement"),
        pytest.param(
            ["set settings esoteric no", "legion assign Vex relay"], "9 tab tab end", id="legion"
        ),
        pytest.param(["set settings military no"], "9", id="cult"),
    ],
)
def test_view_of_the_story(snap_compare, story, lines, keys):
    table = story("scum")
    table.do(*lines, "note Later.")
    assert matches(snap_compare, table, keys)
