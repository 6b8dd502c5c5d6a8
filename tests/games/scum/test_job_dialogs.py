"""Each step of a job is asked in the game's words, with its usual answers on one key."""

import pytest

from tracker.games.scum.commands import COMMANDS
from tracker.language.forms import CommandForm


@pytest.fixture
def engaged(crew):
    crew.do("job start Heist", "job engage --dice 4")
    return crew


def test_no_form_is_headed_by_the_two_words_of_its_command(table):
    table.do("set settings game scum")
    names = [name for module in COMMANDS.values() for name in module if " " in name]
    headings = [CommandForm(table.saved.campaign, [name]).heading.lower() for name in names]
    assert set(headings) & set(names) == set()


@pytest.mark.parametrize(
    ("keys", "state", "ship", "vex"),
    [
        ("", "done", "10", "0"),
        ("right", "done", "12", "0"),
        ("3", "done", "7", "0"),
        ("e", "done", "4", "2"),
        ("f", "failed", "4", "0"),
    ],
)
def test_the_end_of_a_job_asks_its_pay_and_who_takes_it(engaged, keys, state, ship, vex):
    engaged.press(f"8 c {keys} enter")
    assert engaged.get("Heist state", "Wren cred", "Vex cred") == [state, ship, vex]


def test_a_job_ends_for_its_reward_unless_told_otherwise(engaged):
    engaged.do("set Heist reward 5")
    engaged.press("8 c enter")
    assert engaged.get("Wren cred") == "9"


def test_pay_that_is_left_for_later_is_the_checklists_first_step(engaged):
    engaged.press("8 c ~/later enter")
    assert engaged.get("Heist checklist").startswith("payoff")
    engaged.press("8 c left enter")
    assert engaged.get("Wren cred") == "8"


def test_going_without_upkeep_takes_a_called_out_die(ended):
    ended.do("job skip payoff")
    ended.press("8 c g 4 enter")
    assert ended.get("Wren unpaid", "Wren faults") == ["1", "1"]


def test_what_makes_heat_worse_is_on_a_key_each(ended):
    ended.do("job skip payoff", "job skip upkeep")
    ended.press("8 c q k p enter")
    assert ended.get("Rin heat") == "4"


def test_the_entanglement_takes_a_chain_of_called_out_dice(ended):
    ended.do("job skip payoff", "job skip upkeep", "job skip heat")
    ended.press("8 c ~6_3 enter")
    assert ended.get("Heist entanglement") == "Interrogation"


def test_a_step_with_nothing_to_ask_takes_one_key(ended):
    ended.do(*["job skip"] * 5)
    ended.press("8 c")
    assert ended.get("Heist checklist") == "xp"


def test_the_cursor_follows_the_next_step_so_that_enter_alone_walks_the_checklist(ended):
    ended.press("8", *["enter enter"] * 3, "s enter", "enter t enter")
    assert ended.get("Wren cred", "Rin heat", "Vex activities") == ["10", "2", "1"]


def test_after_the_engagement_the_cursor_is_on_the_crew(crew):
    crew.do("job start Heist", "job plan assault")
    crew.press("8 enter 4 enter", "r 5 enter")
    assert "Vex rolls helm" in crew.do("log -n 1")


def test_a_project_opens_on_a_new_one_before_anyone_elses_clock(resting):
    resting.do("clock add Alarm 4")
    assert "A new project" in resting.press("1 y p")


def test_gear_is_declared_with_its_weight(engaged):
    engaged.press("1 g ~rifle right enter")
    assert engaged.get("Vex gear") == "rifle:2"


@pytest.mark.parametrize("row", ["home", "down down", "end"])
def test_every_row_of_a_job_names_the_next_step_and_offers_no_roll_of_a_load(engaged, row):
    seen = engaged.press(f"8 {row}")
    assert "c next: end job" in seen
    assert "roll Loadout" not in seen


def test_a_project_is_started_by_its_first_activity(resting):
    resting.press("1 y p ~Hidden_lab enter")
    assert resting.get("lab size", "lab owner", "Vex activities") == ["8", "Vex", "1"]
    assert int(resting.get("lab filled")) > 0


def test_only_a_project_with_a_name_takes_a_size(resting):
    assert "needs a name" in resting.refused("downtime Vex project --size 6")
    assert "Only a project" in resting.refused("downtime Vex vice --size 6")


def test_a_project_rolls_the_skill_that_is_chosen(resting):
    resting.do("clock add Lab 8 --owner Vex")
    resting.press("1 y p down ~/sway enter")
    assert "Vex rolls sway" in resting.do("log -n 1")


def test_laying_low_opens_on_a_system_that_the_crew_is_not_in(resting):
    resting.do("set Rin heat 5", "place add Holt --game scum heat=3", "set Wren location Rin")
    resting.press("1 y l enter")
    assert resting.get("Rin heat", "Holt heat") == ["5", "1"]


@pytest.mark.parametrize(("stress", "activity"), [(0, "● Train"), (1, "● Vice")])
def test_a_vice_is_not_proposed_to_someone_with_no_stress(resting, stress, activity):
    resting.do(f"set Vex stress {stress}")
    assert activity in resting.press("1 y")
