"""The rules' worked examples, by number."""

import pytest


@pytest.mark.parametrize(
    ("roll", "outcome"),
    [
        ("helm --bonus 1 --dice 2,5,3", "partial"),
        ("helm --bonus 1 --dice 6,6,1", "critical"),
        ("sway --dice 6,6", "full"),
        ("sway --bonus -1 --dice 6,2", "bad"),
    ],
)
def test_1_a_pool_keeps_its_highest_die_and_an_empty_one_the_lower_of_two(crew, roll, outcome):
    crew.do(f"roll Vex {roll}")
    assert crew.get("roll outcome") == outcome


def test_2_an_attribute_counts_its_skills_up_to_three_or_in_the_base_game_four(crew):
    crew.do("crew add Oru --game scum helm=1 scrap=2 skulk=1")
    assert crew.get("Oru prowess") == "3"
    crew.do("set Oru scramble 1")
    assert crew.get("Oru prowess") == "3"
    crew.do("set settings scum-rules base")
    assert crew.get("Oru prowess") == "4"


@pytest.mark.parametrize(("dice", "stress"), [("2,4,1", "5"), ("6,6,3", "2")])
def test_3_resisting_costs_six_less_the_die_and_a_critical_sheds_one(crew, dice, stress):
    crew.do("set Vex skulk 1", "set Vex stress 3", f"resist Vex prowess --dice {dice}")
    assert crew.get("Vex stress") == stress


def test_4_each_bonus_die_has_its_cost_and_a_bargain_excludes_a_push(crew):
    roll = "roll Vex helm --assist Juno --push --gambit"
    assert "5d" in crew.do(f"{roll} --dice 1,2,3,4,5")
    assert crew.get("Vex stress", "Juno stress", "Wren gambits") == ["2", "1", "1"]
    assert "devil's bargain" in crew.refused(f"{roll} --bargain")
    assert "Ruling" in crew.do(f"{roll} --bargain --force")


@pytest.mark.parametrize(
    ("terms", "gambits", "xp"),
    [
        ("--dice 6,1", "2", "0"),
        ("--gambit --dice 6,1,1", "0", "0"),
        ("--position desperate --dice 6,1", "1", "1"),
    ],
)
def test_5_a_risky_six_earns_a_gambit_and_a_desperate_roll_xp(crew, terms, gambits, xp):
    crew.do("set Wren gambits 1", f"roll Vex helm {terms}")
    assert crew.get("Wren gambits", "Vex prowess-xp") == [gambits, xp]


def test_6_a_group_takes_its_best_roll_and_its_leader_a_stress_for_each_failure(crew):
    crew.do("set crew skulk 1", "roll Vex skulk --group Juno --group Ketch --dice 2,3,6")
    assert crew.get("roll outcome", "Vex stress", "Juno stress") == ["full", "2", "0"]


@pytest.mark.parametrize(
    ("trauma", "after"), [(1, ["2", "0", "active"]), (3, ["4", "0", "retired"])]
)
def test_7_the_last_stress_brings_a_trauma_and_the_last_trauma_retires(crew, trauma, after):
    crew.do("set Vex stress 8", f"set Vex trauma {trauma}", "roll Vex helm --push")
    assert crew.get("Vex trauma", "Vex stress", "Vex status") == after


def test_8_harm_rolls_up_past_full_levels_until_it_is_fatal(crew):
    crew.do("harm Vex 1 a", "harm Vex 1 b", "harm Vex 2 c", "harm Vex 2 d", "harm Vex 1 grazed")
    assert crew.get("Vex harm-3") == "grazed"
    assert "death or a permanent loss" in crew.do("harm Vex 1 nicked")
    assert crew.get("Vex status") == "active"


def test_9_recovering_clears_level_one_and_a_full_clock_the_rest(resting):
    resting.do("harm Vex 1 cut", "harm Vex 2 burned", "harm Vex 2 lame")
    resting.do("downtime Vex recover --dice 4,1")
    assert resting.get("Vex harm", "Vex healing") == ["2 burned, 2 lame", "2"]
    resting.do("downtime Vex recover --dice 6,6")
    assert resting.get("Vex harm", "Vex healing") == ["", "0"]


def test_10_vice_rolls_the_lowest_attribute_and_going_without_costs_trauma(table):
    table.do(
        "crew add Oru --game scum rig=1 helm=1 scrap=1 skulk=1 sway=1 command=1 stress=4 trauma=2"
    )
    table.do("downtime start")
    assert "overindulges" not in table.do("downtime Oru vice --dice 4")
    assert table.get("Oru stress") == "0"
    assert "overindulges" in table.do("undo", "downtime Oru vice --dice 5")
    assert table.get("Oru stress") == "0"
    table.do("undo", "downtime end")
    assert table.get("Oru stress") == "6"


@pytest.mark.parametrize(
    ("ratings", "upkeep"),
    [("hull=2 engines=2 comms=1", "1"), ("hull=3 engines=3 comms=1 crew=1", "2"), ("hull=3", "0")],
)
def test_11_upkeep_is_a_quarter_of_the_ratings_rounded_down(table, ratings, upkeep):
    table.do(f"ship add Lark --game scum {ratings}", "ship damage Lark hull")
    assert table.get("Lark upkeep") == upkeep


def test_12_each_skipped_upkeep_rolls_another_die_until_one_is_paid(crew):
    crew.do(
        "ship upkeep Wren --skip --dice 1", "ship upkeep Wren --skip --system engines --dice 3,6"
    )
    assert crew.get("Wren engines.damage", "Wren unpaid") == ["1", "2"]
    crew.do("ship upkeep Wren")
    assert crew.get("Wren unpaid") == "0"


def test_13_eight_heat_turns_into_a_wanted_level_in_that_system_alone(crew):
    crew.do("place add Holt --game scum heat=2", "set Rin heat 7", "job start Heist")
    crew.do("job end --pay 6 --heat 4 --in Rin")
    assert crew.get("Rin heat", "Rin wanted", "Holt heat", "Holt wanted") == ["3", "1", "2", "0"]


def test_14_an_entanglement_of_six_rolls_again_a_row_down(ended):
    ended.do("set Rin wanted 1", "job entangle --dice 6,2")
    assert ended.get("roll result", "Rin wanted") == ["Impounded", "1"]


def test_15_each_cred_raises_a_downtime_roll_by_a_band(resting):
    resting.do("set Wren crew 1", "downtime Vex acquire skiff --dice 5")
    assert resting.get("Vex assets") == "skiff:1"
    resting.do("boost Vex", "clock add Refit 8", "tick Refit 4")
    resting.do("downtime Vex project Refit --skill rig --pay 1 --dice 3")
    assert resting.get("Vex assets", "Refit filled", "Wren cred") == ["skiff:2", "6", "2"]


@pytest.mark.parametrize(("standing", "left"), [(-3, "2"), (-2, "3")])
def test_16_war_leaves_one_free_activity_and_each_extra_costs_a_cred(crew, standing, left):
    crew.do(f"faction add Ring --game scum standing={standing}", "set Vex cred 4", "downtime start")
    crew.do(*(f"downtime Vex train {track}" for track in ("insight", "prowess", "resolve")))
    assert crew.get("Vex cred") == left


@pytest.mark.parametrize(
    ("deeds", "devotion", "cred"),
    [
        ("convert,donation", "4", "0"),
        ("convert value donation acolyte broken", "5", "0"),
        ("broken", "1", "1"),
    ],
)
def test_17_touching_the_divine_gives_two_devotion_and_one_for_each_deed(
    resting, deeds, devotion, cred
):
    resting.do("set settings esoteric yes", "set Vex devotion 0", "set Vex cred 1")
    resting.do(f"downtime Vex divine {deeds}")
    assert resting.get("Vex devotion", "Vex cred") == [devotion, cred]


@pytest.mark.parametrize(("swap", "gambits"), [("", "3"), ("feats=leap:2", "2"), ("xeno=yes", "2")])
def test_18_a_scoundrel_adds_a_gambit_unless_they_took_the_xeno_swap(crew, swap, gambits):
    crew.do(f"crew add Oru --game scum playbook=scoundrel {swap}", "job start Heist")
    assert crew.get("Wren gambits") == gambits


def test_19_a_crew_advance_adds_to_every_stash_which_sells_at_two_for_one(crew):
    crew.do(
        "set Wren crew 1",
        "set Vex stash 20",
        "set Wren xp +8",
        "ship advance Wren ability Cargo Eye",
    )
    assert crew.get("Vex stash", "Juno stash") == ["23", "3"]
    crew.do("stash Vex 2 --withdraw")
    assert crew.get("Vex stash", "Vex lifestyle", "Vex cred") == ["19", "1", "2"]


def test_20_engagement_rolls_one_die_and_one_for_each_net_edge(crew):
    crew.do("job start Heist", "job engage --edges 2 --handicaps 1 --dice 4,1")
    assert crew.get("Heist engagement") == "risky"
