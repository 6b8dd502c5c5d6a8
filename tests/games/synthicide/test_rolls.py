from collections import Counter

import pytest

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
