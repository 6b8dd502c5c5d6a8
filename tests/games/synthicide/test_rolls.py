from collections import Counter

import pytest

from tracker.games.synthicide.rules.rolls import quality
from tracker.language import lines


@pytest.mark.parametrize(
    ("modifier", "outcome"), [(3, "superb"), (13, "masterful"), (23, "perfect")]
)
def test_wide_margins_have_their_own_qualities(game, modifier, outcome):
    game.do(f"roll Marcu awareness --resolve --modifier {modifier}")
    assert game.get("roll outcome", "Marcu resolve") == [outcome, "1"]


@pytest.mark.parametrize(("dice", "outcome"), [("4,5", "win"), ("3,5", "tie"), ("2,5", "loss")])
def test_the_higher_total_wins_a_contest(game, dice, outcome):
    game.do(f"roll Marcu influence --against Guard --versus nerve --dice {dice}")
    assert game.get("roll outcome") == outcome


def test_techless_will_gives_three_rolls_a_day(game):
    game.do(*["roll Marcu combat --will --dice 1"] * 3)
    assert game.get("roll total") == "4"
    assert "daily uses" in game.refused("roll Marcu combat --will")
    game.do("time pass 1d", "roll Marcu combat --will")


def test_a_talent_swaps_in_the_highest_attribute_and_serves_its_focus_unasked(game):
    game.do('roll Marcu operation --using "operate navigation" --dice 1')
    assert game.get("roll total") == "4"
    assert "1+3 = 4" in game.do('power Marcu "lay low" --difficulty easy --dice 1')
    assert "lacks" in game.refused("roll Marcu influence --using fear")


def test_super_senses_keep_the_better_die_and_observant_is_never_below_four(game):
    game.do("set Marcu mutations super", "set Guard abilities observant,frightening")
    assert "8+3 -2 frightened = 9; Guard rolls awareness: 4+0" in game.do(
        "roll Marcu awareness --against Guard --dice 8,2,1"
    )


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("roll Marcu awareness --difficulty 7", 1),
        ("roll Marcu nerve --against Guard", 2),
        ("attack Marcu Guard --distance 6", 1),
        ("surgery Odile Marcu", 1),
    ],
)
def test_odds_are_what_every_throw_comes_to(game, odile, line, dice):
    game.do("harm Marcu 5")
    seen = Counter()
    for throw in range(10**dice):
        faces = ",".join(str(throw // 10**place % 10 + 1) for place in range(dice))
        game.runner.run(lines.split(f"{line} --dice {faces}"))
        seen[game.get("roll outcome")] += 1 / 10**dice
        game.runner.run(["undo"])
    assert game.runner.odds(lines.split(line)) == pytest.approx(seen)


@pytest.mark.parametrize(
    ("name", "diff"),
    [
        *{"easy": 3, "standard": 6, "difficult": 9, "challenging": 12}.items(),
        *{"fantastic": 15, "epic": 21, "legendary": 27, "": 6}.items(),
    ],
)
def test_each_rung_of_the_ladder_is_passed_on_its_number(game, name, diff):
    for total, outcome in ((diff - 1, "failure"), (diff, "standard")):
        rung = f"--difficulty {name}" if name else ""
        game.do(f"roll Marcu combat {rung} --modifier {total - 1} --dice 1")
        assert game.get("roll outcome") == outcome


def test_each_quality_starts_at_its_margin():
    margins = [-1, 0, 4, 5, 9, 10, 19, 20, 29, 30]
    assert [quality(6 + margin, 6) for margin in margins] == [
        *("failure", "standard", "standard", "excellent", "excellent"),
        *("superb", "superb", "masterful", "masterful", "perfect"),
    ]


@pytest.mark.parametrize("who", ["Guard", "Odile"])
def test_only_a_skinbag_has_techless_will(game, odile, who):
    assert "does not have" in game.refused(f"roll {who} combat --will")


def test_techless_will_on_a_roll_in_a_fight_lasts_the_round_for_one_use(fight):
    fight.do(*["roll Marcu combat --will --dice 1"] * 2)
    assert fight.get("roll total", "Marcu att", 'Marcu "techless will"') == ["4", "4", "2"]
    fight.do("roll Marcu nerve --will --dice 1")
    assert fight.get("roll total", "Marcu att", "Marcu nerve.now") == ["4", "4", "0"]
    fight.do("scene round")
    assert fight.get("Marcu att") == "1"


def test_techless_will_lasts_one_roll_for_someone_outside_the_fight(fight):
    fight.do("crew add Kit", "roll Kit combat --will")
    assert fight.get("Kit combat.now") == "0"


@pytest.mark.parametrize(
    ("attribute", "total"), [("influence", 6), ("nerve", 4), ("awareness", 7), ("combat", 6)]
)
def test_a_targets_state_and_abilities_count_against_them(game, attribute, total):
    game.do("set Guard abilities frightening", "set Guard overpowered yes")
    game.do(f"roll Marcu {attribute} --against Guard --difficulty 6 --dice 5")
    assert game.get("roll total") == str(total)


def test_a_roll_against_someone_hidden_does_not_give_their_abilities_away(game):
    game.do("npc add Horror abilities=frightening --hidden")
    assert "frightened" in game.do("roll Marcu nerve --against Horror --difficulty 6")
    assert "frightened" not in game.do("log --players")


def test_a_trait_helps_only_its_own_attribute(game):
    game.do("set Marcu mutations pheromones", "set Guard abilities socialite,observant")
    assert "does nothing" in game.refused("roll Marcu nerve --using pheromones")
    assert "does nothing" in game.refused("roll Guard nerve --using socialite")
    game.do("roll Guard nerve --dice 1")
    assert game.get("roll total") == "1"
    game.do("roll Guard awareness --against Marcu --difficulty 6 --dice 2,9")
    assert game.get("roll total") == "9"


def test_nobody_rolls_against_themselves(game):
    assert "someone else" in game.refused("roll Marcu nerve --against Marcu")


def test_a_contest_keeps_both_sides_dice(game):
    game.do("roll Marcu nerve --against Guard --dice 3,8")
    assert game.get("roll dice", "roll total") == ["3,8", "3"]


def test_the_odds_of_a_contest_list_an_outcome_that_cannot_happen(game):
    odds = game.runner.odds(lines.split("roll Marcu awareness --against Guard --resolve"))
    assert odds == {"win": 1, "tie": 0, "loss": 0}
