import pytest

from tests.games.hunt.reading import consequences, rolled


def test_gear_resists_an_attack_of_its_kind_unless_that_is_ignored(crew):
    crew.do("Oru gear kinetic shield", "npc add Sniper severity=2 attack=ranged", "npc add Aide")
    crew.do("roll Oru might --defend Sniper,Aide --dice 6")
    assert crew.get("Oru injury", "kinetic uses") == ["1", "4"]
    crew.do("Sniper ignores-shields 1", "roll Oru might --defend Sniper,Aide --dice 6")
    assert crew.get("Oru injury", "kinetic uses") == ["3", "4"]


@pytest.mark.parametrize(
    ("how", "left"),
    [("--attack melee", 4), ("--gear pistol", 3), ("--gear grenade", 3), ("--attack ranged", 3)],
)
def test_armor_meets_melee_and_blasts_and_shields_meet_guns(crew, how, left):
    crew.do("Oru gear pistol,grenade", "npc add Guard difficulty=5 threshold=1 armor=2 shields=1")
    crew.do(f"roll Oru might --ad 3 --against Guard {how} --dice 6,6,6,6")
    assert crew.get("Guard difficulty") == str(left)


def test_ideal_range_and_a_fitting_target_each_add_a_die(crew):
    crew.do("Oru gear shotgun", "enemy add marauder", "enemy add drone")
    assert rolled(crew, "roll Oru logic --gear shotgun --range reach --against Marauder") == 3
    assert rolled(crew, "roll Oru logic --gear shotgun --range far --against drone") == 1


def test_quick_draw_is_a_success_on_the_order_of_action(crew):
    crew.do("Oru gear pistol", "roll Oru might --reaction --gear pistol --dice 1")
    assert crew.get("roll successes") == "1"


def test_a_vehicle_multiplies_its_successes_against_smaller_things(crew):
    crew.do(
        "ship add Kite scale=3", "npc add Skiff difficulty=5", "npc add Hulk difficulty=5 scale=3"
    )
    crew.do("roll Kite might --against Skiff --dice 6", "roll Kite might --against Hulk --dice 6")
    assert crew.get("Skiff difficulty", "Hulk difficulty") == ["2", "4"]
    assert "no Motivation Dice" in crew.refused("roll Kite might --md 1")


@pytest.mark.parametrize(
    "terms", ["--defend 2 --difficulty 2", "--defend 2 --against Kon", "--defend 0", "--defend 101"]
)
def test_a_defence_takes_only_a_severity(crew, terms):
    crew.do("npc add Kon")
    assert "Severity" in crew.refused(f"roll Oru might {terms}")


@pytest.mark.parametrize(("dice", "outcome"), [("6,6", "success"), ("6,1", "failure")])
def test_the_order_of_action_is_against_the_enemys_difficulty_and_ties_win(crew, dice, outcome):
    crew.do("npc add Kon difficulty=2 armor=3 might=5")
    crew.do(f"roll Oru might --ad 1 --reaction --against Kon --dice {dice}")
    assert crew.get("roll outcome", "Kon difficulty") == [outcome, "2"]


@pytest.mark.parametrize(
    ("scene", "terms", "left", "suffered"),
    [
        ("--threshold 1 --severity 4", "--dice 6", "0", [4]),
        ("--threshold 1 --severity 4", "--threshold 0 --difficulty 2 --dice 6", "1", [4]),
        ("--difficulty 3/hunter", "--difficulty 2 --dice 6", "1", [2]),
        ("--threshold 1 --severity 4", "--reaction --dice 6", "1", []),
        ("--threshold 1 --severity 4", "--reaction --dice 1", "0", [1]),
        ("--threshold 1 --severity 4", "--against Mob --dice 6", "1", [2]),
    ],
)
def test_the_scene_gives_its_figures_to_an_action_with_no_target(
    crew, scene, terms, left, suffered
):
    crew.do("faction add Mob", f"scene start Dock {scene}", f"roll Oru might {terms}")
    assert (crew.get("roll successes"), consequences(crew, "Oru")) == (left, suffered)


@pytest.mark.parametrize(
    ("figures", "how", "left"),
    [
        ("armor=1 shields=1", "might --gear stungun", "2"),
        ("armor=0 shields=1", "might --gear stungun", "4"),
        ("armor=1 shields=2", "might --gear stungun --attack melee", "3"),
        ("armor=1 shields=2", "might", "4"),
        ("armor=1 shields=2", "coordination", "3"),
        ("armor=1 shields=2", "influence", "5"),
        ("armor=0 shields=2", "might --gear pistol --attack melee", "5"),
    ],
)
def test_protection_follows_the_weapon_or_else_the_skill(crew, figures, how, left):
    crew.do("Bel gear stungun,pistol", f"npc add Kon difficulty=9 {figures}")
    crew.do(f"roll Bel {how} --ad 4 --against Kon --dice 6,6,6,6,6")
    assert crew.get("roll successes") == left


def test_the_best_piercing_among_the_attackers_counts(crew):
    crew.do('item add plate --to Oru descriptors="resist 3 melee"', "npc add Aide attack=melee")
    crew.do("npc add Kon severity=4 attack=melee ignores-armor=2 ignores-shields=3")
    crew.do("roll Oru might --defend Aide,Kon --dice 6")
    assert crew.get("Oru injury") == "3"


@pytest.mark.parametrize("how", ["--against Vane", "--defend Vane"])
def test_the_obsessed_spend_md_against_their_quarry_and_nobody_else(crew, how):
    crew.do("npc add Vane difficulty=5", "npc add Kon", "let-loose Oru Vane")
    assert "Rule: Obsessed" in crew.refused(f"roll Oru might --md 1 {how.replace('Vane', 'Kon')}")
    crew.do(f"roll Oru might --md 1 {how}")
    assert crew.get("Oru md") == "4"


def test_an_enemy_that_is_overcome_is_no_target_and_the_scenes_own_is_meant_first(crew):
    crew.do(
        "npc add Guardian", "scene start Dock", "npc add Guardsman --enemy", "task add Guardrail"
    )
    crew.do("harm Guardsman 1", "roll Oru might --against Guard --dice 6")
    assert crew.get("Guardrail difficulty", "Guardian difficulty") == ["0", "1"]
    assert "overcome already" in crew.refused("roll Oru might --against Guardsman")


def test_the_defeated_still_defend(crew):
    crew.do("harm Oru 5", "roll Oru might --defend 2 --dice 6")
    assert crew.get("Oru injury") == "6"
