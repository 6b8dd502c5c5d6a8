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


def test_gear_that_is_nearly_the_catalogues_earns_a_remark(crew):
    assert "catalogue's pistol" in crew.do("Oru gear pistl")
    assert "catalogue" not in crew.do("Bel gear pistol,rope")
