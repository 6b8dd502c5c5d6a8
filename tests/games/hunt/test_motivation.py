def test_md_earned_in_a_scene_are_banked_at_its_end_up_to_any_cap(crew):
    crew.do("set settings md-cap 9", "scene start Dock", "award crew 3", "award Oru trigger")
    assert crew.get("Oru md", "Oru pending") == ["5", "6"]
    crew.do("scene end")
    assert crew.get("Oru md", "Bel md", "Oru pending") == ["9", "8", "0"]


def test_dice_that_the_crew_earns_together_are_told_in_one_line(crew):
    crew.do("set Bel md 1")
    assert crew.do("award crew 2").endswith("Oru and Bel earn 2 MD each (now 7 and 3)")


def test_a_hidden_hunter_does_not_hide_what_the_others_earn(crew):
    crew.do("hide Bel", "award crew 2")
    told = crew.do("log --players -n 1")
    assert "Oru earns 2 MD" in told
    assert "Bel" not in told
