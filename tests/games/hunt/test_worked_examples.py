import pytest


@pytest.mark.parametrize(("threshold", "left"), [(0, "2"), (1, "3")])
def test_1_successes_less_threshold_wear_a_long_task_down(crew, threshold, left):
    crew.do("scene start Vault", f"task add Door difficulty=5 threshold={threshold}")
    crew.do("roll Oru might --ad 2 --against Door --dice 6,5,4")
    assert crew.get("Door difficulty") == left


def test_2_three_md_from_a_pool_of_five_roll_four_dice_and_leave_two(crew):
    assert "4d6" in crew.refused("roll Oru might --md 3 --dice 6,6,6")
    crew.do("roll Oru might --md 3 --dice 6,6,6,6")
    assert crew.get("Oru md") == "2"


@pytest.mark.parametrize(
    ("rank", "successes"), [("competent", "2"), ("adequate", "1"), ("gifted", "3"), ("bad", "1")]
)
def test_3_the_rank_decides_which_faces_succeed(crew, rank, successes):
    crew.do(f"Oru might {rank}", "roll Oru might --ad 3 --dice 6,4,3,1")
    assert crew.get("roll successes") == successes


def test_4_the_shortfall_of_a_defence_is_the_injury(crew):
    said = crew.do("roll Oru might --ad 1 --defend 4 --dice 6,6")
    assert (crew.get("Oru injury"), "consequence" in said) == ("2", False)
    said = crew.do("roll Bel might --defend 4 --dice 1")
    assert (crew.get("Bel injury"), "consequence" in said) == ("4", True)


def test_5_no_successes_past_the_threshold_bring_a_consequence(crew):
    assert "consequence" in crew.do("roll Oru might --ad 1 --threshold 2 --dice 6,6")
    assert crew.get("roll successes", "roll outcome") == ["0", "failure"]


def test_6_a_failed_legs_shortfall_is_added_to_the_next(crew):
    crew.do("crew add Cass", "chase start --base 2 --legs 3")
    assert crew.get("chase legs", "chase difficulty") == ["3,3,3", "3"]
    crew.do("chase leg 2")
    assert crew.get("chase difficulty") == "4"


def test_7_class_is_good_descriptors_less_bad_ones(crew):
    good = "cover fire, concealable, quick draw, ignore 2 armor, ideal near"
    crew.do(f'item add carbine --to Oru descriptors="{good}"')
    assert crew.get("carbine class") == "6"
    crew.do("set carbine descriptors +dangerous")
    assert crew.get("carbine class") == "5"


def test_8_an_injury_heals_in_severity_weeks_from_its_treatment(crew):
    crew.do('harm Oru 3 "broken arm"', "time pass 10d", "treat Oru", "time pass 20d")
    assert crew.get("time day", "Oru injury") == ["30", "3"]
    assert "has healed" in crew.do("time pass 1d")
    assert crew.get("Oru injury") == "0"


def test_8_injuries_of_two_and_three_defeat_a_hunter(crew):
    crew.do("harm Oru 2 burn")
    assert crew.get("Oru defeated") == "no"
    crew.do("harm Oru 3 cut")
    assert crew.get("Oru defeated") == "yes"


def test_9_three_refusals_leave_four_favours_and_a_grudge(crew):
    crew.do("favour add Oru owes Dex minor", *["favour refuse Oru Dex"] * 3)
    assert crew.get("favours open", "Dex grudges") == ["4", "1"]


def test_10_the_archon_wakes_at_ten(crew):
    crew.do("ire add interstellar-sabotage", "ire add massacre", "ire add terror")
    assert crew.get("ire level", "ire stage") == ["7", "dormant"]
    crew.do("ire add interplanetary-war")
    assert crew.get("ire level", "ire stage") == ["10", "warning"]


def test_11_a_blow_wears_an_enemy_down_and_spotting_it_does_not(crew):
    crew.do("npc add Kon difficulty=4 threshold=1 stealth=2 might=4")
    crew.do("roll Oru might --ad 2 --against Kon --dice 6,6,6")
    assert crew.get("Kon difficulty") == "2"
    for dice, outcome in (("6,6", "success"), ("6,1", "failure")):
        crew.do(f"roll Oru awareness --ad 1 --against Kon --oppose stealth --dice {dice}")
        assert crew.get("roll outcome", "Kon difficulty") == [outcome, "2"]
