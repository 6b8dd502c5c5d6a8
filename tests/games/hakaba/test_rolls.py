import pytest


def test_a_hard_task_counts_time_gear_and_skill(tam):
    assert "no roll" in tam.do("roll Tam riding --hard both")
    assert tam.get("roll outcome") == "pass"
    assert "100.0%" in tam.do("odds Tam riding --hard both")
    assert "3, a fail" in tam.do("roll Tam riding --hard gear --dice 3")
    assert "4, a pass" in tam.do("roll Tam surgery --hard both --dice 4")
    assert "has 1 of time, gear and skill" in tam.refused("roll Tam surgery --hard time")


def test_dice_after_a_heros_name_are_rolled(road):
    assert "Tam rolls 2d6+1: 3 4 → 8" in road.do("roll Tam 2d6+1 --dice 3,4")


@pytest.mark.parametrize(("face", "outcome"), [(3, "fail"), (4, "pass")])
def test_a_roll_passes_on_four_whatever_the_advantage(tam, face, outcome):
    for flag in ("", "--advantage", "--disadvantage"):
        tam.do(f"roll Tam {flag} --dice {face}")
        assert tam.get("roll total", "roll outcome") == [str(face), outcome]


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        ("roll Tam haggling", "a pass, with advantage"),
        ("roll Tam rid", "a pass, with advantage"),
        ("roll Tam riding --hard time", "a pass, with advantage"),
        ("roll Tam swimming", "a pass"),
        ("roll Tam ha", "a pass"),
        ("roll Tam riding --disadvantage", "a pass"),
        ("roll Tam ha --disadvantage", "a pass, at a disadvantage"),
        ("attack Tam", "a pass"),
        ("attack Tam --advantage", "a pass, with advantage"),
        ("attack Tam --disadvantage", "a pass, at a disadvantage"),
        ("attack Tam --advantage --far", "a pass"),
    ],
)
def test_advantages_and_disadvantages_cancel(tam, line, ending):
    assert tam.do(f"{line} --dice 4").endswith(ending)


def test_being_over_a_slot_limit_is_a_disadvantage(tam):
    tam.do("item add rope --to Tam --count 10")
    assert tam.do("roll Tam ha --dice 4").endswith("at a disadvantage")
    assert tam.do("roll Tam riding --dice 4").endswith("a pass")


@pytest.mark.parametrize("rank", ["expert", "master"])
@pytest.mark.parametrize("means", ["gear", "neither"])
def test_an_expert_passes_any_hard_task_and_ignores_a_typed_die(tam, rank, means):
    tam.do(f"set Tam rank.riding {rank}")
    assert "die is ignored" in tam.do(f"roll Tam riding --hard {means} --dice 2")
    assert tam.get("roll outcome", "roll dice", "roll total") == ["pass", "", "0"]
    assert "ignored" not in tam.do(f"roll Tam riding --hard {means}")
    assert tam.runner.odds(["roll", "Tam", "riding", "--hard", means]) == {"pass": 1}


def test_an_expert_still_rolls_for_what_is_not_a_hard_task_of_that_skill(tam):
    tam.do("learn Tam skill riding", "roll Tam riding --dice 2")
    assert tam.get("roll outcome") == "fail"
    tam.do("roll Tam haggling --hard time --dice 2")
    assert tam.get("roll outcome") == "fail"
    assert "hard tasks" in tam.refused("roll Tam haggling --hard neither")


def test_a_hero_who_is_out_of_action_may_only_save(tam):
    tam.do("harm Tam 2", "roll Tam ha --dice 5")
    assert tam.get("roll outcome") == "pass"
    assert "Rule: Life" in tam.refused("roll Tam riding")


def test_a_near_miss_of_a_skill_is_pointed_out(tam):
    assert "but has riding" in tam.do("roll Tam ridng")
    assert "apart from riding" in tam.do("learn Tam skill ridng")
