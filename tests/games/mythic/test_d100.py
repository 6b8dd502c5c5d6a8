import pytest

from tracker.games.mythic.rules.d100 import (
    GRADES,
    UNANSWERED,
    Level,
    Roll,
    graded,
    levelled,
    stacked,
)


def test_every_grade_multiplies_or_adds():
    assert [graded(90, grade) for grade in GRADES[1:]] == [180, 135, 90, 60, 45, 18, 0]
    assert [graded(90, grade, flat=True) for grade in GRADES[1:]] == [130, 110, 90, 70, 50, 10, 0]


@pytest.mark.parametrize(
    ("grade", "penalties", "steps", "result"),
    [
        ("easy", [], -3, "very-easy"),
        ("easy", ["standard"], 0, "easy"),
        ("easy", ["hard", "formidable"], -1, "hard"),
        ("herculean", [], 3, "hopeless"),
        ("hopeless", [], -3, "hopeless"),
        ("automatic", ["hard"], 1, "automatic"),
    ],
)
def test_grades_stack_within_very_easy_and_hopeless(grade, penalties, steps, result):
    assert stacked(grade, penalties, steps) == result


def test_only_the_excess_over_100_comes_off_and_never_below_0():
    assert [levelled(100, 70), levelled(101, 70), levelled(70, 101)] == [
        (100, 70),
        (100, 69),
        (69, 100),
    ]
    assert [levelled(150, 20), levelled(20, 150)] == [(100, 0), (0, 100)]


def test_the_edges_of_each_level():
    rolls = [(100, 99), (101, 99), (100, 98), (100, 96), (100, 95), (3, 6), (61, 7), (61, 8)]
    levels = "fumble failure failure failure success failure critical success"
    assert [str(Roll(*each).level) for each in rolls] == levels.split()


def test_only_a_success_wins_or_earns_anything():
    assert UNANSWERED.level is Level.FAILURE
    assert not Roll(50, 30).beats(Roll(50, 30))
    assert not Roll(50, 70).beats(Roll(50, 60))
    assert not Roll(50, 70).ties(Roll(50, 70))
    assert Roll(50, 30).effects_over(Roll(50, 1)) == 0
