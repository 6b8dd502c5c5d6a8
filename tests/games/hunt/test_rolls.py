from itertools import product

import pytest

from tracker.language import lines


def rolled(table, line):
    """How many dice a roll takes."""
    table.do(line)
    return len(table.get("roll dice").split(","))


def test_species_talents_gear_assists_and_the_situation_each_add_dice(crew):
    crew.do('Oru talents "sneaking +2, poker"', 'item add cloak --to Oru descriptors="+1 stealth"')
    assert rolled(crew, "roll Oru stealth") == 2
    line = "roll Oru stealth --talent sneak --gear cloak --assist Bel --ad 1"
    assert rolled(crew, line) == 7


def test_socialization_doubles_an_assist_given_or_received(crew):
    crew.do("Bel maneuvers socialization")
    assert rolled(crew, "roll Oru might --assist Bel") == 3
    assert rolled(crew, "roll Bel might --assist Oru") == 3


def test_a_fitted_chassis_adds_its_dice_unasked(crew):
    crew.do("Bel species yantiram", "chassis Bel assassin")
    assert rolled(crew, "roll Bel stealth") == 2
    crew.do("chassis Bel zero-gee")
    assert (rolled(crew, "roll Bel stealth"), crew.get("time hour")) == (1, "2")
    assert "Rule: chassis" in crew.refused("chassis Oru combat")


def test_md_past_the_tenth_die_are_dropped_and_not_charged(crew):
    assert rolled(crew, "roll Oru might --ad 7 --md 5") == 10
    assert crew.get("Oru md") == "3"


def test_automatic_md_are_successes_and_are_not_rolled(crew):
    crew.do("roll Oru might --md 2 --maneuver resolve --dice 1")
    assert crew.get("roll successes", "Oru md") == ["2", "3"]


def test_independence_returns_the_md_that_succeed(crew):
    crew.do("Bel maneuvers independence", "roll Bel might --md 3 --maneuver indep --dice 6,6,1,5")
    assert crew.get("Bel md") == "4"


@pytest.mark.parametrize(
    ("before", "line", "rule"),
    [
        ("Oru md 2", "roll Oru might --md 3", "Motivation Dice"),
        ("Oru md 9", "roll Oru might --md 6", "the cap on MD"),
        ("Oru md 5", "roll Oru might --maneuver order", "maneuvers"),
        ("harm Oru 5", "roll Oru might", "Defeated"),
        ("harm Bel 5", "roll Oru might --assist Bel", "Defeated"),
        ("let-loose Oru Vane", "roll Oru might --md 1", "Obsessed"),
    ],
)
def test_a_roll_against_the_rules_is_refused_and_can_be_forced(crew, before, line, rule):
    crew.do(before)
    assert f"Rule: {rule}" in crew.refused(line)
    assert f"Ruling: overrules {rule}" in crew.do(f"{line} --force")


def test_an_injury_hinders_the_skills_it_names_and_any_roll_that_names_it(crew):
    crew.do("harm Oru 1 limp --hinders might", "harm Oru 1 daze --effect rank")
    crew.do("roll Oru might --ad 2 --dice 6,5,4")
    assert crew.get("roll successes") == "2"
    crew.do("roll Oru might --ad 2 --injury daze --dice 6,5,4")
    assert crew.get("roll successes") == "1"


def test_a_failed_short_task_costs_a_consequence_or_injury_of_its_severity(crew):
    assert "consequence of Severity 3" in crew.do("roll Oru might --difficulty 3 --dice 6")
    crew.do("roll Oru might --difficulty 3 --severity 2 --injures --dice 6")
    assert crew.get("Oru injury") == "2"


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


def test_a_grenade_that_goes_wrong_hurts_its_user_and_offers_collateral_damage(crew):
    crew.do("Oru gear grenade", "roll Oru might --gear grenade --difficulty 2 --dice 1")
    assert [offer.words for offer in crew.reply.prompts] == [["collateral", "Oru"]]
    assert crew.get("Oru injury", "Oru gear") == ["2", ""]


def test_stun_costs_a_turn_and_an_emp_switches_gear_off_for_the_scene(crew):
    crew.do("Oru gear stungun", "scene start Dock", "enemy add marauder")
    crew.do("roll Oru might --gear stungun --against Marauder --dice 6")
    assert crew.get("Marauder difficulty", "scene acted") == ["2", "Marauder"]
    crew.do("roll Oru might --defend 3 --attack emp --dice 6")
    assert crew.get("Oru injury", "stungun state") == ["0", "switched off"]
    crew.do("scene end")
    assert crew.get("stungun state") == "ready"


def test_quick_draw_is_a_success_on_the_order_of_action(crew):
    crew.do("Oru gear pistol", "roll Oru might --reaction --gear pistol --dice 1")
    assert crew.get("roll successes") == "1"


def test_sacrificed_gear_cancels_an_injury_and_is_unusable_until_repaired(crew):
    crew.do("Oru gear armor", "harm Oru 4 burn", "gear sacrifice Oru armor")
    assert crew.get("Oru injury") == "0"
    assert "is sacrificed" in crew.refused("roll Oru resistance --gear armor")
    crew.do("gear repair Oru armor")
    assert rolled(crew, "roll Oru resistance --gear armor") == 2


def test_a_vehicle_multiplies_its_successes_against_smaller_things(crew):
    crew.do(
        "ship add Kite scale=3", "npc add Skiff difficulty=5", "npc add Hulk difficulty=5 scale=3"
    )
    crew.do("roll Kite might --against Skiff --dice 6", "roll Kite might --against Hulk --dice 6")
    assert crew.get("Skiff difficulty", "Hulk difficulty") == ["2", "4"]
    assert "no Motivation Dice" in crew.refused("roll Kite might --md 1")


def test_a_player_faction_gains_dice_for_its_scale_and_rerolls_with_competence(crew):
    crew.do("faction add Lodge player=yes scale=4 md=2 maneuvers=competence", "faction add Mob")
    crew.do("roll Lodge might --against Mob --dice 1,1,1")
    crew.do("maneuver Lodge competence --dice 6,6,1")
    assert crew.get("roll outcome", "Lodge md") == ["success", "1"]
    assert "Only players roll" in crew.refused("roll Mob might")


def test_a_favour_called_in_on_a_roll_gives_its_dice_and_is_spent(crew):
    crew.do("favour add Dex owes crew moderate")
    assert rolled(crew, "roll Oru might --favour Dex") == 3
    assert crew.get("favours open") == "0"


@pytest.mark.parametrize(
    ("dice", "ledger"),
    [("6,6", ["1", "0", "0"]), ("6,1", ["0", "1", "0"]), ("1,1", ["0", "0", "1"])],
)
def test_a_roll_for_a_favour_writes_to_the_ledger_once_a_session(crew, dice, ledger):
    crew.do(f"favour roll Oru Dex --ad 1 --dice {dice}")
    assert crew.get("favours owed", "favours owing", "Dex grudges") == ledger
    assert "this session" in crew.refused("favour roll Oru Dex")
    assert "for a favour" in crew.do("session start", "favour roll Oru Dex")


def test_softening_spares_a_refusal_and_is_harder_each_time(crew):
    crew.do("favour add Oru owes Dex minor")
    assert "(softened)" in crew.do("favour soften Oru Dex --dice 6")
    assert "(refusal 1)" in crew.do("favour soften Oru Dex --dice 6")
    assert crew.get("favours open") == "3"


@pytest.mark.parametrize(
    ("before", "line", "dice"),
    [
        ("Oru md 5", "roll Oru might --ad 1 --difficulty 2", 2),
        ("Oru md 5", "roll Oru stealth --md 1 --maneuver honor --threshold 2", 2),
        ("roll Oru might --difficulty 2 --dice 6", "press Oru 2", 2),
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(crew, before, line, dice):
    crew.do(before)
    falls = [",".join(faces) for faces in product("123456", repeat=dice)]
    told = (crew.runner.rehearse(lines.split(f"{line} --dice {fall}")).told for fall in falls)
    wins = sum(not any("takes a consequence" in each for each in said) for said in told)
    assert crew.runner.odds(lines.split(line))["success"] == pytest.approx(wins / len(falls))


def test_the_odds_of_a_defence_are_by_injury(crew):
    odds = crew.runner.odds(lines.split("roll Oru might --ad 1 --defend 2"))
    assert odds == {"unhurt": 0.25, "injury 1": 0.5, "injury 2": 0.25}
