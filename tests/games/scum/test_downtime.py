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


def test_tending_oneself_costs_a_stress_and_a_medical_bay_adds_a_die(resting):
    resting.do("set Wren modules +medical bay", "harm Juno 2 burned")
    resting.do("downtime Juno recover --healer Juno --dice 1,1,6")
    assert resting.get("Juno stress", "Juno healing") == ["1", "3"]


def test_laying_low_cools_only_a_system_that_the_crew_has_left(resting):
    resting.do("set Rin heat 5", "set Rin wanted 1", "set Rin laid-low 4", "set Wren location Rin")
    assert "laying low" in resting.refused("downtime Vex lay-low Rin")
    resting.do("set Wren location none", "downtime Vex lay-low --dice 4,1")
    assert resting.get("Rin heat", "Rin wanted", "Rin laid-low") == ["3", "0", "0"]


def test_crafting_needs_a_design_and_takes_cred_past_a_critical(resting):
    assert "Rule: crafting" in resting.refused("downtime Vex craft jammer")
    resting.do("set Vex designs +jammer", "set Wren modules +workshop")
    resting.do("downtime Vex craft jammer --aid --pay 2 --dice 6,6")
    assert resting.get("Vex crafted") == "jammer:5"


def test_no_cred_is_taken_for_a_result_that_cannot_improve(resting):
    resting.do("clock add Refit 8", "downtime Vex project Refit --pay 3 --dice 6,1")
    assert resting.get("Refit filled", "Wren cred") == ["5", "3"]
    assert "no downtime roll" in resting.refused("boost Vex")


def test_a_tinker_ticks_once_more_with_rig(resting):
    resting.do("crew add Oru --game scum playbook=mechanic", "clock add Refit 8")
    resting.do("downtime Oru project Refit --dice 1,1")
    assert resting.get("Refit filled") == "2"


def test_an_asset_lasts_for_one_job(resting):
    resting.do("downtime Vex acquire skiff", "job start Heist")
    assert "skiff" in resting.get("Vex assets")
    resting.do("job end")
    assert resting.get("Vex assets") == ""


@pytest.mark.parametrize(
    ("excess", "asked", "value"),
    [
        ("stash", "Vex stash", "1"),
        ("debt", "Wren debt", "2"),
        ("talk", "Rin heat", "2"),
        ("lost", "Vex status", "away"),
    ],
)
def test_overindulging_has_one_of_four_prices(resting, excess, asked, value):
    resting.do("set Vex stash 5", "set Wren location Rin", "downtime Vex vice")
    resting.do(f"overindulge Vex {excess}")
    assert resting.get(asked) == value
    assert "Rule" in resting.refused("overindulge Vex debt")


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


def test_a_second_asset_of_one_name_is_kept_beside_the_first(resting):
    resting.do("downtime Vex acquire skiff --dice 6,6", "downtime Vex acquire skiff --dice 4,6")
    assert resting.get("Vex assets") == "skiff:1, skiff 2:0"


def test_a_crew_on_a_planet_is_in_its_star_system(resting):
    resting.do("place add Aleph --game scum within=Rin", "set Wren location Aleph")
    assert "still in Rin" in resting.refused("downtime Vex lay-low Rin")
    resting.do("downtime Vex vice", "overindulge Vex talk")
    assert resting.get("Rin heat", "Aleph heat") == ["2", "0"]
