import pytest


@pytest.fixture
def bounty(crew):
    crew.do(
        "hunt add Vane bounty=5001 dead=2000 waits-at=2 --hidden",
        "crossroads add Market",
        'crossroads add Foundry award=3 second="The forge is warm"',
        "lead add Slag at=Market to=Foundry",
        "lead add Boast at=Market to=Foundry false=yes",
        "lead add Receipt at=Foundry to=Market",
    )
    return crew


def test_a_prepared_hunt_is_revealed_as_it_is_played(bounty):
    assert "Vane" not in bounty.do("show world --players") + bounty.do("log --players")
    bounty.do("crossroads reach Market", "lead find Slag", "lead find Boast")
    seen = bounty.do("show world --players") + bounty.do("log --players")
    assert all(name in seen for name in ("Vane", "Market", "Slag"))
    assert not any(secret in seen for secret in ("Foundry", "Receipt", "false"))


def test_following_a_lead_reaches_its_crossroads_and_tells_only_the_gm_the_rest(bounty):
    said = bounty.do("crossroads reach Market", "lead find Slag", "lead follow Slag")
    for secret in ("with 1 lead found", "The forge is warm", "Vane is here"):
        assert secret in said
        assert secret not in bounty.do("log --players")
    assert bounty.get("Oru md") == "10"


def test_a_loop_back_to_a_crossroads_earns_nothing_more(bounty):
    bounty.do("crossroads reach Market", "crossroads reach Foundry", "crossroads reach Market")
    assert bounty.get("Oru md", "Market order") == ["9", "1"]


def test_a_false_lead_goes_nowhere_and_an_unfound_one_cannot_be_followed(bounty):
    bounty.do("lead find Boast", "lead follow Boast")
    assert bounty.get("Boast state", "Foundry order") == ["false", "0"]
    assert "Rule: leads" in bounty.refused("lead follow Slag")


@pytest.mark.parametrize(("how", "shares"), [("", ["2501", "2500"]), ("--dead", ["1000", "1000"])])
def test_the_bounty_is_split_among_the_hunters(bounty, how, shares):
    bounty.do(f"hunt close Vane {how}")
    assert bounty.get("Oru units", "Bel units") == shares
    assert "closed already" in bounty.refused("hunt close Vane")


def test_waived_pay_is_a_favour_owed_to_the_crew(bounty):
    assert "Dex owes the crew a major" in bounty.do("hunt close Vane --favour major --patron Dex")
    assert bounty.get("Oru units") == "0"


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


def test_the_players_read_that_they_were_paid_but_not_by_a_hidden_patron(crew):
    crew.do("hunt add Vane patron=Dex --hidden", "hunt start Vane", "hunt close Vane")
    seen = crew.do("log --players")
    assert "A patron pays Oru 500u" in seen
    assert "Dex" not in seen


def test_the_notes_of_where_the_hunters_are_show_in_the_web(bounty):
    bounty.do("Market notes Stalls", "Market gm-note Watched", "crossroads reach Market")
    assert "GM: Watched" in bounty.do("show world")
    seen = bounty.do("show world --players")
    assert "Stalls" in seen
    assert "Watched" not in seen


def test_a_second_escape_obsesses_every_hunter(bounty):
    bounty.do("hunt escape Vane", "chase start --legs 2 --quarry Vane", "chase leg 1")
    assert bounty.get("Vane escapes", "Oru obsessed", "Bel obsessed") == ["2", "yes", "yes"]


def test_closing_a_hunt_made_from_a_source_of_ire_offers_to_calm_it(crew):
    crew.do("ire add massacre Reed Hollow", "hunt add Vane --source Reed", "hunt close Vane")
    assert [offer.words[0] for offer in crew.reply.prompts] == ["ire calm"]
    crew.do("undo", "hunt close Vane --calm")
    assert crew.get("ire level") == "0"


def test_a_quick_quarry_is_a_die_each_for_species_crime_and_place(crew):
    crew.do("place add Ember", "place add Frost", "hunt add Vane --random --dice 3,6,2")
    assert crew.get("Vane species", "Vane crimes", "Vane place") == ["yantiram", "assault", "Frost"]


def test_a_hunt_for_a_known_npc_brings_that_npc_into_the_scene(crew):
    crew.do("npc add Vane stock=assassin", "hunt add Vane", "scene start Dock", "hunt face Vane")
    assert crew.get("scene enemies") == "Vane"
    assert "Oru lets Vane loose\n" in crew.do("let-loose Oru Vane")


def test_the_players_follow_a_hunt_whose_quarry_has_a_hidden_sheet(crew):
    crew.do("npc add Vane --hidden", "hunt add Vane", "hunt escape Vane")
    assert "Vane escapes" in crew.do("log --players")


def test_a_hunt_can_settle_a_source_of_ire_that_it_did_not_come_from(crew):
    crew.do("ire add 2 a riot", "hunt add Vane", "hunt add Marsh")
    assert "none is calmed" in crew.do("hunt close Marsh --calm")
    crew.do("hunt close Vane --source riot --calm")
    assert crew.get("ire level") == "0"
