import json
from collections import Counter
from itertools import product

import pytest

from tracker.core.campaign import Campaign
from tracker.core.dice import Dice
from tracker.games.scum.rules import pools


def every_roll(size):
    campaign = Campaign.begin()
    for faces in product(range(1, 7), repeat=size if size > 0 else 2):
        campaign.dice = Dice(faces)
        yield pools.roll(campaign, size)


@pytest.mark.parametrize("sizes", [[-1], [0], [1], [2], [4], [0, 1], [2, 2]])
def test_the_odds_are_what_the_roller_gives_over_every_throw(sizes):
    throws = product(*map(every_roll, sizes))
    seen = Counter(max(rolled, key=lambda each: each.band).outcome for rolled in throws)
    assert pools.best_of(sizes) == pytest.approx(
        {o: seen[o] / seen.total() for o in pools.OUTCOMES}
    )


def test_odds_count_every_bonus_die(crew):
    odds = crew.runner.odds(["roll", "Vex", "helm", "--push", "--gambit"])
    assert odds["bad"] == pytest.approx(1 / 16)
    assert crew.runner.odds(["resist", "Vex", "prowess"])["-1 stress"] == pytest.approx(1 / 36)


@pytest.mark.parametrize(
    ("terms", "progress", "danger"),
    [
        ("--dice 1,3", "0", "2"),
        ("--position controlled --effect limited --dice 4,1", "1", "1"),
        ("--position desperate --push-effect --dice 5,1", "3", "3"),
        ("--dice 6,6", "3", "0"),
        ("--effect great --dice 6,6", "5", "0"),
    ],
)
def test_effect_ticks_progress_and_position_ticks_danger(crew, terms, progress, danger):
    crew.do(
        "clock add Door 8",
        "clock add Alarm 8",
        f"roll Vex helm --clock Door --danger Alarm {terms}",
    )
    assert crew.get("Door filled", "Alarm filled") == [progress, danger]


def test_harm_that_hinders_costs_effect_and_a_die(crew):
    crew.do("harm Vex 1 cut", "harm Vex 2 burned")
    assert "1d: 6, a full success with limited effect" in crew.do("roll Vex helm --hurt --dice 6")


def test_severe_harm_needs_help_or_a_push(crew):
    crew.do("harm Vex 3 shot")
    assert "severe harm" in crew.refused("roll Vex helm")
    crew.do("roll Vex helm --push-through")
    assert crew.get("Vex stress") == "2"


def test_a_setup_that_succeeds_betters_the_followers_next_roll_only(crew):
    crew.do("roll Vex helm --setup Juno --dice 1,1")
    assert crew.get("Juno opening") == ""
    crew.do("roll Vex helm --setup Juno --setup-position --dice 4,1")
    assert "controlled" in crew.do("roll Juno tend")
    assert "risky" in crew.do("roll Juno tend")


def test_a_gambit_must_be_there_to_spend(crew):
    crew.do("set Wren gambits 0")
    assert "Rule: gambits" in crew.refused("roll Vex helm --gambit")


def test_the_way_pays_for_a_push_with_a_gambit(crew):
    crew.do("crew add Oru --game scum playbook=mystic", "roll Oru attune --push --way --dice 1,1,1")
    assert crew.get("Oru stress", "Wren gambits") == ["0", "1"]
    assert "The Way" in crew.refused("roll Vex helm --push --way")


def test_forged_in_fire_adds_a_die_to_resistance(crew):
    assert "3d" in crew.do('ability Vex "Forged in Fire"', "resist Vex prowess --protect Juno")


def test_any_rating_rolls_for_fortune(crew):
    crew.do("faction add Ring --game scum tier=3", "roll Ring tier --dice 6,6,1")
    assert crew.get("roll result", "roll outcome") == ["great", "critical"]
    assert "limited" in crew.do("fortune --dice 4")
    assert "good" in crew.do("gather Vex rig --dice 6")
    assert "action roll" in crew.refused("roll Ring tier --push")


def test_a_flashback_to_an_activity_costs_a_cred_as_well(crew):
    crew.do("flashback Vex 2 hired a skiff --activity")
    assert crew.get("Vex stress", "Wren cred") == ["2", "3"]


def test_a_hidden_npc_called_fortune_hides_no_fortune_roll(table):
    table.do("set settings game scum", "npc add Fortune --hidden", "fortune 2 --dice 3,5")
    (entry,) = json.loads(table.do("log --players --json -n 1"))
    assert entry["number"] == 3
    roll = table.saved.journal[3].lines[0].roll
    assert (roll.dice, roll.faces, roll.outcome) == ("2d6", [3, 5], "partial")
