def test_regenerative_rolls_once_when_set_and_comes_off_with_the_gift(duel):
    duel.do("set Jo gifts regenerative --dice 2,2", "set Jo gifts +shadow")
    assert (duel.get("Jo healing-rate"), duel.reply.dice) == ("6", [])
    duel.do("set Jo gifts --remove regenerative")
    assert duel.get("Jo healing-rate") == "2"


def test_species_perfection_rolls_once_when_set_and_comes_off_with_the_gift(duel):
    duel.do("set Jo gifts species-perfection --dice 4,5", "set Jo gifts +shadow", "set Jo dex +1")
    assert duel.get("Jo dex") == "19"
    duel.do("set Jo gifts none", "set Jo gifts shadow")
    assert duel.get("Jo dex") == "14"


def test_species_perfection_taken_at_creation_comes_off_too(duel):
    duel.do("crew add Bo str=9 con=9 siz=9 dex=9 int=9 pow=9 gifts=species --dice 3,3,3,3,1,4")
    assert duel.get("Bo cha") == "13"
    duel.do("set Bo gifts none")
    assert duel.get("Bo cha") == "9"
