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


def test_a_second_asset_of_one_name_is_kept_beside_the_first(resting):
    resting.do("downtime Vex acquire skiff --dice 6,6", "downtime Vex acquire skiff --dice 4,6")
    assert resting.get("Vex assets") == "skiff:1, skiff 2:0"


def test_a_crew_on_a_planet_is_in_its_star_system(resting):
    resting.do("place add Aleph --game scum within=Rin", "set Wren location Aleph")
    assert "still in Rin" in resting.refused("downtime Vex lay-low Rin")
    resting.do("downtime Vex vice", "overindulge Vex talk")
    assert resting.get("Rin heat", "Aleph heat") == ["2", "0"]
