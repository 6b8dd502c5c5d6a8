def test_a_free_form_npc_gets_a_sheet_when_attacked_and_keeps_their_numbers(game):
    game.do("npc add Thief hp=9/12 mood=sly ac=high --game none")
    assert "hit" in game.do("odds attack Marcu Thief")
    said = game.do("attack Marcu Thief --dice 6")
    assert "gets a Synthicide sheet" in said
    assert "ac was high" in said
    assert game.get("Thief hp", "Thief hp.max", "Thief mood") == ["2", "12", "sly"]
