def test_a_convert_counts_once_and_a_donation_goes_to_the_cult(resting):
    resting.do(
        "set settings esoteric yes", "cult add Lamp", "set Vex devotion 0", "cult convert Vex"
    )
    resting.do("downtime Vex divine convert,donation")
    assert resting.get("Vex devotion", "Lamp converts", "Lamp cred") == ["4", "1", "1"]
