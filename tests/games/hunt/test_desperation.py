def test_collateral_damage_wins_haunts_and_raises_ire_in_one_undo(crew):
    crew.do("scene start Dock --difficulty 9", "collateral Oru")
    asked = ("scene difficulty", "Oru haunted", "ire level")
    assert crew.get(*asked) == ["0", "yes", "1"]
    crew.do("undo")
    assert crew.get(*asked) == ["9", "no", "0"]


def test_letting_them_loose_also_chills_the_leads_and_obsesses_until_the_catch(bounty):
    bounty.do("lead find Slag", "scene start Dock --difficulty 9", "let-loose Oru Vane")
    asked = ("scene difficulty", "Slag state", "Oru obsessed", "Bel obsessed", "ire level")
    assert bounty.get(*asked) == ["0", "cold", "yes", "no", "1"]
    assert "Oru MD" in bounty.do("scene start Roof --hunt Vane", "roll Oru might --md 1")
    bounty.do("hunt close Vane")
    assert bounty.get("Oru obsessed") == "no"


def test_an_unfound_lead_can_still_be_found_after_letting_them_loose(bounty):
    bounty.do("let-loose Oru Vane", "lead find Receipt")
    assert bounty.get("Receipt state") == "open"


def test_collateral_damage_wins_a_chase(bounty):
    assert "catch Vane" in bounty.do("chase start --quarry Vane", "collateral Oru")


def test_a_scene_with_no_difficulty_shows_as_won_after_collateral_damage(crew):
    crew.do("scene start Dock", "collateral Oru")
    assert crew.get("scene step") == "resolution"
    assert "Dock is won" in crew.do("show now")


def test_players_see_the_ire_of_letting_a_hidden_quarry_loose(crew):
    crew.do("npc add Vane --hidden", "hunt add Vane", 'let-loose Oru "Hunt for Vane"')
    assert "Ire 0 → 1" in crew.do("log --players -n 1")
