def test_every_success_but_a_reactions_lowers_the_scene(crew):
    crew.do("scene start Dock --difficulty 9", "roll Oru might --ad 1 --dice 6,6")
    crew.do("roll Oru might --reaction --dice 6", "roll Oru might --defend 1 --dice 6")
    assert crew.get("scene difficulty") == "7"


def test_a_prepared_scene_multiplies_its_difficulty_but_never_its_severity(crew):
    crew.do("scene add Ambush difficulty=3/hunter", "crew add Cass", "scene start Ambush")
    assert crew.get("scene difficulty") == "9"
    assert "Severity 3" in crew.do("roll Oru might --dice 1")


def test_six_phases_make_a_round_with_one_action_each(crew):
    crew.do("scene start Dock", "scene phase", "roll Oru logic", "scene phase shoot")
    crew.do("roll Oru might", "roll Oru might --defend 1 --dice 6")
    assert "has acted" in crew.refused("roll Oru might")
    crew.do(*["scene phase"] * 4)
    assert crew.get("scene round", "scene phase", "scene acted") == ["2", "think", ""]


def test_a_scene_from_a_vault_is_played_by_the_games_rules(crew, tmp_path):
    (vault := tmp_path / "vault").mkdir()
    (vault / "Kon.md").write_text("---\ntype: npc\ndifficulty: 3\n---\nBig.")
    (vault / "Dock.md").write_text('---\ntype: scene\nenemies: ["[[Kon]]"]\n---\nWet.')
    crew.do("set settings game hunt", f"import {vault}", "scene start Dock")
    crew.do("roll Oru might --against Kon --got 1", "enemy add mercenary")
    assert crew.get("Kon difficulty", "Kon notes") == ["2", "Big."]
