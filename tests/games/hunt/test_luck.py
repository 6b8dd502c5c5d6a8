import pytest

from tests.games.hunt.reading import consequences, injuries


def test_pressing_your_luck_to_a_success_takes_the_consequence_back(crew):
    crew.do("scene start Dock --difficulty 9", "roll Oru might --difficulty 2 --dice 6")
    assert "taken back" in crew.do("press Oru 2 --dice 4,1")
    assert crew.get("roll outcome", "Oru md", "scene difficulty") == ["success", "3", "7"]


def test_pressing_your_luck_in_vain_is_one_severity_worse_and_final(crew):
    crew.do("roll Oru might --difficulty 2 --dice 1")
    assert "consequence of Severity 3" in crew.do("press Oru 1 --dice 1")
    assert "no failure" in crew.refused("press Oru 1")


def test_pressing_a_defence_replaces_its_injury_and_leaves_older_ones(crew):
    crew.do("harm Oru 1 cut", "roll Oru might --defend 2 --dice 1", "press Oru 2 --dice 6,6")
    assert crew.get("Oru injury") == "1"


@pytest.mark.parametrize(("roll", "told"), [("mend Oru", "is treated"), ("endure", "ignores cut")])
def test_a_failed_roll_on_an_injury_has_a_consequence_and_can_be_pressed(crew, roll, told):
    assert "Severity 2" in crew.do("harm Bel 1", "harm Oru 2 cut", f"injury {roll} Oru --dice 6")
    assert told in crew.do("press Oru 1 --dice 6")


def test_luck_cannot_be_pressed_on_an_injury_that_is_gone(crew):
    crew.do("Oru gear pistol", "harm Oru 2 cut", "injury endure Oru --dice 6")
    crew.do("gear sacrifice Oru pistol --cancel cut")
    assert "no failure" in crew.refused("press Oru 1")


@pytest.mark.parametrize(
    ("first", "more", "told"),
    [(6, "6,1", "Dex owes Oru"), (1, "6,6", "Dex owes Oru"), (1, "6,1", "Oru owes Dex")],
)
def test_pressing_a_roll_for_a_favour_rewrites_the_ledger(crew, first, more, told):
    crew.do(f"favour roll Oru Dex --dice {first}")
    assert told in crew.do(f"press Oru 2 --dice {more}")
    assert crew.get("favours open") == "1"
    assert "grudge" not in crew.do("show favours").lower()


def test_a_softening_pressed_to_a_success_takes_back_the_grudge_but_not_the_debt(crew):
    crew.do("favour add Oru owes Dex minor", *["favour refuse Oru Dex"] * 2)
    assert "grudge" in crew.do("favour soften Oru Dex --dice 1")
    assert "Taken back" in crew.do("press Oru 1 --dice 6")
    assert crew.get("favours open") == "4"
    assert "refusal 3" in crew.do("favour refuse Oru Dex")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("press Oru 1 --dice 6", ["Leg 1 is won"]),
        ("press Oru 1 --dice 1", ["Leg 1 is lost", "consequence of Severity 2"]),
        ("chase leg", ["Leg 1 is lost"]),
    ],
)
def test_a_leg_that_falls_short_waits_for_its_last_roller_to_press(crew, line, told):
    crew.do(
        "chase start --legs 2,2", "chase roll Bel might --dice 6", "chase roll Oru might --dice 1"
    )
    assert "`chase leg` settles it" in crew.refused("chase roll Bel might")
    said = crew.do(line)
    assert all(each in said for each in told)
    assert "no failure" in crew.refused("press Oru 1")


def test_a_short_task_pressed_to_a_success_wears_its_target_by_every_success(crew):
    crew.do("scene start Dock --difficulty 9", "npc add Sly difficulty=5")
    crew.do("roll Oru logic --against Sly --difficulty 3 --ad 1 --dice 6,6", "press Oru 1 --dice 6")
    assert crew.get("Sly difficulty", "scene difficulty") == ["2", "6"]


@pytest.mark.parametrize(("die", "uses", "hurt"), [("6,6", "5", []), ("1,1", "4", [2])])
def test_a_shield_is_spent_once_and_not_at_all_if_luck_turns_the_hit(crew, die, uses, hurt):
    crew.do("Oru gear kinetic shield", "roll Oru might --defend 3 --attack ranged --dice 6")
    crew.do(f"press Oru 2 --dice {die}")
    assert (crew.get("kinetic uses"), injuries(crew, "Oru")) == (uses, hurt)


def test_a_defence_pressed_to_no_successes_worsens_only_its_consequence(crew):
    crew.do("roll Oru might --defend 2 --dice 1", "press Oru 1 --dice 1")
    assert (injuries(crew, "Oru"), consequences(crew, "Oru")) == ([2], [3])


def test_pressing_remembers_that_the_roll_was_about_an_obsession(crew):
    crew.do("let-loose Oru Vane", "roll Oru might --obsession --dice 1", "press Oru 1 --dice 6")
    assert crew.get("Oru md") == "4"


def test_a_worse_reroll_gives_the_scene_its_difficulty_back_and_can_be_pressed(crew):
    crew.do(
        "faction add Lodge player=yes md=3 maneuvers=competence", "scene start Raid --difficulty 9"
    )
    crew.do("roll Lodge might --ad 1 --difficulty 3 --dice 6,6", "consequence Lodge 1 fined")
    crew.do("maneuver Lodge competence --dice 6,1")
    assert (crew.get("scene difficulty"), consequences(crew, "Lodge")) == ("8", [1, 3])
    crew.do("press Lodge 2 --dice 6,6")
    assert (crew.get("scene difficulty"), consequences(crew, "Lodge")) == ("6", [1])
