import pytest

from tracker.language import index


@pytest.fixture
def legion(crew):
    crew.do("set settings military yes", "legion add Lancers commander=Mina", "front add Gate")
    crew.do("job add Raid --game scum front=Gate")
    return crew


def test_cult_and_legion_are_out_of_sight_until_switched_on(story):
    table = story("scum")
    asked = ("show Vex", "show crew", "show world", "show Oake")
    signs = ("Devotion", "Brass Star", "Roster", "Ninth Lamp", "Free Lancers", "nemesis")
    seen = "".join(map(table.do, asked))
    assert all(sign in seen for sign in signs)
    table.do("set settings esoteric no", "set settings military no")
    seen = "".join(map(table.do, asked))
    assert not any(sign in seen for sign in signs)
    assert not {"cult add", "legion add"} & set(index.offered(table.saved.campaign))
    assert "set settings esoteric yes" in table.refused("downtime Vex divine")
    assert "set settings military yes" in table.refused("legion promote Vex")


def test_a_soldier_is_on_one_mission_at_a_time(legion):
    legion.do("legion assign Vex Raid", "job add Patrol --game scum")
    assert legion.get("Raid leader") == "Vex"
    assert "one mission at a time" in legion.refused("legion assign Vex Patrol")


def test_a_missions_end_frees_its_squad_and_counts_its_casualties(legion):
    legion.do(
        "legion assign Vex Raid", "legion assign Juno Raid", "job start Raid", "harm Juno 4 shot"
    )
    assert "Casualties of Raid: Juno" in legion.do("job end --pay 2 --split")
    assert [offer.label for offer in legion.reply.prompts] == ["Gain ground"]
    assert legion.get("Vex mission", "Vex cred", "Lancers casualties") == ["", "2", "1"]


def test_promotion_climbs_the_legions_own_ranks(legion):
    legion.do(
        "set Lancers ranks rookie,lancer", "legion promote Vex", "legion decorate Vex Iron Comet"
    )
    assert legion.get("Vex rank", "Vex medals") == ["lancer", "Iron Comet"]
    assert "No rank follows" in legion.refused("legion promote Vex")


def test_an_enemys_objective_is_secret_until_it_is_discovered(legion):
    legion.do("npc add Oake --game scum threat=3 objective=Famine")
    assert "Famine" not in legion.do("show Oake --players")
    assert "Famine" in legion.do("set Oake discovered yes", "show Oake --players")
    assert "3d" in legion.do("roll Oake threat")
