import pytest

from tests.games.hunt.reading import rolled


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


def test_a_favour_called_in_on_a_roll_gives_its_dice_and_is_spent(crew):
    crew.do("favour add Dex owes crew moderate")
    assert rolled(crew, "roll Oru might --favour Dex") == 3
    assert crew.get("favours open") == "0"


def test_the_roller_chooses_which_favour_to_call_in(crew):
    crew.do("favour add Dex owes crew minor", "favour add Dex owes Oru major")
    assert "no major favour" in crew.refused("roll Bel might --favour Dex --favour-tier major")
    assert "goes with" in crew.refused("roll Oru might --favour-tier major")
    assert rolled(crew, "roll Oru might --favour Dex --favour-tier major") == 4
    assert rolled(crew, "roll Oru might --favour Dex") == 2


def test_five_md_and_ten_dice_are_the_most(crew):
    crew.do("Oru md 20")
    assert rolled(crew, "roll Oru might --md 5") == 6
    assert rolled(crew, "roll Oru might --ad 12 --md 2") == 10
    crew.do("roll Oru might --ad 9 --md 5 --maneuver honor --dice 1,1,1,1,1,1,1,1,1,1")
    assert crew.get("roll successes", "Oru md") == ["5", "10"]


@pytest.mark.parametrize(
    ("brought", "room"),
    [
        ("--md 4", True),
        ("--md 5", False),
        ("--ad 8", True),
        ("--ad 9", False),
        ("--ad 9 --maneuver honor", True),
    ],
)
def test_a_failed_roll_has_room_for_md_within_both_caps(crew, brought, room):
    crew.do("Oru md 9", f"roll Oru might --difficulty 25 {brought}")
    campaign = crew.saved.campaign
    assert campaign[campaign.ids_of("attempt")[0]].pool.has_room == room


@pytest.mark.parametrize(
    ("skill", "gear", "successes"),
    [
        ("stealth", "--gear knife", "2"),
        ("might", "--gear knife", "1"),
        ("stealth", "", "1"),
        ("might", "--gear crate", "0"),
        ("logic", "--gear crate", "1"),
    ],
)
def test_concealable_and_awkward_gear_count_only_on_their_skills(crew, skill, gear, successes):
    crew.do(
        "item add knife --to Bel descriptors=concealable",
        "item add crate --to Bel descriptors=awkward",
    )
    crew.do(f"roll Bel {skill} {gear} --dice 6")
    assert crew.get("roll successes") == successes


def test_gear_adds_its_skill_and_its_effectiveness_and_only_fitted_gear_does_so_unasked(crew):
    crew.do("Oru gear kinestick", 'item add arm --to Bel descriptors="+2 might" fitted=yes')
    assert rolled(crew, "roll Oru might --gear kinestick") == 4
    assert rolled(crew, "roll Oru might") == 1
    assert rolled(crew, "roll Bel might") == 3
    crew.do("set arm state sacrificed")
    assert rolled(crew, "roll Bel might") == 1


def test_a_rank_falls_one_step_and_no_lower_than_bad(crew):
    crew.do("harm Oru 1 daze --hinders might --hinders logic --effect rank", "Oru logic bad")
    for skill, successes in (("might", "2"), ("logic", "1")):
        crew.do(f"roll Oru {skill} --ad 3 --dice 6,5,4,3")
        assert crew.get("roll successes") == successes


def test_a_shield_named_on_a_defence_is_counted_down_once(crew):
    crew.do(
        "Oru gear kinetic shield",
        "roll Oru might --gear kinetic --defend 3 --attack ranged --dice 6",
    )
    assert crew.get("kinetic uses") == "4"


def test_nobody_assists_their_own_roll_and_discovery_adds_nothing_to_one(crew):
    assert "own roll" in crew.refused("roll Oru might --assist Oru")
    crew.do("Bel maneuvers discovery")
    assert "adds nothing" in crew.refused("roll Bel might --maneuver discovery")
