import pytest

from tests.games.hunt.reading import consequences, injuries, load_without


def test_an_npc_copied_from_a_hunter_has_their_talents(crew):
    crew.do("Oru talents tracking", "npc add Rival --like Oru")
    assert crew.get("Rival talents", "Rival difficulty") == ["tracking", "1"]


def test_a_hunter_copied_from_an_npc_has_their_talents(crew):
    crew.do("npc add Rival --game hunt talents=tracking", "crew add Cass --like Rival")
    assert crew.get("Cass talents") == "tracking +1"


@pytest.fixture
def kon(crew):
    crew.do("scene start Dock --difficulty 9")
    crew.do("npc add Kon difficulty=4 threshold=1 influence=1 might=5/0/3 --enemy")
    return crew


@pytest.mark.parametrize("skill", ["influence", "might", "logic"])
def test_an_attack_meets_the_same_figures_whatever_its_skill(kon, skill):
    kon.do(f"roll Oru {skill} --against Kon --dice 6")
    assert kon.get("Kon difficulty") == "4"
    kon.do(f"roll Oru {skill} --against Kon --ad 1 --dice 6,6")
    assert kon.get("Kon difficulty") == "3"


@pytest.mark.parametrize(
    ("skill", "dice", "outcome", "suffered"),
    [
        ("stealth", "6,6,1,1,1", "success", []),
        ("stealth", "6,1,1,1,1", "failure", [2]),
        ("might", "6,6,6,6,1", "failure", [3]),
        ("logic", "6,6,6,6,6", "success", []),
        ("logic", "6,6,6,6,1", "failure", [4]),
    ],
)
def test_an_enemy_task_is_a_short_task_that_lowers_nothing(kon, skill, dice, outcome, suffered):
    kon.do("Kon stealth 2", "Kon armor 2", "Kon shields 2")
    kon.do(f"roll Oru might --ad 4 --against Kon --oppose {skill} --dice {dice}")
    assert kon.get("roll outcome", "Kon difficulty", "scene difficulty") == [outcome, "4", "9"]
    assert consequences(kon, "Oru") == suffered


def test_an_enemy_task_takes_no_turn_and_can_be_pressed(kon):
    kon.do("Kon stealth 2", "scene phase shoot")
    kon.do("roll Oru awareness --against Kon --oppose stealth --dice 6", "press Oru 1 --dice 6")
    asked = ("roll outcome", "scene acted", "Kon difficulty", "scene difficulty")
    assert kon.get(*asked) == ["success", "", "4", "9"]


def test_an_enemy_that_is_overcome_can_still_hold_out_under_questioning(kon):
    kon.do(
        "harm Kon 4", "roll Oru influence --ad 3 --against Kon --oppose resistance --dice 6,6,6,6"
    )
    assert kon.get("roll outcome") == "failure"


@pytest.mark.parametrize("target", ["", "--against Lock", "--defend Kon"])
def test_only_an_enemy_or_a_faction_is_opposed(kon, target):
    kon.do("task add Lock")
    assert "--against" in kon.refused(f"roll Oru might --oppose stealth {target}")


@pytest.mark.parametrize(
    ("figures", "how", "injury"),
    [
        ("coordination=3/0/2", "", "1"),
        ("coordination=3/0/2", "--attack melee", "2"),
        ("attack=melee", "", "2"),
        ("attack=ranged", "", "3"),
        ("coordination=3/0/2", "--attack explosives", "3"),
    ],
)
def test_a_shot_has_coordinations_severity_and_a_blow_mights(kon, figures, how, injury):
    kon.do(f"set Kon {figures}", f"roll Oru might --defend Kon {how} --dice 6")
    assert kon.get("Oru injury") == injury


def test_attackers_each_add_the_severity_of_their_own_attack(kon):
    kon.do("Kon attack melee", "npc add Gun severity=5 coordination=1")
    kon.do("roll Oru might --defend Kon,Gun --dice 6")
    assert kon.get("Oru injury") == "3"


def test_an_edge_adds_to_the_severity_of_one_attack(crew):
    crew.do("npc add Kon severity=2", "set Kon edge +1")
    crew.do(*["roll Oru might --defend Kon --dice 6"] * 2)
    assert (injuries(crew, "Oru"), crew.get("Kon edge")) == ([2, 1], "0")


def test_a_talent_adds_difficulty_only_while_it_is_in_use(crew):
    crew.do("npc add Boss difficulty=3 talents=brawler,liar stealth=1")
    assert crew.get("Boss difficulty", "Boss using") == ["3", ""]
    crew.do("set Boss using +brawler", "set Boss using +brawler", "set Boss talents +pilot")
    assert crew.get("Boss difficulty", "Boss using") == ["4", "brawler"]
    crew.do("roll Oru logic --against Boss --oppose stealth --dice 6")
    assert crew.get("roll outcome") == "failure"
    crew.do("harm Boss 1", "set Boss using --remove brawler")
    assert crew.get("Boss difficulty") == "2"
    assert "Did you mean brawler" in crew.refused("set Boss using +brawlr")


def test_a_talent_that_is_lost_is_no_longer_in_use(crew):
    crew.do("npc add Boss using=brawler talents=brawler difficulty=3")
    assert crew.get("Boss difficulty") == "4"
    crew.do("set Boss talents --remove brawler", "set Boss talents +brawler")
    assert crew.get("Boss difficulty", "Boss using") == ["3", ""]


def test_a_talent_brings_no_overcome_enemy_back(crew):
    crew.do("npc add Boss difficulty=3 talents=brawler", "harm Boss 3", "set Boss using +brawler")
    assert crew.get("Boss difficulty") == "0"


def test_an_older_saves_enemy_keeps_the_difficulty_of_its_talents(crew):
    crew.do("npc add Boss difficulty=3 talents=brawler")
    assert load_without(crew, "Boss", "unused").difficulty == 4


def test_who_and_approach_are_the_gms(crew):
    crew.do("npc add Kon role=fence what=scarred who=vain", "set Kon approach=cruel who=liar")
    seen = "".join(crew.do(f"{line} --players") for line in ("show Kon", "log")).lower()
    assert [word in seen for word in ("fence", "scarred")] == [True, True]
    assert [word for word in ("vain", "cruel", "liar") if word in seen] == []
    assert "cruel" in crew.do("show Kon")


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("armor=2 shields=1", "Severity 4  Armor 2  Shields 1"),
        ("shields=3", "Severity 4  Shields 3"),
        ("armor=1", "Severity 4  Armor 1"),
    ],
)
def test_armor_and_shields_are_listed_where_above_zero(kon, given, shown):
    assert shown in kon.do(f"set Kon {given}", "show scene")


def test_an_armored_npc_is_no_bystander(crew):
    assert "Severity 1  Armor 1" in crew.do(
        "scene start Dock", "npc add Kon armor=1 --enemy", "show scene"
    )
