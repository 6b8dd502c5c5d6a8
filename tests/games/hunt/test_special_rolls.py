import pytest

from tests.games.hunt.reading import consequences


@pytest.mark.parametrize(
    ("dice", "ledger"),
    [("6,6", ["1", "0", "0"]), ("6,1", ["0", "1", "0"]), ("1,1", ["0", "0", "1"])],
)
def test_a_roll_for_a_favour_writes_to_the_ledger_once_a_session(crew, dice, ledger):
    crew.do(f"favour roll Oru Dex --ad 1 --dice {dice}")
    assert crew.get("favours owed", "favours owing", "Dex grudges") == ledger
    assert "this session" in crew.refused("favour roll Oru Dex")
    assert "for a favour" in crew.do("session start", "favour roll Oru Dex")


def test_softening_spares_a_refusal_and_is_harder_each_time(crew):
    crew.do("favour add Oru owes Dex minor")
    assert "(softened)" in crew.do("favour soften Oru Dex --dice 6")
    assert "(refusal 1)" in crew.do("favour soften Oru Dex --dice 6")
    assert crew.get("favours open") == "3"


def test_a_favour_lowers_the_scenes_difficulty_by_its_tier(crew):
    crew.do("favour add Dex owes Oru major", "scene start Dock --difficulty 9", "scene ease Dex")
    assert crew.get("scene difficulty", "favours open") == ["6", "0"]


def test_treatment_is_a_knowledge_task_of_the_injurys_severity(crew):
    crew.do("harm Oru 2 burn")
    assert "is treated" not in crew.do("injury mend Bel Oru --ad 1 --dice 6,1")
    assert "heals in 2 weeks" in crew.do("injury mend Bel Oru --ad 1 --dice 6,5")


def test_an_endured_injury_does_not_hinder_until_the_scene_ends(crew):
    crew.do("harm Oru 1 limp --hinders might", "scene start Dock", "injury endure Oru --dice 6")
    crew.do("roll Oru might --dice 6")
    assert crew.get("roll successes") == "1"
    crew.do("scene end", "roll Oru might --dice 6")
    assert crew.get("roll successes") == "0"


@pytest.mark.parametrize(
    ("then", "suffered"),
    [([], [1]), (["press Oru 1 --dice 1"], [2]), (["press Oru 1 --dice 6"], [])],
)
def test_a_softening_with_no_successes_has_a_consequence(crew, then, suffered):
    crew.do("favour add Oru owes Dex minor", "favour soften Oru Dex --dice 1", *then)
    assert consequences(crew, "Oru") == suffered


def test_softening_a_hidden_favour_is_hidden(crew):
    crew.do("favour add Oru owes Bel minor --hidden", "favour soften Oru Bel --dice 6")
    assert "soften" not in crew.do("log --players")


def test_the_crew_chooses_which_favour_eases_a_scene(crew):
    crew.do("favour add Dex owes crew minor", "favour add Dex owes Oru major")
    crew.do("scene start Dock --difficulty 9", "scene ease Dex --tier major")
    assert crew.get("scene difficulty") == "6"


def test_enduring_passes_over_an_ignored_injury_and_lasts_until_time_passes(crew):
    crew.do("harm Oru 1 cut --hinders might", "harm Oru 1 burn --hinders might")
    crew.do(*["injury endure Oru --dice 6"] * 2, "roll Oru might --dice 6")
    assert crew.get("roll successes") == "1"
    crew.do("time pass 1h", "roll Oru might --ad 2 --dice 6,6,6")
    assert crew.get("roll successes") == "1"
