import pytest

from tests.games.scum.replies import reminded


def test_new_harm_empties_the_healing_clock(crew):
    crew.do("harm Vex 2 burned", "set Vex healing 4", "harm Vex 1 cut")
    assert crew.get("Vex healing") == "0"


def test_treating_clears_the_named_harm_or_else_the_worst(crew):
    crew.do("harm Vex 1 cut", "harm Vex 2 burned", "harm Vex 1 dazed", "treat Vex daz", "treat Vex")
    assert crew.get("Vex harm") == "1 cut"


def test_level_four_kills_and_harm_that_rolls_up_may_only_maim(crew):
    crew.do(
        "harm Juno 4 spaced", "harm Vex 3 shot", "harm Vex 3 crushed leg", "crew fate Vex maimed"
    )
    assert crew.get("Juno status", "Vex status", "Vex losses") == ["dead", "active", "crushed leg"]
    assert "out of play" in crew.refused("roll Juno tend")


def test_harm_needs_a_level(crew):
    assert "level from 1 to 4" in crew.refused("harm Vex burned")


@pytest.mark.parametrize(
    ("level", "times", "harm"),
    [(1, 3, "2 x, 1 x, 1 x"), (2, 3, "3 x, 2 x, 2 x"), (3, 2, "4 x, 3 x")],
)
def test_each_level_has_its_slots(crew, level, times, harm):
    crew.do(*[f"harm Vex {level} x"] * (times - 1))
    assert "up from" not in crew.reply.told[0]
    assert f"up from {level}" in crew.do(f"harm Vex {level} x")
    assert crew.get("Vex harm") == harm


def test_the_healing_clock_has_six_segments_and_goes_with_the_last_harm(crew):
    crew.do("harm Vex 3 shot", "harm Vex 1 cut", "set Vex healing 5", "treat Vex cut")
    assert crew.get("Vex harm", "Vex healing") == ["3 shot", "5"]
    crew.do("set Vex healing +3")
    assert crew.get("Vex harm", "Vex healing") == ["", "0"]
    crew.do("harm Vex 1 cut", "set Vex healing 2", "treat Vex")
    assert crew.get("Vex healing") == "0"
    assert "no harm" in crew.refused("treat Vex")


@pytest.mark.parametrize(
    ("fate", "status", "kept"),
    [
        ("dead", "dead", "dead"),
        ("missing at sea", "away", "missing: at sea"),
        ("old-age", "retired", "old-age"),
    ],
)
def test_each_fate_has_its_status(crew, fate, status, kept):
    crew.do(f"crew fate Vex {fate}")
    assert crew.get("Vex status", "Vex fate") == [status, kept]


def test_the_dead_take_no_harm(crew):
    crew.do("harm Vex 4")
    assert crew.get("Vex fate") == "dead: hurt"
    assert "is dead" in crew.refused("harm Vex 1 cut")


def test_a_harm_that_names_someone_hidden_is_never_told_to_the_players(crew):
    crew.do(
        "npc add Moreau --hidden",
        "harm Vex 2 bitten by Moreau",
        "resist Vex prowess",
        "resist Vex --reduce",
        "roll Vex helm",
        "treat Vex",
    )
    assert "Moreau" not in crew.do("log --players")


def test_the_sixth_tick_heals(crew):
    crew.do("harm Vex 2 cut", "set Vex healing 6")
    assert crew.get("Vex harm") == ""


def test_avoiding_harm_tells_of_no_healing_if_none_was_lost(crew):
    assert "healing" not in crew.do("harm Vex 2 cut", "resist Vex armor --avoid")


def test_a_roll_recalls_level_two_harm_and_then_level_one(crew):
    crew.do(
        "harm Vex 1 cut", "harm Vex 2 burned", "harm Vex 3 shot", "roll Vex scrap --assist Juno"
    )
    assert [each.split(",")[0] for each in reminded(crew)] == ["Vex: burned", "Vex: cut"]


def test_only_fatal_harm_recalls_the_stasis_pods(crew):
    crew.do("set Wren modules +stasis pods", "harm Vex 3 shot")
    assert not reminded(crew)
    crew.do("harm Vex 3 crushed")
    assert reminded(crew)[0].startswith("Wren: Stasis Pods")
