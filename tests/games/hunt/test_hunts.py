import pytest


def test_a_second_escape_obsesses_every_hunter(bounty):
    bounty.do("hunt escape Vane", "chase start --legs 2 --quarry Vane", "chase leg 1")
    assert bounty.get("Vane escapes", "Oru obsessed", "Bel obsessed") == ["2", "yes", "yes"]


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


@pytest.mark.parametrize(
    "line",
    [
        "npc add Cole",
        "npc add Cole --like Oru",
        "enemy add assassin --name Cole",
        "favour add Oru owes Cole minor",
    ],
)
def test_a_new_npc_with_a_hunts_name_becomes_its_quarry(crew, line):
    crew.do("hunt add Cole bounty=700", line)
    assert crew.get('"Hunt for Cole" quarry', '"Hunt for Cole" bounty') == ["Cole", "700"]
    crew.do("hunt close Cole")
    assert crew.get("Oru units") == "350"


def test_a_hunt_that_has_its_quarry_keeps_its_name(crew):
    crew.do("npc add Mask", "hunt add Cole quarry=Mask")
    assert "has that name" in crew.refused("npc add Cole")


def test_a_new_npc_tells_the_players_of_no_hidden_hunt(crew):
    crew.do("hunt add Cole --hidden", "npc add Cole")
    assert "Hunt" not in crew.do("log --players") + crew.do("show world --players")


def test_starting_a_hunt_does_not_publish_its_hidden_source_of_ire(crew):
    crew.do("ire add terror poisoned wells --hidden", "hunt add Vane --source wells")
    crew.do("hunt start Vane")
    assert "wells" not in crew.do("show Vane --players") + crew.do("log --players")


@pytest.mark.parametrize(
    "added", ["npc add Vane --game none", "npc add Vane armor=2 --game none", "npc add Vane"]
)
def test_a_quarry_with_no_figures_gets_a_stock_enemys_when_faced(crew, added):
    crew.do(added, "hunt add Vane", "scene start Dock", "hunt face Vane --as assassin")
    assert crew.get("Vane difficulty", "Vane severity") == ["2", "5"]


def test_a_quarry_with_figures_keeps_them_when_faced(crew):
    crew.do("npc add Vane difficulty=4", "hunt add Vane", "scene start Dock", "hunt face Vane")
    assert crew.get("Vane difficulty") == "4"


def test_a_hidden_quarry_is_told_by_the_name_on_their_bounty(crew):
    crew.do("npc add Vane --hidden", "hunt add Vane", "hunt start Vane", "hunt escape Vane")
    assert crew.do("log --players -n 1").endswith("· Vane escapes")
    assert crew.get("Vane hidden") == "yes"
