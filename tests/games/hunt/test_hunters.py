import pytest


def test_a_sound_new_hunter_earns_no_remark(crew):
    said = crew.do(
        "crew add Cass species=earthling spread=broad competent=logic,might talents=law,poker "
        "maneuvers=order,respect"
    )
    assert said == "New hunter: Cass"
    assert crew.get("Cass logic", "Cass motivations") == ["competent", "power, esteem"]


@pytest.mark.parametrize(
    ("given", "remark"),
    [
        ("gifted=might,logic", "not a starting spread"),
        ("spread=focused competent=might,logic", "not the focused spread"),
        ("species=yantiram talents=law,poker", "1 talent"),
        ("maneuvers=order,resolve", "one maneuver from each"),
        ('gear="assault rifle"', "above Class 3"),
    ],
)
def test_a_broken_creation_budget_earns_a_remark(crew, given, remark):
    assert remark in crew.do(f"crew add Cass {given}")


def test_an_unknown_descriptor_is_refused_with_an_example(crew):
    assert "ideal near" in crew.refused('item add gun --to Oru descriptors="ideal neer"')


def test_an_untreated_injury_never_heals_and_a_hospital_is_quick(crew):
    crew.do("harm Oru 4 burn", "time pass 10w")
    assert crew.get("Oru injury") == "4"
    crew.do("treat Oru --hospital", "time pass 2d")
    assert crew.get("Oru injury") == "0"


def test_treatment_is_a_knowledge_task_of_the_injurys_severity(crew):
    crew.do("harm Oru 2 burn")
    assert "is treated" not in crew.do("injury mend Bel Oru --ad 1 --dice 6,1")
    assert "heals in 2 weeks" in crew.do("injury mend Bel Oru --ad 1 --dice 6,5")


def test_an_endured_injury_does_not_hinder_until_the_scene_ends(crew):
    crew.do("harm Oru 1 limp --hinders might", "scene start Dock", "injury endure Oru --dice 6")
    crew.do("roll Oru might --dice 6")
    assert crew.get("roll successes") == "1"
    crew.do("scene end", "roll Oru might --dice 6")
    assert crew.get("roll successes") == "0"


def test_a_technique_lowers_an_injury_for_the_scene_at_one_md_a_step(crew):
    crew.do("Oru technique lower-injury", "harm Oru 5 burn", "scene start Dock")
    crew.do("technique Oru burn --steps 2")
    assert crew.get("Oru injury", "Oru defeated", "Oru md") == ["3", "no", "3"]
    crew.do("scene end")
    assert crew.get("Oru defeated") == "yes"


def test_a_technique_that_gains_a_favour_writes_it_in_the_ledger(crew):
    assert "Dex owes Oru a minor" in crew.do("Oru technique gain-favour", "technique Oru Dex")
    assert "Rule: techniques" in crew.refused("technique Oru --use safehouse")


def test_three_despicable_acts_haunt_and_each_haunting_needs_its_own_redemption(crew):
    crew.do(*["despicable Oru"] * 3, "collateral Oru", "redeem Oru")
    assert crew.get("Oru haunted") == "yes"
    crew.do("redeem Oru")
    assert crew.get("Oru haunted") == "no"


def test_an_advance_takes_three_quarries_and_not_the_scene_that_earned_it(crew):
    crew.do("Oru quarries 2", "hunt add Vane", "hunt add Rat significant=no", "hunt close Rat")
    assert "2 of 3" in crew.refused("advance Oru might poker")
    crew.do("scene start Dock", "hunt close Vane")
    assert "scene that earned it" in crew.refused("advance Oru might poker")
    crew.do("scene end", "advance Oru might poker --technique safehouse")
    asked = ("Oru might", "Oru talents", "Oru quarries", "Oru technique")
    assert crew.get(*asked) == ["gifted", "poker +1", "0", "safehouse"]


def test_haunting_blocks_an_advance_and_obsession_only_if_so_set(crew):
    crew.do("set crew quarries 6", "collateral Oru", "let-loose Bel Vane", "advance Bel might")
    assert "Rule: Haunted" in crew.refused("advance Oru might")
    crew.do("set settings obsession-blocks-advance yes")
    assert "Rule: Obsessed" in crew.refused("advance Bel might")


def test_a_campaign_may_advance_by_leads(crew):
    crew.do("set settings advance-by leads", "Oru leads 9", "hunt add Vane")
    assert "Oru has earned an advance" in crew.do("lead add Ticket --found")


def test_a_vehicle_is_damaged_and_repaired_by_its_injuries(crew):
    crew.do("ship add Kite", "ship damage Kite thruster 3", "ship repair Kite thruster 2")
    assert crew.get("Kite injury") == "1"
