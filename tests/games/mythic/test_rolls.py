from collections import Counter

import pytest

from tests.games.mythic.probes import sheet_of, target_of
from tracker.games.mythic.rules.d100 import Roll, graded


def test_example_3_grades_scale_a_skill(table):
    table.do("set Jo sing 33")
    assert "7 against 66, a critical" in table.do("roll Jo sing --grade very-easy --dice 7")
    grades = ("easy", "hard", "formidable", "herculean")
    assert [graded(65, grade) for grade in grades] == [98, 44, 33, 13]
    assert [graded(65, grade, flat=True) for grade in grades] == [85, 45, 25, 0]


@pytest.mark.parametrize(
    ("skill", "face", "outcome"),
    [
        *[(60, 6, "critical"), (60, 7, "success"), (60, 61, "failure"), (60, 99, "fumble")],
        *[(110, 97, "failure"), (110, 99, "failure"), (110, 100, "fumble"), (3, 5, "success")],
    ],
)
def test_example_4_levels_of_success(table, skill, face, outcome):
    table.do(f"set Jo sing {skill}", f"roll Jo sing --dice {face}")
    assert table.get("roll outcome") == outcome


def test_example_5_the_higher_success_wins_and_excess_comes_off_both(table):
    table.do("set Jo sing 70", "set Rook sing 60", "contest Jo sing Rook --dice 55,58")
    assert table.get("roll result") == "Rook wins"
    said = table.do("set Jo sing 120", "set Rook sing 70", "contest Jo sing Rook --dice 55,58")
    assert "55 against 100" in said
    assert "58 against 50" in said


def test_example_6_the_difference_in_levels_is_special_effects():
    critical, success, failure, fumble = (Roll(50, face) for face in (1, 30, 70, 100))
    assert critical.effects_over(failure) == success.effects_over(fumble) == 2
    assert failure.effects_over(fumble) == 0


def test_example_7_a_passion_adds_a_fifth(table):
    table.do("set Jo sing 50", "passion Jo Pride 72")
    assert "against 65" in table.do("roll Jo sing --augment pride")


def test_a_tie_on_the_same_die_is_rolled_again(table):
    table.do("contest Jo combat Rook --dice 30,30,40,20")
    assert table.get("roll result") == "Jo wins"


def test_only_the_worst_penalty_counts_and_a_gift_then_eases_it(table):
    table.do("set Jo fatigue wearied")
    assert "formidable" in table.do("roll Jo athletics --grade hard")
    assert "against 40" in table.do("set Jo gifts enhanced-balance", "roll Jo athletics")


def test_a_professional_skill_must_be_learned(table):
    assert "not learned pilot" in table.refused("roll Jo pilot")
    assert "against 45" in table.do("set Jo pilot-flyer 45 --new", "roll Jo pilot")


def test_a_failure_has_one_retry_a_grade_harder(table):
    table.do("roll Jo athletics --dice 80")
    assert "against 40" in table.do("roll Jo athletics --retry --dice 80")
    assert "one retry" in table.refused("roll Jo athletics --retry")


def test_luck_changes_a_roll_once_and_comes_back_each_session(table):
    table.do("roll Jo athletics --dice 82", "luck Jo swap")
    assert table.get("roll total", "roll outcome", "Jo luck") == ["28", "success", "2"]
    assert "one Luck Point an action" in table.refused("luck Jo reroll")
    table.do("session start")
    assert table.get("Jo luck") == "3"


def test_a_load_is_shown_and_applied_only_if_the_table_says_so(table):
    table.do("item add crate --to Jo --size 23st")
    assert table.get("Jo enc") == "23"
    assert "against 60" in table.do("roll Jo athletics")
    assert "against 40" in table.do("set settings encumbrance yes", "roll Jo athletics")


def test_the_odds_are_those_of_the_roller(table):
    line = "roll Jo athletics --grade hard"
    said = (
        table.runner.rehearse(f"{line} --dice {face}".split()).told[0] for face in range(1, 101)
    )
    counts = Counter(each.split()[-1] for each in said)
    assert table.runner.odds(line.split()) == {level: n / 100 for level, n in counts.items()}


def test_equals_have_equal_odds_in_a_contest(table):
    table.do("set Jo combat 50")
    odds = table.runner.odds(["contest", "Jo", "combat", "Rook"])
    assert odds["Jo wins"] == odds["Rook wins"]
    assert odds["neither"] == 2500 / (10_000 - 50)


def test_luck_settles_a_contest_anew_for_either_side(table):
    assert "Rook wins" in table.do("contest Jo athletics Rook combat-style --dice 82,20")
    assert "Jo wins" in table.do("luck Jo swap")
    assert "Jo wins" in table.do("luck Rook reroll --dice 25")


@pytest.mark.parametrize(
    ("flags", "target"), [("perception", 40), ("perception --sight", 80), ("evade --sight", 60)]
)
def test_sharp_eyes_ease_only_perception_by_sight(duel, flags, target):
    duel.do("set Jo species ithorian", "set Jo gifts enhanced-sight", "set Jo perception 40")
    assert target_of(duel, f"roll Jo {flags}") == target


def test_senses_count_on_either_side_of_a_contest(duel):
    duel.do("set Jo species togruta", "set Jo gifts enhanced-sight", "set Jo perception 40")
    duel.do("set Foe stealth 60")
    for line in ("Jo perception Foe stealth", "Foe stealth Jo perception"):
        duel.do(f"contest {line} --sight --dice 10,20")
        assert [sheet_of(duel, name).last.roll.target for name in ("Jo", "Foe")] == [60, 30]


def test_a_skill_aids_by_the_setting_and_a_passion_always_by_a_fifth(duel):
    duel.do("set settings aid-divisor 10", "passion Jo Pride 50")
    aids = ("pride", "mind", "pilot")
    assert [target_of(duel, f"roll Jo evade --augment {aid}") for aid in aids] == [70, 66, 60]
    assert "itself" in duel.refused("roll Jo evade --augment evade")


def test_a_retry_is_only_for_the_skill_that_just_failed(duel):
    duel.do("roll Jo evade --dice 30")
    assert "one retry" in duel.refused("roll Jo evade --retry")
    duel.do("roll Jo evade --dice 90")
    assert "one retry" in duel.refused("roll Jo swim --retry")


def test_a_differential_contest_counts_effects_and_lets_a_tie_stand(duel):
    duel.do("contest Jo combat-style Foe --differential --dice 90,3")
    assert duel.get("roll result") == "Foe wins 2 Special Effects"
    duel.do("contest Jo combat-style Foe --differential --dice 30,30")
    assert duel.get("roll result") == "Neither wins"
    odds = duel.runner.odds(["contest", "Jo", "evade", "Foe", "--differential"])
    assert (odds["Jo wins"], odds["Foe wins"]) == (0.1632, 0.3632)


def test_the_last_luck_point_can_be_spent_and_a_forced_one_leaves_no_debt(duel):
    duel.do("set Jo luck 1", "luck Jo foe")
    assert "no Luck Point" in duel.refused("luck Jo foe")
    duel.do("luck Jo foe --force")
    assert sheet_of(duel, "Jo").luck == 0
