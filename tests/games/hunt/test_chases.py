import pytest

from tests.games.hunt.reading import consequences


@pytest.mark.parametrize(
    ("start", "legs", "ending"),
    [
        ("--legs 4,2,3", [4, 1, 4], "catch the quarry"),
        ("--legs 4,2,3", [3, 2, 4], "quarry escapes"),
        ("--legs 4,2,3", [0], "lost at once"),
        ("--legs 2,2", [2, 1], "level"),
        ("--legs 2,2", [2, 1, 3], "catch the quarry"),
        ("--legs 1 --fleeing", [1], "get away"),
        ("--legs 2 --wins 2 --losses 3", [2, 1, 3], "catch the quarry"),
        ("--legs 2 --wins 2 --in-a-row", [2, 1, 3], "Leg 4 is Difficulty 2"),
        ("--legs 2 --wins 2 --in-a-row", [2, 1, 1], "quarry escapes"),
    ],
)
def test_a_chase_is_decided_by_its_legs(crew, start, legs, ending):
    assert ending in crew.do(f"chase start {start}", *(f"chase leg {each}" for each in legs))


def test_a_leg_pools_successes_until_everyone_has_rolled_or_assisted(crew):
    crew.do("chase start --legs 2,2,2", "chase roll Oru might --dice 6")
    assert "on this leg" in crew.refused("chase roll Oru might")
    assert "Leg 1 is won" in crew.do("chase roll Bel might --dice 6")
    assert "Leg 2 is lost" in crew.do("Oru md 0", "chase roll Oru might --assist Bel --dice 6,1")


def test_hunters_who_flee_and_fail_are_caught_and_lose_no_trail(crew):
    said = crew.do("chase start --legs 2 --fleeing", "chase leg 0")
    assert "are caught" in said
    assert "trail" not in said


def test_a_hunter_alone_on_a_prong_drops_out_with_no_successes(crew):
    assert "drops out" in crew.do(
        "chase start --legs 1,1,1", "chase roll Oru might --alone --dice 1"
    )
    assert crew.get("chase difficulty") == "2"
    assert "dropped out" in crew.refused("chase roll Oru might")


@pytest.mark.parametrize(
    ("line", "suffered"),
    [
        ("chase roll Oru might --dice 1", [1]),
        ("chase roll Oru might --threshold 1 --dice 6", [1]),
        ("chase roll Oru might --alone --dice 1", [1]),
        ("chase leg 0 --alone Oru", [1]),
        ("chase roll Oru might --dice 6", []),
        ("chase leg 1 --alone Oru", []),
    ],
)
def test_no_successes_in_a_chase_are_a_consequence_of_severity_one(crew, line, suffered):
    crew.do("scene start Roofs --difficulty 9 --severity 4", "chase start --legs 3,3", line)
    assert consequences(crew, "Oru") == suffered


@pytest.mark.parametrize(("die", "pooled", "suffered"), [(6, "1", []), (1, "0", [2])])
def test_the_first_to_roll_may_press_and_the_leg_goes_on(crew, die, pooled, suffered):
    crew.do("chase start --legs 3,3", "chase roll Oru might --dice 1", f"press Oru 1 --dice {die}")
    assert crew.get("chase leg", "chase pooled") == ["1", pooled]
    assert consequences(crew, "Oru") == suffered


def test_the_last_to_roll_who_presses_and_still_falls_short_takes_a_consequence(crew):
    crew.do(
        "chase start --legs 4,4", "chase roll Bel might --dice 6", "chase roll Oru might --dice 6"
    )
    crew.do("press Oru 1 --dice 6")
    assert (crew.get("chase difficulty"), consequences(crew, "Oru")) == ("5", [1])


def test_a_roll_that_the_leg_did_not_need_can_be_pressed(crew):
    crew.do(
        "chase start --legs 1,4", "chase roll Bel might --dice 6", "chase roll Oru might --dice 1"
    )
    crew.do("press Oru 1 --dice 6")
    assert (crew.get("chase leg", "chase pooled"), consequences(crew, "Oru")) == (["2", "0"], [])


def test_a_chase_takes_up_the_scenes_quarry_but_reveals_no_hidden_one(crew):
    crew.do("hunt add Vane --hidden", "scene start Dock --hunt Vane", "chase start")
    assert crew.get("Vane hidden", "chase hunt") == ["yes", ""]
    crew.do("chase end won", "reveal Vane", "chase start")
    assert crew.get("chase hunt") == "Vane"
