import pytest

from tests.games.hunt.reading import load_without, prompts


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
    assert bounty.get("Oru md") == "6"


def test_a_loop_back_to_a_crossroads_earns_nothing_more(bounty):
    bounty.do("crossroads reach Market", "crossroads clear Market", "crossroads reach Foundry")
    bounty.do("crossroads reach Market")
    assert bounty.get("Oru md", "Market order", "Market cleared") == ["6", "1", "yes"]


def test_a_false_lead_goes_nowhere_and_an_unfound_one_cannot_be_followed(bounty):
    bounty.do("lead find Boast", "lead follow Boast")
    assert bounty.get("Boast state", "Foundry order") == ["false", "0"]
    assert "Rule: leads" in bounty.refused("lead follow Slag")


def test_the_notes_of_where_the_hunters_are_show_in_the_web(bounty):
    bounty.do("Market notes Stalls", "Market gm-note Watched", "crossroads reach Market")
    assert "GM: Watched" in bounty.do("show world")
    seen = bounty.do("show world --players")
    assert "Stalls" in seen
    assert "Watched" not in seen


def test_a_crossroads_pays_when_it_is_cleared_and_only_once(bounty):
    assert "not reached" in bounty.refused("crossroads clear Foundry")
    bounty.do("crossroads reach Foundry")
    assert bounty.get("Oru md", "Foundry cleared") == ["5", "no"]
    bounty.do("crossroads clear Foundry")
    assert bounty.get("Oru md", "Bel md", "Foundry cleared") == ["8", "8", "yes"]
    assert "cleared already" in bounty.refused("crossroads clear Foundry")


def test_forcing_an_unreached_crossroads_clear_reaches_it(bounty):
    bounty.do("crossroads clear Foundry --force")
    assert bounty.get("Oru md", "Foundry order", "Foundry cleared") == ["8", "1", "yes"]


@pytest.mark.parametrize(
    "leave", ["crossroads reach Foundry", "lead follow Slag", "hunt close Vane"]
)
def test_leaving_a_crossroads_offers_to_clear_it_unless_it_is(bounty, leave):
    bounty.do("crossroads reach Market", "lead find Slag", leave)
    assert prompts(bounty) == [["crossroads clear", "Market"]]
    bounty.do("undo", "crossroads clear Market", leave)
    assert prompts(bounty) == []


def test_an_older_saves_reached_crossroads_has_been_paid_for(bounty):
    bounty.do("crossroads reach Market")
    assert load_without(bounty, "Market", "award_waiting").cleared


@pytest.mark.parametrize("first", ["hunt start Vex", "Vex escapes 0"])
def test_a_found_lead_joins_the_hunt_in_play_and_prep_the_newest(crew, first):
    crew.do("hunt add Vex", first, "hunt add Moreau --hidden")
    crew.do("lead add Stub --found", "lead add Ticket")
    assert crew.get("Stub hunt", "Ticket hunt", "Moreau hidden") == ["Vex", "Moreau", "yes"]


def test_a_found_lead_prefers_a_running_hunt_unless_its_own_is_named(crew):
    crew.do("hunt add Vex", "hunt start Vex", "hunt add Moreau", "crossroads add Dock")
    crew.do("lead add Stub --found", "lead add Ticket to=Dock --found")
    assert crew.get("Stub hunt", "Ticket hunt") == ["Vex", "Moreau"]


def test_a_crossroads_may_be_a_known_place(crew):
    crew.do('place add "The Flats" --hidden', "hunt add Vane", 'crossroads add "the flats"')
    assert "The hunters reach The Flats" in crew.do("crossroads reach flats").splitlines()[-1]
    assert crew.get('"The Flats (crossroads)" place', '"The Flats" hidden') == ["The Flats", "yes"]


def test_a_lead_that_points_to_a_place_makes_one_crossroads_of_it(crew):
    crew.do("place add Belfry", "hunt add Vane", "hunt add Kon")
    crew.do("lead add Boots to=belf --hunt Vane", "lead add Rope to=Belfry")
    assert crew.get("Boots to", "Rope to") == ["Belfry (crossroads)"] * 2
    assert crew.get('"Belfry (crossroads)" hunt', "Rope hunt") == ["Vane", "Vane"]


def test_the_recap_tells_where_the_hunt_led(bounty):
    bounty.do("session start", "hunt start Vane", "crossroads reach Market", "collateral Oru")
    story = bounty.do("recap").partition("What changed")[0]
    assert "reach Market" in story
    assert "Collateral Damage" in story


def test_reaching_a_hidden_place_tells_the_players_of_its_crossroads_alone(bounty):
    bounty.do("place add Belfry --hidden", "crossroads add Belfry", "hunt start Vane")
    bounty.do('crossroads reach "Belfry (crossroads)"')
    assert "reach Belfry (crossroads)" in bounty.do("log --players")
    assert bounty.get("Belfry hidden") == "yes"
