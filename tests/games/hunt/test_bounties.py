import pytest


@pytest.mark.parametrize(("how", "shares"), [("", ["2501", "2500"]), ("--dead", ["1000", "1000"])])
def test_the_bounty_is_split_among_the_hunters(bounty, how, shares):
    bounty.do(f"hunt close Vane {how}")
    assert bounty.get("Oru units", "Bel units") == shares
    assert "closed already" in bounty.refused("hunt close Vane")


def test_waived_pay_is_a_favour_owed_to_the_crew(bounty):
    assert "Dex owes the crew a major" in bounty.do("hunt close Vane --favour major --patron Dex")
    assert bounty.get("Oru units") == "0"


def test_the_players_read_that_they_were_paid_but_not_by_a_hidden_patron(crew):
    crew.do("hunt add Vane patron=Dex --hidden", "hunt start Vane", "hunt close Vane")
    seen = crew.do("log --players")
    assert "A patron pays Oru 500u" in seen
    assert "Dex" not in seen


def test_closing_a_hunt_made_from_a_source_of_ire_offers_to_calm_it(crew):
    crew.do("ire add massacre Reed Hollow", "hunt add Vane --source Reed", "hunt close Vane")
    assert [offer.words[0] for offer in crew.reply.prompts] == ["ire calm"]
    crew.do("undo", "hunt close Vane --calm")
    assert crew.get("ire level") == "0"


def test_a_hunt_can_settle_a_source_of_ire_that_it_did_not_come_from(crew):
    crew.do("ire add 2 a riot", "hunt add Vane", "hunt add Marsh")
    assert "none is calmed" in crew.do("hunt close Marsh --calm")
    crew.do("hunt close Vane --source riot --calm")
    assert crew.get("ire level") == "0"


@pytest.mark.parametrize(
    ("how", "md"), [("", "8"), ("--dead", "8"), ("--md 1", "6"), ("--md 0", "5")]
)
def test_the_catch_earns_every_hunter_md(bounty, how, md):
    bounty.do(f"hunt close Vane {how}")
    assert bounty.get("Oru md", "Bel md") == [md, md]


def test_the_md_for_a_catch_are_a_setting_and_wait_for_the_scenes_end(bounty):
    bounty.do("set settings capture-md 2", "scene start Dock", "hunt close Vane")
    assert bounty.get("Oru md", "Oru pending") == ["5", "2"]


def test_a_hunt_that_is_dropped_earns_nothing(bounty):
    bounty.do("hunt drop Vane")
    assert bounty.get("Oru md", "Oru units", "Oru quarries") == ["5", "0", "0"]
