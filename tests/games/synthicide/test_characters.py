"""Creation, checks and advancement."""

from collections import Counter

import pytest

from tracker.language import lines


def test_a_name_alone_gives_a_usable_sheet_and_says_what_is_left_to_choose(game):
    assert "motivation, legacy, aspect, package" in game.do("crew add Pip")
    game.do("attack Pip Guard --dice 10")
    assert game.get("Guard hp") == "34"


def test_a_sharper_sits_beside_free_form_sheets(table):
    table.do("crew add Ilse hp=5/5", "npc add Guard --game synthicide")
    table.do('crew add Ox --game synthicide bioclass=hardshell hardware="servo limbs" food=3')
    table.do("scene start Pier", "fight start Guard --dice 5,1", "harm Ox 9")
    assert table.get("scene order") == "Ox, Guard"
    table.do("time pass 2d")
    assert table.get("Ox combat", "Ox hp", "Ox food") == ["1", "33", "1"]
    assert "Ilse" in table.do("show scene")


def test_what_is_typed_stands_in_any_order(game):
    game.do(
        "crew add Vet armor-defense=12 hp=20 toughness=2 aspect=thug level=3 money=1 package=chop"
    )
    asked = ["armor-defense", "hp", "hp.max", "toughness", "money"]
    assert game.get(*(f"Vet {field}" for field in asked)) == ["12", "20", "49", "2", "1"]


def test_a_characters_numbers_follow_their_attributes_and_an_npcs_stand(game):
    game.do("set Marcu armor-defense +1", "set Marcu toughness +2", "set Guard toughness 5")
    assert game.get("Marcu armor-defense", "Guard armor-defense") == ["11", "8"]


def test_a_current_value_leaves_the_base_alone(game):
    game.do("set Marcu awareness.now -2")
    assert game.get("Marcu awareness", "Marcu reflex") == ["3", "3"]


def test_armor_that_is_handed_over_protects_no_longer(game):
    game.do("item move vest Guard")
    assert game.get("Marcu armor-defense", "Marcu armor") == ["4", ""]


def test_an_items_numbers_can_be_changed(game):
    game.do('item add "laser pistol" --to Marcu att=3 dmg=2', "set Marcu weapon laser")
    game.do("set Marcu proficiencies pistols")
    assert game.get("Marcu att", "Marcu dmg") == ["4", "2"]


@pytest.mark.parametrize(
    "pairs",
    [
        "bioclass=plugfiend legacy=mutant",
        "hardware=eyes",
        "legacy=dying bonus=toughness",
        "aspect=leader points=influence",
        "body-implants=claw",
    ],
)
def test_a_choice_that_the_rules_bar_needs_a_ruling(game, pairs):
    assert "Rule:" in game.refused(f"crew add Pip {pairs}")
    game.do(f"crew add Pip {pairs} --force")


def test_an_implant_switches_off_a_mutation_that_it_clashes_with(game):
    game.do('crew add Ox bioclass=hardshell mutations="tough guy"')
    assert game.get("Ox armor-defense") == "6"
    game.do("set Ox body-implants +plating", "set Ox clashes tough")
    assert game.get("Ox armor-defense") == "5"


def test_backstory_rows_bring_their_second_rolls(game):
    game.do("backstory Marcu --dice 9,2,3,5,7,10,1")
    assert game.get("Marcu backstory") == (
        "birthplace 9 and 2, turned Sharper 3, tie 5 with shared mystery 7, mystery 10 with cover 1"
    )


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


def test_awards_fall_due_when_the_session_ends(game):
    game.do("session start", "session end")
    assert "awards for the session are due" in game.do("show now")
    game.do("conduct Marcu --motivation")
    assert game.get("Marcu resolve", "Marcu awards-due") == ["3", "no"]


def test_a_finished_job_pays_tp_by_its_risk_and_a_failed_one_none(game):
    game.do(
        "job add Haul risk=high", "job end Haul", "job add Flop risk=low", "job end Flop --failed"
    )
    game.do("mission medium", "learn Marcu pistols")
    assert game.get("Marcu tp", "Marcu tp.lifetime") == ["1", "5"]


def test_free_picks_come_first_and_an_aspect_makes_later_ones_cheaper(game):
    game.do("crew add Slab aspect=thug tp=3")
    assert "needs striking" in game.refused("learn Slab brawler")
    game.do("learn Slab striking", "learn Slab brawler", "learn Slab duelist")
    assert game.get("Slab tp") == "0"
    assert "Trait Points" in game.refused("learn Slab deft")


def test_a_focus_brings_two_powers_and_a_third_costs_one(game):
    game.do("crew add Sage aspect=brainiac tp=1", "learn Sage computers")
    game.do("learn Sage cracking", "learn Sage info", "learn Sage override")
    assert game.get("Sage tp") == "0"


def test_a_mutant_dog_mutates_whatever_their_attributes(game):
    game.do("crew add Rex legacy=mutant", "learn Rex runner")
    assert "cannot mutate" in game.refused("learn Marcu runner")


def test_freakish_deformity_trades_influence_for_another_attribute(game):
    game.do("crew add Rex legacy=mutant")
    assert "Nerve or Influence" in game.refused("learn Rex freakish --raise nerve")
    game.do("learn Rex freakish --raise combat")
    assert game.get("Rex influence", "Rex combat") == ["0", "1"]


def test_the_dying_breed_gain_a_second_attribute_and_a_trait_at_level_four(game):
    game.do(*["level-up Marcu combat"] * 2)
    assert "second attribute" in game.refused("level-up Marcu combat")
    assert "opens at level 4" in game.refused("learn Marcu Grit --as general --tier 2")
    game.do("level-up Marcu combat toughness", "learn Marcu Grit --as general --tier 2")
    assert game.get("Marcu combat", "Marcu toughness", "Marcu hp") == ["3", "0", "50"]


def test_a_table_can_price_levels_in_tp(game):
    game.do("set settings tp-per-level 3")
    assert "TP per level" in game.refused("level-up Marcu speed")
    game.do("mission high")
    assert "has earned a level" in game.do("show now")
    game.do("level-up Marcu speed", "set Marcu level 11")
    assert "the last" in game.refused("level-up Marcu speed")


def test_a_choice_that_was_left_open_is_held_to_the_rules_later(game):
    game.do("crew add Slab aspect=thug")
    assert "aspect penalty" in game.refused("set Slab penalty toughness")
    game.do("set Slab penalty nerve")
    assert game.get("Slab nerve") == "0"
