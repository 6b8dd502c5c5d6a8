import pytest

from tests.test_manual import block_with
from tracker.core.registry import TITLES


def test_tension_is_off_until_it_is_set(table):
    assert table.get("settings tension") == "off"
    assert "set settings tension" in table.refused("scene start Ford --test")
    assert "set settings tension" in table.refused("scene wrap --tension up")
    table.do("set settings tension +1")
    assert table.get("settings tension") == "6"
    table.do("set settings tension off", "oracle --dice 51")
    assert table.get("settings tension", "roll outcome") == ["off", "no"]


@pytest.mark.parametrize("typed", ["0", "10", "+5", "high"])
def test_tension_runs_from_1_to_9(table, typed):
    table.refused(f"set settings tension {typed} --force")


@pytest.mark.parametrize(
    ("tension", "odds", "chance"),
    [
        (5, "even", 50),
        (7, "even", 60),
        (1, "likely", 55),
        (9, "very-likely", 99),
        (1, "very-unlikely", 1),
    ],
)
def test_each_step_of_tension_moves_the_oracle_five_points(table, tension, odds, chance):
    table.do(f"set settings tension {tension}")
    for face, said in ((chance, "yes"), (chance + 1, "no")):
        table.do(f"oracle Is it locked? --odds {odds} --dice {face}")
        assert table.get("roll outcome") == said
    chances = table.runner.odds(["oracle", "--odds", odds])
    yes = sum(each for said, each in chances.items() if said.startswith("yes"))
    assert yes == pytest.approx(chance / 100)


@pytest.mark.parametrize("game", ["none", *TITLES])
@pytest.mark.parametrize(
    ("face", "went"), [(8, "expected"), (0, "expected"), (7, "altered"), (6, "interrupted")]
)
def test_a_scene_is_tested_against_the_tension_in_any_game(table, game, face, went):
    table.do(f"set settings game {game}", "set settings tension 7")
    table.do(f"scene start Ford --test --dice {face}")
    prompts = [line.table for line in table.reply.entries[0].lines if line.table]
    assert table.get("roll outcome", "Ford state") == [went, "running"]
    assert len(prompts) == (went != "expected")


def test_a_scenes_end_asks_only_where_there_is_tension_or_an_open_thread(table):
    table.do("scene start One", "scene end")
    assert not table.reply.prompts
    for line in ("thread add Why", "set settings tension 5"):
        table.do(line, "scene start One", "scene end")
        assert [action.words for action in table.reply.prompts] == [["scene wrap"]]
        table.do("set Why status closed")


def test_one_entry_closes_and_opens_threads_and_moves_the_tension(table):
    table.do("set settings tension 8", "thread add Rope", "thread add Heir")
    table.do('scene wrap --closed rope --opened "Who, and why?" --opened Debt --tension up')
    asked = ("Rope status", "Heir status", "Who status", "Debt status", "settings tension")
    assert table.get(*asked) == ["closed", "open", "open", "open", "9"]
    table.do("scene wrap --tension up")
    assert table.get("settings tension") == "9"
    table.refused("scene wrap --closed Rope")
    table.refused("scene wrap")


def test_a_scene_is_tested_and_wrapped_by_keys(table):
    table.do("set settings tension 5", "thread add Rope")
    table.press("8 s ~Ford enter")
    assert table.get("roll outcome") in ("expected", "altered", "interrupted")
    table.press("8 s y", "~Rope enter ~Who,_and_why?;_Debt enter ~down enter")
    asked = ("Rope status", '"Who, and why?" status', "Debt status", "settings tension")
    assert table.get(*asked) == ["closed", "open", "open", "4"]


def test_the_manuals_example_runs(table):
    table.do(*block_with("docs/solo.md", "scene wrap"))
    assert table.get("settings tension") == "7"


def test_the_name_of_a_place_starts_a_scene_there(table):
    table.do("place add Dock", "scene start dock", "scene end", "scene start Dock")
    assert table.get("scene name", "scene place") == ["At Dock", "Dock"]
