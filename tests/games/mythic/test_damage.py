import pytest

from tests.games.mythic.probes import offers

HIT = "attack Jo Foe --defence none"
ASKED = ["luck Jo foe"]


@pytest.mark.parametrize(
    ("given", "attack", "asked"),
    [
        ("Jo armour 0", "--dice 30,55,6", []),
        ("axe size large", "--with axe --dice 30,55,7,12", []),
        ("axe size large", "--with axe --dice 30,55,8", ASKED),
        ("Jo armour 0", "--effect choose-location --at chest --dice 30,90,6", []),
        ("Jo armour 0", "--effect choose-location --at head --dice 30,90,5", ASKED),
        ("Jo armour 0", "--effect marksman --at chest --dice 30,90,4", ASKED),
        ("Jo armour 3", "--effect disarm --dice 30,90,6,12", []),
        ("Jo armour 3", "--effect bypass-armour --dice 3,90,4", ASKED),
        ("Jo luck 0", "--effect disarm --dice 30,90,6,12", []),
        ("Jo hp.head 0", "--dice 30,55,6", []),
    ],
)
def test_luck_is_offered_only_if_what_gets_through_could_be_serious(duel, given, attack, asked):
    duel.do("gear add axe damage=1d8", f"set {given}", f"attack Foe Jo --hold {attack}")
    assert offers(duel) == asked


def test_luck_is_not_offered_to_an_npc_or_twice_on_one_attack(duel):
    duel.do(f"{HIT} --hold --effect disarm --dice 30,6,12")
    assert duel.get("Foe hp.chest") == "1"
    duel.do("attack Foe Jo --hold --dice 30,90", "luck Jo foe --dice 40")
    duel.do("strike Foe --hold --dice 6,12")
    assert duel.get("Jo hp.chest") == "1"


@pytest.mark.parametrize(
    ("given", "attack", "chest"),
    [
        ("Jo str 1", "--dice 30,1,4", "7"),
        ("Jo str 16", "--dice 30,3,2,12", "2"),
        ("Jo str 16", "--with pistol --dice 30,3,12", "4"),
        ("Jo str 16", "--with spear --dice 30,3,2,12", "2"),
        ("Jo str 11", "--with pistol --manner long-range --dice 30,5,12", "4"),
        ("Foe armour 8", "--with rifle --effect maximize --dice 3,3,1,12", "6"),
        ("Foe armour 8", "--with rifle --effect maximize --effect maximize --dice 3,3,1,12", "3"),
        ("Foe armour 2", "--effect sunder --dice 30,6,12", "5"),
        ("Foe armour 0", "--effect sunder --dice 30,6,12", "1"),
        ("Jo gifts deadshot", "--with pistol --at chest --dice 30,3,20", "4"),
        ("Jo gifts deadshot", "--at chest --dice 30,3,20", "7"),
        ("Jo gifts none", "--with pistol --at chest --dice 30,3,20", "7"),
        ("Jo gifts none", "--effect marksman --at abdomen --dice 30,3,12", "7"),
    ],
)
def test_what_goes_into_damage(duel, given, attack, chest):
    duel.do("gear add spear damage=1d6 range=5/10 thrown=yes", f"set {given}", f"{HIT} {attack}")
    assert duel.get("Foe hp.chest") == chest


def test_a_charge_makes_the_weapon_a_size_larger(duel):
    duel.do("attack Jo Foe --manner charge --dice 30,30,4,2,12")
    assert duel.get("Foe hp.chest") == "4"


def test_a_leg_adjoins_the_abdomen(duel):
    duel.do(f"{HIT} --effect marksman --at abdomen --dice 30,3,1")
    assert duel.get("Foe hp.abdomen", "Foe hp.right-leg") == ["3", "5"]
