from tests.games.hunt.reading import rolled


def test_a_technique_lowers_an_injury_for_the_scene_at_one_md_a_step(crew):
    crew.do("Oru technique lower-injury", "harm Oru 5 burn", "scene start Dock")
    crew.do("technique Oru burn --steps 2")
    assert crew.get("Oru injury", "Oru defeated", "Oru md") == ["3", "no", "3"]
    crew.do("scene end")
    assert crew.get("Oru defeated") == "yes"


def test_a_technique_that_gains_a_favour_writes_it_in_the_ledger(crew):
    assert "Dex owes Oru a minor" in crew.do("Oru technique gain-favour", "technique Oru Dex")
    assert "Rule: techniques" in crew.refused("technique Oru --use safehouse")


def test_a_yantiram_swaps_into_a_chassis_of_their_own(crew):
    crew.do("Bel species yantiram", "chassis Bel combat")
    crew.do('item add "Mining chassis" --to Bel descriptors="+2 might"')
    assert rolled(crew, "roll Bel might") == 1
    crew.do("chassis Bel mining")
    assert rolled(crew, "roll Bel might") == 3
    assert "no chassis" in crew.refused("chassis Bel banana")


def test_a_favour_is_gained_from_a_new_name_that_is_like_a_known_one(crew):
    crew.do("Oru technique gain-favour", "npc add Dexter")
    assert "--new" in crew.refused("technique Oru Dextra")
    crew.do("technique Oru Dextra --new")
    assert crew.get("Dextra name", "favours owed") == ["Dextra", "1"]
