from itertools import product

import pytest

from tests.games.hunt.reading import consequences, injuries, odds, prompts
from tracker.language import lines


def test_a_failed_short_task_costs_a_consequence_or_injury_of_its_severity(crew):
    assert "consequence of Severity 3" in crew.do("roll Oru might --difficulty 3 --dice 6")
    crew.do("roll Oru might --difficulty 3 --severity 2 --injures --dice 6")
    assert crew.get("Oru injury") == "2"


def test_a_grenade_that_goes_wrong_hurts_its_user_and_offers_collateral_damage(crew):
    crew.do("Oru gear grenade", "roll Oru might --gear grenade --difficulty 2 --dice 1")
    assert [offer.words for offer in crew.reply.prompts] == [["collateral", "Oru"]]
    assert crew.get("Oru injury", "Oru gear") == ["2", ""]


@pytest.mark.parametrize(
    ("before", "line", "dice"),
    [
        ("Oru md 5", "roll Oru might --ad 1 --difficulty 2", 2),
        ("Oru md 5", "roll Oru stealth --md 1 --maneuver honor --threshold 2", 2),
        ("roll Oru might --difficulty 2 --dice 6", "press Oru 2", 2),
    ],
)
def test_the_odds_are_those_of_every_way_the_dice_can_fall(crew, before, line, dice):
    crew.do(before)
    falls = [",".join(faces) for faces in product("123456", repeat=dice)]
    told = (crew.runner.rehearse(lines.split(f"{line} --dice {fall}")).told for fall in falls)
    wins = sum(not any("takes a consequence" in each for each in said) for said in told)
    assert crew.runner.odds(lines.split(line))["success"] == pytest.approx(wins / len(falls))


def test_the_odds_of_a_defence_are_by_injury(crew):
    odds = crew.runner.odds(lines.split("roll Oru might --ad 1 --defend 2"))
    assert odds == {"unhurt": 0.25, "injury 1": 0.5, "injury 2": 0.25}


@pytest.mark.parametrize("add", ["npc add", "task add"])
def test_a_failed_short_task_lowers_the_scene_but_not_its_target(crew, add):
    crew.do("scene start Dock --difficulty 9", f"{add} Sly difficulty=2")
    crew.do("roll Oru logic --against Sly --difficulty 3 --ad 1 --dice 6,6")
    assert crew.get("Sly difficulty", "scene difficulty", "scene spare") == ["2", "7", "0"]


def test_a_failed_short_task_stuns_nobody(crew):
    crew.do("Oru gear stungun", "scene start Dock", "enemy add marauder")
    crew.do("roll Oru might --gear stungun --against Marauder --difficulty 2 --dice 6")
    assert crew.get("scene acted") == ""


@pytest.mark.parametrize(
    ("terms", "spare"),
    [
        ("", "0"),
        ("--difficulty 3", "0"),
        ("--difficulty 1", "2"),
        ("--against Sly", "1"),
        ("--against Ox", "0"),
    ],
)
def test_successes_beyond_the_need_are_spare(crew, terms, spare):
    crew.do("scene start Dock", "npc add Sly difficulty=2", "npc add Ox difficulty=5")
    crew.do(f"roll Oru might --ad 2 {terms} --dice 6,6,6")
    assert crew.get("scene spare") == spare


@pytest.mark.parametrize(
    ("terms", "hurt", "suffered"),
    [
        ("--dice 1", [], [1]),
        ("--difficulty 9 --dice 6", [], [5]),
        ("--difficulty 2 --injures --dice 6", [2], []),
        ("--difficulty 2 --injures --dice 1", [2], [2]),
        ("--defend 9 --dice 1", [5], [5]),
        ("--defend 3 --severity 1 --dice 1", [3], [1]),
        ("--defend 2 --threshold 1 --dice 6", [2], [2]),
        ("--defend 1 --dice 6", [], []),
    ],
)
def test_what_a_roll_costs(crew, terms, hurt, suffered):
    crew.do(f"roll Oru might {terms}")
    assert (injuries(crew, "Oru"), consequences(crew, "Oru")) == (hurt, suffered)


def test_gear_that_resists_the_whole_shortfall_leaves_no_injury(crew):
    crew.do("Oru gear armor", "roll Oru might --defend 2 --attack melee --dice 6")
    assert injuries(crew, "Oru") == []


def test_the_odds_of_a_defence_allow_for_gear_and_for_stun(crew):
    crew.do("Oru gear armor")
    line = "roll Oru might --ad 1 --defend"
    assert odds(crew, f"{line} 2 --attack melee") == {"unhurt": 0.75, "injury 1": 0.25}
    assert odds(crew, f"{line} 6") == {"injury 4": 0.25, "injury 5": 0.75}
    assert odds(crew, f"{line} 2 --attack stun") == {"success": 0.25, "failure": 0.75}
    assert odds(crew, "roll Oru might --difficulty 2") == {"success": 0, "failure": 1}


@pytest.mark.parametrize(
    ("phase", "skill", "acted"),
    [("think", "logic", ""), ("think", "might", "Oru"), ("speak", "logic", "Oru")],
)
def test_only_thinking_in_the_think_phase_is_free(crew, phase, skill, acted):
    crew.do("scene start Dock", f"scene phase {phase}", f"roll Oru {skill}")
    assert crew.get("scene acted") == acted


@pytest.mark.parametrize(("md", "warned"), [(1, True), (0, False)])
def test_the_offer_of_collateral_damage_says_if_luck_may_yet_avert_it(crew, md, warned):
    said = crew.do(f"Oru md {md}", "Oru gear SMG", "roll Oru might --gear SMG --dice 1")
    assert (prompts(crew), "presses their luck" in said) == ([["collateral", "Oru"]], warned)


def test_a_roll_does_not_tell_the_players_of_hidden_gear_or_injuries(crew):
    crew.do('item add amulet --to Oru descriptors="+1 might, resist 1 melee" --hidden')
    crew.do("harm Oru 1 parasite --hinders logic", "hide parasite")
    before = crew.do("log --players").count("parasite")
    crew.do("roll Oru logic --dice 6", "roll Oru might --gear amulet --dice 6,6")
    crew.do("roll Oru might --defend 2 --attack melee --dice 6")
    seen = crew.do("log --players")
    assert ("amulet" in seen, "resists" in seen, seen.count("parasite")) == (False, False, before)
