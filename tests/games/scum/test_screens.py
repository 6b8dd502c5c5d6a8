import pytest

from tests.ui.pictures import matches


def test_a_job_and_its_whole_downtime_are_played_by_keys_and_outlast_quitting(crew):
    crew.press(
        "8 tab s ~Heist enter",
        "c ~assault enter ~the_front_door enter c enter",
        "down down r ~helm tab tab tab space enter x ~2_burned enter",
        "c enter c ~standard enter c enter c ~loud enter ~Rin enter s",
        "c c ~recover enter enter c ~train enter enter q",
    )
    assert crew.get("Heist checklist", "Vex activities") == ["activities, factions, xp", "0"]
    training = "c ~train enter enter c ~train enter ~resolve enter"
    assert "After Heist" in crew.press("8", training, training, "c c enter")
    crew.press("8", *["c ~1 enter enter enter"] * 3, "c ~2 enter enter enter enter")
    asked = (
        "Heist checklist",
        "Heist plan",
        "Vex stress",
        "Rin heat",
        "Wren cred",
        "Ketch xp",
        "Wren xp",
    )
    assert crew.get(*asked) == ["", "assault", "2", "4", "10", "2", "2"]


def test_the_scene_screen_adds_a_clock_that_the_job_owns(crew):
    crew.do("job start Run")
    crew.press("8 tab tab a ~Door enter ~4 enter")
    assert crew.get("Door owner") == "Run"


def test_the_roll_form_starts_at_the_engagements_position(crew):
    crew.do("job start Run", "job engage --dice 2")
    assert "desperate" in crew.press("1 r")


@pytest.mark.parametrize(
    ("answers", "harm"), [("y n", "1 burned"), ("n y", ""), ("n n", "2 burned")]
)
def test_the_app_asks_what_a_resistance_does(crew, answers, harm):
    crew.press("1 x ~2_burned enter z ~prowess enter", *answers.split())
    assert crew.get("Vex harm") == harm


def test_the_creation_form_makes_a_xeno(crew):
    crew.do("set settings game scum")
    crew.press(
        "1 a ~Oru enter ~mys enter ~xeno enter ~cult enter ~hack,sway,sway,scrap enter",
        "~Keen_Eye enter ~faith enter enter enter ~Ombri enter ~leap:2 enter enter",
    )
    assert crew.get("Oru attune", "Oru sway", "Oru feats", "Oru starting") == [
        "2",
        "2",
        "leap:2",
        "",
    ]


@pytest.mark.parametrize(
    ("lines", "keys"),
    [
        pytest.param([], "1 down", id="sheet"),
        pytest.param([], "2", id="ship"),
        pytest.param([], "1 r ~helm tab tab tab space", id="roll"),
        pytest.param(["job skip", "downtime Vex train"], "8", id="checklist"),
        pytest.param(
            ["job start Salvage", "job plan social a wake", "declare Vex flask"], "8", id="job"
        ),
        pytest.param(
            ["set settings esoteric no", "legion assign Vex relay"], "9 tab tab end", id="legion"
        ),
        pytest.param(["set settings military no"], "9", id="cult"),
    ],
)
def test_the_games_views_look_as_they_did(snap_compare, story, lines, keys):
    table = story("scum")
    for line in lines:
        table.do(line)
    assert matches(snap_compare, table, keys)
