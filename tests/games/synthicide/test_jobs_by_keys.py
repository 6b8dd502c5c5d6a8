"""A job in the app, from its start to its pay, and what the crew does with that."""

import pytest

from tracker.games.synthicide.commands import COMMANDS
from tracker.language.forms import CommandForm


def test_no_form_is_headed_by_the_two_words_of_its_command(table):
    table.do("set settings game synthicide")
    names = [name for module in COMMANDS.values() for name in module if " " in name]
    headings = [CommandForm(table.saved.campaign, [name]).heading.lower() for name in names]
    assert set(headings) & set(names) == set()


def test_a_job_is_started_and_ended_on_the_scene_screen(game):
    game.do("job add Villa reward=60 risk=high")
    game.press("8 tab s", "s enter")
    assert game.get("Villa state", "crew money", "Marcu tp") == ["done", "60", "3"]


@pytest.mark.parametrize(
    ("keys", "crew", "marcu"), [("~40", "40", "12"), ("e", "0", "72"), ("f", "0", "12")]
)
def test_the_end_of_a_job_asks_its_pay_and_who_takes_it(game, keys, crew, marcu):
    game.do("job add Villa reward=60", "job start Villa")
    game.press(f"8 s {keys} enter")
    assert game.get("crew money", "Marcu money") == [crew, marcu]


def test_a_job_with_no_risk_offers_its_trait_points_to_the_whole_crew(game, odile):
    game.do("job start Villa", "job end")
    game.press("y h enter")
    assert game.get("Marcu tp", "Odile tp") == ["3", "3"]


@pytest.mark.parametrize("ending", [["set Villa risk low", "job end"], ["job end --failed"]])
def test_trait_points_are_not_offered_twice_or_for_a_failure(game, ending):
    game.do("job start Villa", *ending)
    assert "earn Trait Points" not in game.press("0")


@pytest.mark.parametrize(
    ("line", "crew", "marcu"),
    [
        ("buy Marcu day of rations", "100", "7"),
        ("buy Marcu week of rations", "70", "12"),
        ("treat Marcu medi-bot", "85", "12"),
    ],
)
def test_the_crews_purse_pays_what_a_character_cannot(game, line, crew, marcu):
    game.do("set crew money 100", "harm Marcu 9", line)
    assert game.get("crew money", "Marcu money") == [crew, marcu]


def test_the_crews_purse_does_not_pay_for_an_npc(game):
    game.do("set crew money 100", "harm Guard 9", "treat Guard medi-bot")
    assert game.get("crew money") == "100"


def test_a_groups_name_stands_for_each_of_it(game):
    game.do("npc add Ganger --count 3", "fight start ganger")
    assert game.get("scene enemies") == "Ganger 1, Ganger 2, Ganger 3"


def test_someones_own_name_comes_before_a_groups(game):
    game.do("npc add Guard --count 2", "fight start Guard")
    assert game.get("scene enemies") == "Guard"


def test_the_end_of_a_fight_offers_to_treat_the_worst_hurt(game, odile):
    game.do("fight start Guard", "harm Marcu 9", "harm Odile 3", "fight end")
    assert "Treat Marcu · 26/35 HP" in game.press("y")


def test_treating_is_found_by_the_word_heal(game):
    game.do("harm Marcu 9")
    game.press("1 ? ~heal enter 4 enter")
    assert game.get("Marcu hp") == "30"


def test_unspent_trait_points_are_on_the_sheet_unscrolled(game):
    game.do("mission high")
    assert "TP 3" in game.press("1")


def test_the_lists_for_learning_and_buying_say_what_each_gives(game):
    assert "Force Entry, Disable Alarms" in game.press("1 L")
    assert "7 days of food" in game.press("1 y")


def test_a_dialog_says_when_the_counters_are_too_few(fight):
    fight.do("set Marcu ac 1", "attack Marcu Guard --dice 1")
    assert "needs 2 AC, has 0" in fight.press("8 r")


def test_a_ships_columns_stay_side_by_side_in_the_smallest_window(demo):
    lines = demo.press("2", size=(60, 20)).splitlines()
    rows = {word: next(line for line in lines if word in line) for word in ("Debt", "Fuel price")}
    assert "Food" in rows["Debt"]
    assert "Price" in rows["Fuel price"]


def test_docking_is_told_in_words(game):
    game.do("ship add Tern")
    said = [game.do(f"set Tern docked {each}") for each in ("yes", "no")]
    assert said == ["Tern docks", "Tern leaves dock"]
