def test_md_earned_in_a_scene_are_banked_at_its_end_up_to_any_cap(crew):
    crew.do("set settings md-cap 9", "scene start Dock", "award crew 3", "award Oru trigger")
    assert crew.get("Oru md", "Oru pending") == ["5", "6"]
    crew.do("scene end")
    assert crew.get("Oru md", "Bel md", "Oru pending") == ["9", "8", "0"]
