import json

from tests.games.scum.replies import reminded


def test_any_rating_rolls_for_fortune(crew):
    crew.do("faction add Ring --game scum tier=3", "roll Ring tier --dice 6,6,1")
    assert crew.get("roll result", "roll outcome") == ["great", "critical"]
    assert "limited" in crew.do("fortune --dice 4")
    assert "good" in crew.do("gather Vex rig --dice 6")
    assert "action roll" in crew.refused("roll Ring tier --push")


def test_a_hidden_npc_called_fortune_hides_no_fortune_roll(table):
    table.do("set settings game scum", "npc add Fortune --hidden", "fortune 2 --dice 3,5")
    (entry,) = json.loads(table.do("log --players --json -n 1"))
    assert entry["number"] == 3
    roll = table.saved.journal[3].lines[0].roll
    assert (roll.dice, roll.faces, roll.outcome) == ("2d6", [3, 5], "partial")


def test_a_rating_takes_a_bonus_and_ticks_a_clock(crew):
    crew.do(
        "clock add Door 8", "roll Wren hull --position risky --bonus 1 --clock Door --dice 1,1,4"
    )
    assert crew.get("Door filled") == "2"


def test_gathering_reminds_the_gm_of_harm(crew):
    crew.do("harm Vex 2 burned", "gather Vex study")
    assert reminded(crew)[0].startswith("Vex: burned")
