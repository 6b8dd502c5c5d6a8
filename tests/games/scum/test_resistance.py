import pytest

from tests.games.scum.replies import answer, offers, size


def test_each_armour_box_is_spent_once_until_a_load_is_chosen(crew):
    crew.do("resist Vex armour")
    assert "Rule: armour" in crew.refused("resist Vex armor")
    assert "special armour" in crew.refused("resist Vex special")
    crew.do("set Vex loadout light", "resist Vex armor")
    assert crew.get("Vex gear") == "armor:2"


def test_forged_in_fire_adds_a_die_to_resistance(crew):
    assert "3d" in crew.do('ability Vex "Forged in Fire"', "resist Vex prowess --protect Juno")


def test_shields_are_one_box_of_armour(crew):
    crew.do("set Wren modules +shields", "resist Wren shields")
    assert "Rule: armour" in crew.refused("resist Wren shields")


HARM = ("Vex harm", "Vex healing", "Vex stress")


@pytest.fixture
def mending(crew):
    """Vex has an old harm, partly healed."""
    crew.do("harm Vex 2 lame", "set Vex healing 4", "roll Vex scrap --dice 1")
    return crew


@pytest.mark.parametrize(("how", "stress"), [("prowess --dice 4,1", "2"), ("armor", "0")])
@pytest.mark.parametrize(
    ("level", "flag", "harm", "healing"),
    [
        (1, "reduce", "2 lame", "4"),
        (2, "reduce", "2 lame, 1 shot", "0"),
        (3, "reduce", "2 lame, 2 shot", "0"),
        (4, "reduce", "3 shot, 2 lame", "0"),
        (2, "avoid", "2 lame", "4"),
        (4, "avoid", "2 lame", "4"),
    ],
)
def test_resisting_reduces_or_avoids_the_newest_harm(
    mending, how, stress, level, flag, harm, healing
):
    mending.do(f"harm Vex {level} shot", f"resist Vex {how} --{flag}")
    assert mending.get(*HARM, "Vex status", "Vex fate") == [harm, healing, stress, "active", ""]


def test_harm_is_reduced_from_the_level_that_was_dealt_not_the_one_it_rolled_up_to(mending):
    mending.do("harm Vex 2 cut", "harm Vex 2 burned", "resist Vex armor --reduce")
    assert mending.get("Vex harm") == "2 lame, 2 cut, 1 burned"


def test_death_that_is_reduced_onto_a_full_level_three_waits_for_a_fate(crew):
    crew.do("harm Vex 3 gored", "harm Vex 4 shot", "resist Vex armor --reduce")
    assert (offers(crew), crew.get("Vex status")) == (["crew fate Vex"], "active")
    crew.do("resist Vex heavy --reduce")
    assert crew.get("Vex harm") == "3 gored, 2 shot"


def test_a_harm_has_one_roll_but_any_armour(crew):
    crew.do("harm Vex 3 shot", "resist Vex prowess --reduce")
    assert "one roll a consequence" in crew.refused("resist Vex insight --avoid")
    crew.do("resist Vex insight --dice 6")
    assert not offers(crew)
    crew.do("resist Vex armor --reduce")
    assert crew.get("Vex harm") == "1 shot"


def test_two_harms_are_resisted_in_turn(crew):
    crew.do(
        "harm Vex 2 cut",
        "harm Vex 1 dazed",
        "resist Vex resolve --avoid",
        "resist Vex prowess --reduce",
    )
    assert crew.get("Vex harm") == "1 cut"


@pytest.mark.parametrize("how", ["prowess --dice 6,1", "armor"])
@pytest.mark.parametrize(("place", "harm"), [(0, "2 burned"), (1, "")])
def test_with_neither_flag_it_only_charges_and_offers_both(crew, how, place, harm):
    crew.do("harm Vex 3 burned", f"resist Vex {how}")
    assert crew.get("Vex harm") == "3 burned"
    assert offers(crew) == ["resist Vex --reduce", "resist Vex --avoid"]
    answer(crew, place)
    assert (size(crew), crew.get("Vex harm", "Vex stress")) == ([], [harm, "0"])
    crew.refused("resist Vex --reduce")


def test_a_paid_resistance_is_not_rolled_again_but_may_go_from_reduced_to_avoided(crew):
    crew.do("harm Vex 2 burned", "resist Vex prowess")
    assert "leave out the attribute" in crew.refused("resist Vex prowess --reduce")
    crew.do("resist Vex --reduce", "resist Vex --avoid")
    assert crew.get("Vex harm") == ""


@pytest.mark.parametrize(
    "since", [["roll Vex helm"], ["downtime start"], ["job start Run", "job end"]]
)
def test_an_old_harm_is_not_offered(crew, since):
    crew.do("harm Vex 2 burned", *since, "resist Vex prowess")
    assert not offers(crew)


@pytest.mark.parametrize(
    ("before", "line", "reason"),
    [
        ([], "prowess --reduce", "no harm"),
        (["harm Vex 2 cut", "treat Vex"], "armor --avoid", "no harm"),
        (["harm Vex 2 cut", "crew fate Vex dead"], "prowess --avoid", "no harm"),
        (
            ["harm Vex 4 cut", "set Vex status active", "crew fate Vex dead fever"],
            "prowess --avoid",
            "no harm",
        ),
        (["harm Vex 2 cut"], "prowess --reduce --avoid", "not both"),
        (["harm Vex 2 cut"], "--reduce", "no resistance left"),
        ([], "", "Say how"),
        (["clock add Alarm 4"], "insight --clock Alarm", "--reduce or --avoid"),
        (["clock add Alarm 4", "tick Alarm"], "insight --avoid --clock Alarm", "no ticks"),
    ],
)
def test_a_resistance_with_nothing_to_act_on_is_refused(crew, before, line, reason):
    crew.do("set Vex stress 1", *before)
    assert reason in crew.refused(f"resist Vex {line}")


def test_of_harm_written_on_the_sheet_the_worst_is_resisted(crew):
    crew.do("set Vex harm-1 cut", "set Vex harm-3 shot", "resist Vex prowess --reduce")
    assert crew.get("Vex harm") == "2 shot, 1 cut"
    assert "one roll" in crew.refused("resist Vex prowess --reduce")


def test_level_four_harm_offers_a_resistance(crew):
    crew.do("harm Vex 4 shot")
    answer(crew)
    assert crew.get("Vex status", "Vex harm-3") == ["active", "shot"]


@pytest.mark.parametrize(
    "lines", [["prowess --reduce --dice 1,1"], ["prowess --dice 1,1", "--reduce"]]
)
def test_the_last_trauma_retires_whoever_resists_death(crew, lines):
    crew.do(
        "set Vex trauma 3",
        "set Vex stress 8",
        "harm Vex 4 shot",
        *(f"resist Vex {line}" for line in lines),
    )
    assert crew.get("Vex status") == "retired"


@pytest.mark.parametrize(
    ("level", "flag", "harm"),
    [(1, "reduce", ""), (2, "reduce", "1 shot"), (4, "reduce", "3 shot"), (2, "avoid", "")],
)
def test_a_protector_spares_the_crewmate_and_takes_what_is_left(crew, level, flag, harm):
    crew.do(f"harm Juno {level} shot", f"resist Vex prowess --protect Juno --{flag}")
    assert crew.get("Juno harm", "Juno status", "Vex harm") == ["", "active", harm]


def test_a_protectors_offers_act_on_that_harm_alone(crew):
    crew.do("harm Juno 1 cut", "harm Juno 3 shot", "resist Vex prowess --protect Juno")
    reducing, avoiding = offers(crew)
    crew.do(reducing)
    assert crew.get("Juno harm", "Vex harm") == ["1 cut", "2 shot"]
    crew.do(avoiding)
    assert crew.get("Juno harm", "Vex harm") == ["1 cut", ""]


@pytest.mark.parametrize(("flag", "left"), [("reduce", "2"), ("avoid", "1")])
def test_a_ships_armour_takes_back_its_newest_damage(crew, flag, left):
    crew.do("set Wren modules +shields")
    assert "no new damage" in crew.refused(f"resist Wren shields --{flag}")
    crew.do("ship damage Wren hull", "ship damage Wren hull 2")
    assert "its own damage" in crew.refused(f"resist Wren shields --{flag} --protect Vex")
    crew.do(f"resist Wren shields --{flag}")
    assert crew.get("Wren hull.damage") == left


def test_a_bonus_adds_dice_to_a_resistance(crew):
    crew.do("resist Vex prowess --bonus 1 --dice 1,1,5", "roll Vex prowess --bonus -1 --dice 4")
    assert crew.get("Vex stress") == "3"
