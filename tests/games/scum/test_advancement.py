def test_a_full_xp_track_carries_over_and_buys_one_dot_in_its_attribute(crew):
    crew.do("set Vex prowess-xp +7")
    assert "Rule: advances" in crew.refused("advance Vex sway")
    crew.do("advance Vex helm")
    assert crew.get("Vex helm", "Vex prowess-xp") == ["3", "1"]
    assert "Rule: advances" in crew.refused("advance Vex scrap")


def test_a_playbook_advance_cannot_borrow_a_starting_ability(crew):
    crew.do("set Vex xp +8")
    assert "starting abilities" in crew.refused("advance Vex tinker")
    assert "starting abilities" in crew.refused("set Vex abilities +Tinker")
    crew.do("advance Vex Keen Eye", 'ability Vex keen eye --note "sees far"')
    assert crew.get("Vex abilities", "Vex keen") == ["Keen Eye", "sees far"]


def test_end_of_play_xp_is_dealt_over_the_chosen_tracks(crew):
    crew.do("debrief Vex 2 2 1 --on insight --on playbook")
    assert crew.get("Vex insight-xp", "Vex xp") == ["3", "2"]


def test_an_award_to_the_crew_marks_xp_for_each(crew):
    crew.do("award crew 3", "award Vex 1 --on prowess")
    assert crew.get("Vex xp", "Juno xp", "Vex prowess-xp") == ["3", "3", "1"]


def test_crew_quality_costs_four_cred_a_rating_and_counts_for_the_stash_at_once(crew):
    crew.do("set Wren xp +16", "ship advance Wren crew")
    assert crew.get("Wren cred", "Vex stash") == ["0", "3"]
    assert "Rule: purses" in crew.refused("ship advance Wren crew")


def test_a_system_stops_at_its_types_maximum_which_can_be_edited(crew):
    crew.do("set Wren weapons 2", "set Wren xp +8")
    assert "stops at 2" in crew.refused("ship advance Wren weapons")
    assert "2 → 3" in crew.do("set Wren weapons.max 3", "ship advance Wren weapons")
