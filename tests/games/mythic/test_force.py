import pytest

from tests.games.mythic.probes import offers, sheet_of, target_of
from tracker.games.mythic.rules.tables import TALENTS


@pytest.fixture
def table(table):
    table.do("set Jo mind 81", "set Jo body 40", "set Jo telekinesis 60", "set Jo sense 81")
    return table


def test_example_14_pressing_costs_the_next_intensity_and_makes_resisting_hard(table):
    said = table.do("force Jo mind-control --intensity 2 --press --on Rook --dice 50,60")
    assert "Rook rolls willpower, hard" in said
    assert "a conviction" in said
    assert table.get("Jo mp") == "9"


def test_example_15_intensity_and_range_follow_the_skill(table):
    assert table.get("Jo intensity.sense") == "5"
    for intensity, metres in ((1, 9), (3, 30), (5, 75)):
        said = table.do(f"force Jo sense-life --intensity {intensity} --dice 20")
        assert f"within {metres} m" in said
        table.do("undo")
    table.do("set Jo sense 80")
    assert "maximum Intensity" in table.refused("force Jo sense-life --intensity 5")


def test_example_16_healing_an_ally_costs_the_next_intensity_and_one_action(table):
    table.do("harm Rook 3 --at chest", "harm Rook 3 --at head")
    table.do("fight start Rook --dice 9,1")
    line = "force Jo heal --intensity 2 --on Rook --at chest"
    assert "d2 has no face 3" in table.refused(f"{line} --at head --dice 20,3,1")
    table.do(f"{line} --dice 20,3")
    assert table.get("Jo mp", "Jo ap", "Rook hp.chest") == ["9", "1", "6"]


def test_example_16_a_failure_is_bought_back_at_double_and_works_at_intensity_1(table):
    assert "a nudge" in table.do("force Jo mind-control --intensity 2 --buy-back --dice 90")
    assert table.get("Jo mp") == "9"


@pytest.mark.parametrize(
    ("rest", "mp"),
    [("meditate 2h59m --interrupted", "2"), ("sleep 8h", "3"), ("sleep 5h --interrupted", "1")],
)
def test_example_17_rest_returns_points(table, rest, mp):
    table.do("set Jo mp 0", "time pass 22h", f"rest Jo {rest}")
    assert table.get("Jo mp") == mp


def test_example_18_a_push_throws_and_floors(table):
    said = table.do("force Jo push --intensity 3 --on Rook --dice 40,90")
    assert "60 lb" in said
    assert "pushed back 6 m" in said
    assert table.get("Rook conditions") == "prone"


def test_a_day_includes_a_nights_sleep(table):
    table.do("set Jo mp 0", "time pass 2d")
    assert table.get("Jo mp") == "6"


def test_a_talent_needs_its_points_and_to_be_learned(table):
    table.do("set Jo talents telepathy", "set Jo mp 2")
    assert "not learned" in table.refused("force Jo illusion")
    assert "2 MP, not 3" in table.refused("force Jo telepathy --intensity 2")
    assert "POW 14" in table.refused("force Rook heal")


def test_what_a_failure_costs_is_a_setting(table):
    table.do("set settings failed-force one", "force Jo illusion --intensity 3 --dice 90")
    assert table.get("Jo mp") == "14"


def test_concentrating_makes_skills_harder_until_the_scene_ends(table):
    table.do("scene start Dock", "force Jo illusion --dice 20")
    assert "against 40" in table.do("roll Jo athletics")
    assert "against 60" in table.do("scene end", "roll Jo athletics")


def test_active_talents_are_limited_by_maximum_intensity(table):
    table.do("set Jo augment-skill 20", "force Jo augment-athletics --dice 9")
    assert "against 90" in table.do("roll Jo athletics")
    assert "active Talents" in table.refused("force Jo augment-swim")
    table.do("release Jo", "force Jo augment-swim --dice 9")
    assert table.get("Jo active") == "augment-swim"


def test_a_talent_that_costs_more_actions_than_one_has_is_paid_across_rounds(table):
    table.do("fight start --dice 5", "force Jo illusion --intensity 3 --dice 20")
    assert table.get("scene round", "Jo ap") == ["2", "1"]


def test_a_target_who_resists_or_is_null_force_is_untouched(table):
    assert "resists" in table.do("force Jo illusion --on Rook --dice 12,19")
    assert "passes Rook by" in table.do(
        "set Rook gifts null", "force Jo illusion --on Rook --dice 9"
    )
    assert table.get("Jo active") == ""


def test_leeching_takes_only_what_it_heals(table):
    table.do("harm Jo 2 --at chest", "force Jo leech --on Rook --dice 30,90,3,11")
    assert table.get("Jo hp.chest", "Rook hp.chest") == ["7", "4"]


def test_cold_hurts_everywhere_through_armour_each_round_that_it_is_held(table):
    table.do("set Jo environment 60", "set Rook armour 8", "force Jo cryo --on Rook --dice 30,90")
    table.do("force Jo cryo --on Rook --again --dice 30,90")
    assert table.get("Rook hp.head", "Rook hp.chest", "Jo mp") == ["2", "4", "14"]


def test_a_balance_off_the_path_needs_attention(table):
    assert "Force Balance" not in table.do("set Jo balance 40", "show now").split("Journal")[0]
    assert "drawn from light to the dark" in table.do("set Jo balance 41", "show now")


@pytest.mark.parametrize(
    ("talent", "field", "value"),
    [
        ("damage-modifier", "damage-modifier", "+1d4"),
        ("hit-points", "hp.chest", "9"),
        ("movement", "move", "10"),
        ("initiative", "initiative", "15"),
    ],
)
def test_an_augmented_attribute_grows_with_intensity(table, talent, field, value):
    table.do("set Jo augment-attribute 40", f"force Jo augment-{talent} --intensity 2 --dice 20")
    assert table.get(f"Jo {field}") == value


def test_control_pain_keeps_one_up_through_a_major_wound_at_intensity_3(table):
    table.do("force Jo control-pain --intensity 3 --dice 20", "harm Jo 8 --at left-arm")
    assert table.get("Jo state") == "able"
    table.do("release Jo")
    assert table.get("Jo state") == "incapacitated"


def test_every_talent_says_what_it_does_at_any_intensity(table):
    table.do("harm Jo 2 --at chest", "harm Rook 2 --at chest", "set Rook willpower 0")
    for talent in TALENTS:
        for intensity in (1, 6):
            line = f"force Jo {talent} --intensity {intensity} --on Rook --dice 5 --force"
            said = table.runner.rehearse(line.split()).told
            assert [each for each in said[2:] if not each.startswith("Ruling")], line


@pytest.mark.parametrize(
    ("flags", "conditions"), [("--dice 30,50", "prone"), ("--thrown --dice 30,90", "")]
)
def test_athletics_resists_a_push_and_a_thrown_object_moves_nobody(duel, flags, conditions):
    duel.do(f"force Jo push --intensity 3 --on Foe {flags}")
    assert duel.get("Foe conditions") == conditions
    assert sheet_of(duel, "Foe").setbacks[0].skill == ("athletics" if conditions else "evade")
    assert "is for push" in duel.refused("force Jo heal --thrown")


@pytest.mark.parametrize(("intensity", "target"), [(2, 30), (3, 45), (4, 45), (5, 60), (7, 60)])
def test_electronic_controls_own_roll_gets_easier(duel, intensity, target):
    duel.do("set Jo environment 30")
    line = f"force Jo electronic-control --intensity {intensity}"
    assert target_of(duel, line) == target
    duel.do(f"{line} --dice {target} --force")
    assert duel.get("roll outcome") == "success"


@pytest.mark.parametrize(
    "use",
    [
        "leech-life --on R2",
        "transfer-life --on R2",
        "transfer-life --on Foe --for R2",
        "heal --on R2",
    ],
)
def test_life_flows_neither_from_nor_to_a_droid(duel, use):
    duel.do("npc add R2 species=droid")
    assert "R2 is a droid" in duel.refused(f"force Jo {use} --dice 90")


@pytest.mark.parametrize("again", ["leech-life --again", "leech-life", "transfer-life"])
def test_life_is_drained_once_a_round(duel, again):
    duel.do("harm Jo 6 --at chest", "fight start Foe --dice 10,1")
    duel.do(f"force Jo {again.split()[0]} --on Foe --dice 30,90,1,12", "fight next")
    assert "once a round" in duel.refused(f"force Jo {again} --on Foe")
    duel.do("scene round", f"force Jo {again} --on Foe --dice 30,90,2,12")
    assert duel.get("Jo hp.chest", "Foe hp.chest") == ["4", "4"]


@pytest.mark.parametrize(
    "lines",
    [
        ["rest Jo sleep 4h"],
        ["harm Jo 14 --at chest"],
        ["harm Jo 7 --at chest", "endure Jo --dice 90,1"],
        ["harm Jo 8 --at left-arm", "endure Jo --dice 90"],
        ["set Jo fatigue semi-conscious"],
        ["set Jo minutes-out 3"],
        ["set Jo fatigue incapacitated", "exert Jo --force --dice 90"],
        ["treat Jo stasis"],
    ],
)
def test_sleep_and_unconsciousness_end_concentration_and_nothing_else(duel, lines):
    duel.do(
        "force Jo static-adhere --dice 30", "force Jo blending --dice 30", "rest Jo meditate 1h"
    )
    assert duel.get("Jo active") == "static-adhere, blending"
    duel.do(*lines)
    assert duel.get("Jo active") == "static-adhere"


def test_control_pain_keeps_one_awake_through_a_major_wound_to_the_chest(duel):
    duel.do("force Jo control-pain --intensity 3 --dice 30", "force Jo blending --dice 30")
    duel.do("harm Jo 14 --at chest", "harm Jo 8 --at left-arm")
    assert duel.get("Jo state", "Jo conditions") == ["able", ""]
    duel.do("release Jo control-pain")
    assert duel.get("Jo state", "Jo active") == ["unconscious", ""]


@pytest.mark.parametrize("setting", ["full", "one", "none"])
def test_a_failure_can_be_bought_back_after_the_dice(duel, setting):
    duel.do(f"set settings failed-force {setting}", "force Jo illusion --intensity 2 --dice 90")
    assert offers(duel) == ["buy-back Jo"]
    duel.do("buy-back Jo")
    assert (duel.get("Jo mp"), sheet_of(duel, "Jo").held) == ("10", {"illusion": 1})
    assert "no failed Talent" in duel.refused("buy-back Jo")


def test_no_buy_back_is_offered_for_a_fumble_or_without_the_points(duel):
    duel.do("force Jo illusion --dice 100")
    assert offers(duel) == []
    assert "no failed Talent" in duel.refused("buy-back Jo")
    duel.do("set Jo mp 5", "force Jo illusion --intensity 2 --dice 90")
    assert offers(duel) == []


def test_a_target_may_resist_with_a_passion_in_place_of_willpower(duel):
    duel.do("passion Foe Duty 80", "force Jo mind-control --on Foe --resist duty --dice 30,70")
    assert duel.get("Jo active") == ""
    assert "does not resist" in duel.refused("force Jo push --on Foe --resist duty --dice 30")


def test_a_talent_for_so_many_people_takes_no_more(duel):
    duel.do("npc add Bo")
    assert "reaches 1 other" in duel.refused("force Jo blending --on Foe --on Bo")
