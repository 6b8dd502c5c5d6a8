import pytest

from tests.games.mythic.probes import sheet_of, target_of

HIT = "attack Jo Foe --defence none"


def test_a_combat_style_covers_only_the_weapons_that_it_lists(duel):
    duel.do("set Jo combat-style-sniper 90 --new")
    assert target_of(duel, HIT) == 90
    duel.do("set Jo weapons.combat-style-sniper Rifle,pistol")
    assert [target_of(duel, f"{HIT} --with {w}") for w in ("club", "rifle")] == [60, 90]
    duel.do("set Jo combat-style-sniper 45")
    assert target_of(duel, f"{HIT} --with rifle") == 45
    duel.do("set Jo weapons.combat-style dagger")
    assert target_of(duel, HIT) == 40
    assert target_of(duel, f"{HIT} --skill combat-style-sniper") == 45


def test_a_parry_uses_the_style_of_the_weapon_that_parries(duel):
    styles = "weapons.combat-style-knife=dagger combat-style-knife=90 weapons.combat-style=rifle"
    duel.do(f"npc add Bo {styles} combat-style=30 weapons=club,dagger")
    duel.do("attack Jo Bo --dice 90,95")
    assert sheet_of(duel, "Jo").swing.answer.target == 60
    duel.do("attack Jo Bo --parry-with dagger --dice 90,95")
    swing = sheet_of(duel, "Jo").swing
    assert (swing.answer.target, swing.defence) == (90, "small")


@pytest.mark.parametrize(
    ("intensity", "dice", "chest", "mp"), [(1, ",12", "5", "15"), (2, "", "7", "13")]
)
def test_a_telekinetic_parry_is_one_roll_and_one_action_point(duel, intensity, dice, chest, mp):
    duel.do("set Jo combat-style 10", "fight start Foe --dice 1,10")
    duel.do(f"attack Foe Jo --defence telekinesis --intensity {intensity} --dice 30,55,5{dice}")
    assert duel.get("Jo hp.chest", "Jo mp", "Jo ap") == [chest, mp, "2"]


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        ("--defence telekinesis --with pistol", "shot"),
        ("--defence telekinesis --intensity 4", "maximum Intensity"),
        ("--intensity 3", "5 MP"),
        ("--defence evade --intensity 2", "is for"),
        ("--defence parry --with pistol", "cannot parry"),
    ],
)
def test_a_defence_that_cannot_be_made_is_refused(duel, flags, why):
    duel.do("set Jo mp 5")
    assert why in duel.refused(f"attack Foe Jo {flags}")


@pytest.mark.parametrize(
    ("prone", "flags", "target"),
    [
        ("Jo", "", 30),
        ("Jo", "--prepared", 30),
        ("Jo", "--with pistol", 12),
        ("Jo", "--with pistol --prepared", 60),
        ("Foe", "", 60),
        ("Foe", "--with pistol", 30),
    ],
)
def test_being_prone_makes_attacks_harder(duel, prone, flags, target):
    duel.do(f"harm {prone} prone")
    assert target_of(duel, f"{HIT} {flags}") == target


@pytest.mark.parametrize(("defence", "target"), [("parry", 30), ("telekinesis", 30), ("evade", 60)])
def test_a_prone_parry_is_formidable(duel, defence, target):
    duel.do("harm Jo Prone", f"attack Foe Jo --defence {defence} --dice 90,95")
    assert sheet_of(duel, "Foe").swing.answer.target == target


@pytest.mark.parametrize(("gift", "target"), [("none", 45), ("deadshot", 60)])
def test_aiming_eases_one_shot_and_no_blow(duel, gift, target):
    duel.do("set Jo combat-style 30", f"set Jo gifts {gift}", "action Jo aim")
    assert [target_of(duel, f"{HIT} --with {w}") for w in ("pistol", "club")] == [target, 30]
    duel.do(f"{HIT} --with pistol --dice 90")
    assert target_of(duel, f"{HIT} --with pistol") == 30
