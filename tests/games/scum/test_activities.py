import pytest


def test_activities_wait_for_a_downtime_or_the_end_of_a_job(crew):
    assert "Rule: downtime" in crew.refused("downtime Vex train")
    assert "Downtime begins" in crew.do("job start Heist", "job end", "downtime Vex train")


def test_a_job_gives_fresh_activities_in_a_downtime_that_was_left_open(resting):
    resting.do("downtime Vex train", "job start Heist", "job end", "downtime Vex train")
    assert resting.get("Vex activities", "Vex xp") == ["1", "2"]


def test_each_track_is_trained_once_and_matching_training_doubles_it(resting):
    resting.do("downtime Vex train insight")
    assert resting.get("Vex insight-xp") == "2"
    assert "once a downtime" in resting.refused("downtime Vex train insight")


def test_an_extra_activity_needs_a_cred_from_the_character_or_the_ship(resting):
    resting.do("set Wren cred 0", "set Vex activities 0")
    assert "Rule: purses" in resting.refused("downtime Vex train")


def test_an_ability_gives_one_extra_activity_of_its_own_kinds(resting):
    resting.do(
        'ability Vex "Bailing Wire and Mech-Tape"', "ship damage Wren hull 2", "downtime Vex repair"
    )
    assert resting.get("Vex activities", "Wren cred") == ["2", "4"]
    resting.do("downtime Vex repair hull")
    assert resting.get("Vex activities", "Wren cred", "Wren hull.damage") == ["1", "3", "0"]


def test_an_activity_may_be_the_tables_own_but_not_a_slip(resting):
    assert "Did you mean vice" in resting.refused("downtime Vex vise")
    resting.do("clock add Letters 4", "downtime Vex write Letters --ticks 2")
    assert resting.get("Letters filled", "Vex activities") == ["2", "1"]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("indulge", "rolls for their vice"),
        ("lay low Rin", "Nobody in Rin"),
        ("nap", "No rule covers nap"),
        ("craft", "Crafting needs a design"),
    ],
)
def test_no_activity_is_spent_without_saying_what_came_of_it(resting, typed, told):
    assert told in resting.do(f"downtime Vex {typed}")


def test_a_hidden_faction_at_war_costs_no_activity(crew):
    crew.do("faction add Veil --game scum standing=-3 --hidden", "downtime start")
    assert crew.get("Vex activities") == "2"
