import pytest

from tests.games.scum.replies import reminded, size


def test_odds_count_every_bonus_die(crew):
    odds = crew.runner.odds(["roll", "Vex", "helm", "--push", "--gambit"])
    assert odds["bad"] == pytest.approx(1 / 16)
    assert crew.runner.odds(["resist", "Vex", "prowess"])["-1 stress"] == pytest.approx(1 / 36)


@pytest.mark.parametrize(
    ("terms", "progress", "danger"),
    [
        ("--dice 1,3", "0", "2"),
        ("--position controlled --effect limited --dice 4,1", "1", "1"),
        ("--position desperate --push-effect --dice 5,1", "3", "3"),
        ("--dice 6,1", "2", "0"),
        ("--dice 6,6", "3", "0"),
        ("--effect great --dice 6,6", "5", "0"),
    ],
)
def test_effect_ticks_progress_and_position_ticks_danger(crew, terms, progress, danger):
    crew.do(
        "clock add Door 8",
        "clock add Alarm 8",
        f"roll Vex helm --clock Door --danger Alarm {terms}",
    )
    assert crew.get("Door filled", "Alarm filled") == [progress, danger]


def test_harm_that_hinders_costs_effect_and_a_die(crew):
    crew.do("harm Vex 1 cut", "harm Vex 2 burned")
    assert "1d: 6, a full success with limited effect" in crew.do("roll Vex helm --hurt --dice 6")


def test_severe_harm_needs_help_or_a_push(crew):
    crew.do("harm Vex 3 shot")
    assert "severe harm" in crew.refused("roll Vex helm")
    crew.do("roll Vex helm --push-through")
    assert crew.get("Vex stress") == "2"


def test_a_setup_that_succeeds_betters_the_followers_next_roll_only(crew):
    crew.do("roll Vex helm --setup Juno --dice 1,1")
    assert crew.get("Juno opening") == ""
    crew.do("roll Vex helm --setup Juno --setup-position --dice 4,1")
    assert "controlled" in crew.do("roll Juno tend")
    assert "risky" in crew.do("roll Juno tend")


def test_a_gambit_must_be_there_to_spend(crew):
    crew.do("set Wren gambits 0")
    assert "Rule: gambits" in crew.refused("roll Vex helm --gambit")


def test_the_way_pays_for_a_push_with_a_gambit(crew):
    crew.do("crew add Oru --game scum playbook=mystic", "roll Oru attune --push --way --dice 1,1,1")
    assert crew.get("Oru stress", "Wren gambits") == ["0", "1"]
    assert "The Way" in crew.refused("roll Vex helm --push --way")


@pytest.fixture
def doors(crew):
    crew.do("clock add Door 12", "clock add Alarm 12", "set Vex feats gills:0,dash:1,leap:2")
    return crew


@pytest.mark.parametrize(
    ("terms", "dice", "stress", "helper", "gambits"),
    [
        ("", 2, 0, 0, 2),
        ("--push", 3, 2, 0, 2),
        ("--gambit", 3, 0, 0, 1),
        ("--bargain", 3, 0, 0, 2),
        ("--assist Juno", 3, 0, 1, 2),
        ("--bonus 2", 4, 0, 0, 2),
        ("--hurt", 2, 0, 0, 2),
        ("--push-effect", 2, 2, 0, 2),
        ("--push --push-effect --push-through", 3, 6, 0, 2),
        ("--feat gills", 2, 0, 0, 2),
        ("--feat dash", 2, 1, 0, 2),
        ("--feat leap", 3, 2, 0, 2),
        ("--feat leap --feat-effect", 2, 2, 0, 2),
        ("--feat leap --feat-cost 0", 2, 0, 0, 2),
        ("--feat pushing --feat-cost 2 --push", 4, 4, 0, 2),
    ],
)
def test_each_term_has_its_dice_and_its_cost(doors, terms, dice, stress, helper, gambits):
    doors.do(f"roll Vex helm {terms} --dice {','.join('1' * dice)}")
    assert size(doors) == [dice]
    assert doors.get("Vex stress", "Juno stress", "Wren gambits") == [
        str(stress),
        str(helper),
        str(gambits),
    ]


@pytest.mark.parametrize(
    ("before", "terms", "ticks"),
    [
        ([], "--effect zero --dice 6,1", 0),
        ([], "--effect extreme --dice 6,6", 5),
        ([], "--feat leap --feat-effect --dice 6,1", 3),
        ([], "--feat dash --feat-effect --dice 6,1", 2),
        ([], "--feat leap --dice 6,1,1", 2),
        ([], "--hurt --dice 6,1", 2),
        (["set Vex opening effect"], "--dice 6,1", 3),
        (["set Vex opening position"], "--dice 6,1", 2),
        (["harm Vex 1 cut"], "--dice 6,1", 2),
        (["harm Vex 1 cut"], "--hurt --dice 6,1", 1),
        (["harm Vex 1 cut"], "--hurt --effect zero --dice 6,1", 0),
        (["set settings extreme-ticks 7"], "--effect extreme --dice 4,1", 7),
    ],
)
def test_effect_is_stepped_and_stays_on_its_ladder(doors, before, terms, ticks):
    doors.do(*before, f"roll Vex helm --clock Door {terms}")
    assert doors.get("Door filled") == str(ticks)


def test_a_tinker_adds_a_tick_only_to_an_effect_above_zero(doors):
    doors.do("crew add Oru --game scum playbook=mechanic", "roll Oru rig --clock Door --dice 4,1")
    doors.do("roll Oru rig --clock Door --effect zero --dice 4,1")
    assert doors.get("Door filled") == "3"


@pytest.mark.parametrize(
    ("position", "ticks"), [("controlled", "1"), ("risky", "1"), ("desperate", "2")]
)
def test_a_setup_betters_the_position_as_far_as_controlled(doors, position, ticks):
    doors.do(
        "set Vex opening position", f"roll Vex helm --position {position} --danger Alarm --dice 1,1"
    )
    assert doors.get("Alarm filled", "Vex prowess-xp", "Vex opening") == [ticks, "0", ""]


def test_a_setup_gives_effect_unless_it_is_for_position(crew):
    crew.do("roll Vex helm --setup Juno --setup Ketch --dice 4,1")
    assert crew.get("Juno opening", "Ketch opening") == ["effect", "effect"]


def test_only_the_leader_has_the_bonus_dice_and_all_mark_desperate_xp(crew):
    crew.do(
        "harm Ketch 2 lame",
        "roll Vex scrap --group Ketch --push --hurt --position desperate --dice 1,2,3",
    )
    assert size(crew) == [2, 1]
    assert crew.get("Vex stress", "Vex prowess-xp", "Ketch prowess-xp", "roll total") == [
        "4",
        "1",
        "1",
        "3",
    ]


def test_a_groups_critical_beats_an_earlier_six(crew):
    crew.do("roll Vex scrap --group Ketch --dice 6,6,6")
    assert crew.get("roll outcome", "Vex stress") == ["critical", "0"]


@pytest.mark.parametrize(
    ("terms", "attempt", "lines"),
    [
        ("--dice 4", "Vex rolls scrap, risky", 1),
        ("--group Vex --dice 4", "Vex rolls scrap, risky", 1),
        ("--group Ketch --dice 4,4,1", "Vex leads a group in scrap", 3),
    ],
)
def test_a_group_is_journalled_with_a_line_for_each_roller(crew, terms, attempt, lines):
    crew.do(f"roll Vex scrap {terms}")
    told = crew.reply.entries[0].lines
    assert (told[0].roll.attempt, len(told)) == (attempt, lines)


def test_a_bad_outcome_has_no_effect_and_no_stress(crew):
    assert "effect" not in crew.do("roll Vex scrap --dice 3")
    assert crew.get("Vex stress") == "0"


@pytest.mark.parametrize(
    ("position", "die", "may"),
    [("controlled", 5, True), ("controlled", 6, False), ("risky", 5, False)],
)
def test_a_controlled_roll_below_six_may_be_backed_out_of(crew, position, die, may):
    assert ("back out" in crew.do(f"roll Vex scrap --position {position} --dice {die}")) is may


@pytest.mark.parametrize(
    ("terms", "gambits"),
    [
        ("--dice 5,5", "2"),
        ("--dice 6,6", "3"),
        ("--position controlled --dice 6,1", "2"),
        ("--push --way --dice 6,1,1", "1"),
        ("--push --way --gambit --dice 6,1,1,1", "0"),
    ],
)
def test_only_a_risky_six_with_no_gambit_spent_on_it_earns_one(crew, terms, gambits):
    crew.do("crew add Oru --game scum playbook=mystic", f"roll Oru attune {terms}")
    assert crew.get("Wren gambits", "Oru stress") == [gambits, "0"]


def test_a_forced_gambit_leaves_the_pool_at_none(crew):
    crew.do("set Wren gambits 0", "roll Vex helm --gambit --force")
    assert crew.get("Wren gambits") == "0"


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ("--assist Vex", "Rule: assist"),
        ("--assist Juno", "out of play"),
        ("--group Juno", "out of play"),
        ("--way", "has none"),
        ("--feat-cost 0", "--feat"),
        ("--feat x --feat-cost 3", "0 to 2"),
    ],
)
def test_terms_that_make_no_sense_are_refused(crew, terms, reason):
    crew.do("set Juno status away")
    assert reason in crew.refused(f"roll Vex helm {terms}")


def test_an_assist_lets_the_helpless_act(crew):
    crew.do("harm Vex 3 shot", "roll Vex helm --assist Juno")
    assert crew.get("Vex stress", "Juno stress") == ["0", "1"]


def test_a_character_with_no_ship_rolls_all_the_same(table):
    table.do("crew add Oru --game scum helm=1", "roll Oru helm --dice 6")
    assert table.get("roll outcome") == "full"
    assert "no ship" in table.refused("roll Oru helm --gambit")


def test_one_roll_that_fills_two_racing_clocks_is_a_tie(crew):
    crew.do(
        "clock add Door 2",
        "clock add Alarm 2 --races Door",
        "roll Vex helm --clock Door --danger Alarm --dice 4,1",
    )
    assert crew.get("Door full", "Alarm full") == ["yes", "yes"]


@pytest.mark.parametrize(
    ("engagement", "ticks", "xp"),
    [("2", "3", "1"), ("4", "2", "0"), ("6", "1", "0"), ("6,6 --edges 1", "1", "0")],
)
def test_only_the_first_roll_of_a_job_takes_the_engagements_position(doors, engagement, ticks, xp):
    doors.do(
        "job start Run", f"job engage --dice {engagement}", "odds Vex helm", "resist Juno insight"
    )
    doors.do("roll Vex helm --danger Alarm --dice 1,1", "roll Juno tend --danger Door --dice 1,1")
    assert doors.get("Alarm filled", "Vex prowess-xp", "Door filled") == [ticks, xp, "2"]


def test_a_position_that_is_given_overrides_the_engagement_and_uses_it_up(crew):
    crew.do(
        "job start Run", "job engage --dice 2", "roll Vex scrap --position risky", "roll Vex scrap"
    )
    assert crew.get("Vex prowess-xp") == "0"


def test_an_engagement_counts_for_no_other_crew_and_not_after_its_job(crew):
    crew.do(
        "ship add Kite --game scum", "set Ketch ship Kite", "job start Run", "job engage --dice 2"
    )
    crew.do("roll Ketch scrap", "job end", "roll Vex scrap")
    assert crew.get("Ketch prowess-xp", "Vex prowess-xp") == ["0", "0"]


def test_a_roll_without_hurt_reminds_the_gm_of_each_rollers_harm(crew):
    crew.do("harm Vex 1 cut", "harm Ketch 2 burned", "roll Vex scrap --group Ketch")
    assert size(crew) == [1, 2]
    assert [each.split(",")[0] for each in reminded(crew)] == ["Vex: cut", "Ketch: burned"]
    crew.do("roll Vex scrap --group Ketch --hurt")
    assert not reminded(crew)
