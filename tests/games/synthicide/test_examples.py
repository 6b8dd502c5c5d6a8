"""The worked examples of the rules, by number."""

import pytest

NUMBERS = ["awareness", "combat", "toughness", "influence", "operation", "nerve", "speed", "hp"]
NUMBERS += ["toughness-defense", "armor-defense", "nerve-defense", "ac", "reflex", "att", "dmg"]


def numbers(table, name):
    return [int(value) for value in table.get(*(f"{name} {field}" for field in NUMBERS))]


def test_01_marcu_comes_out_as_printed(game):
    assert numbers(game, "Marcu") == [3, 0, -1, 2, 0, 0, 2, 35, 4, 8, 5, 4, 5, 1, 1]
    assert game.get("Marcu resolve", "Marcu cynicism", "Marcu money") == ["2", "0", "12"]
    assert game.get("Marcu powers") == "planetary specialization, lay low"


def test_02_sharook_comes_out_as_printed_with_a_remark_on_his_mutations(game, sharook):
    assert numbers(game, "Sharook") == [2, 0, -1, 3, -1, -1, 1, 35, 4, 7, 4, 3, 3, 1, 1]
    assert "mutations cost 2 TP too much" in sharook
    assert "1 Natural Talent" in sharook


def test_03_a_plugfiend_thug_adds_combat_and_proficiency_to_a_rifle(game):
    game.do(
        "crew add Brick bioclass=plugfiend aspect=thug penalty=influence proficiency=rifles "
        'package="dirty merc"'
    )
    assert numbers(game, "Brick") == [1, 2, 1, -2, 2, 2, 1, 46, 6, 9, 7, 3, 2, 4, 6]


@pytest.mark.parametrize(("die", "outcome"), [(2, "failure"), (3, "standard"), (8, "excellent")])
def test_04_a_check_passes_on_a_tie_and_its_margin_is_its_quality(game, die, outcome):
    game.do(f"roll Marcu awareness --difficulty 6 --dice {die}")
    assert game.get("roll total", "roll outcome") == [str(die + 3), outcome]


@pytest.mark.parametrize(("rest", "hp"), [("7", "32"), ("6", "40"), ("7 --cover 2", "40")])
def test_05_one_die_gives_both_the_hit_and_the_damage(game, rest, hp):
    game.do(f"attack Marcu Guard --dice {rest}")
    assert game.get("Guard hp") == hp


@pytest.mark.parametrize(("distance", "total"), [(4, "6"), (5, "5"), (9, "4")])
def test_06_each_increment_past_the_first_costs_one(game, distance, total):
    game.do(f"attack Marcu Guard --distance {distance} --dice 5")
    assert game.get("roll total") == total


def test_07_a_scoundrel_hits_an_overpowered_foe_harder(game):
    game.do("set Guard overpowered yes", "attack Marcu Guard --dice 6")
    assert game.get("roll total", "Guard hp") == ["8", "31"]


def test_08_resolve_buys_an_attack_that_cannot_miss(game):
    game.do("set Guard armor-defense 15", "attack Marcu Guard --resolve")
    assert game.get("Guard hp", "Marcu resolve") == ["29", "1"]


def test_09_armor_caps_speed_and_ac_rounds_down(game):
    game.do('crew add Kit speed=4 awareness=1 armor="battle armor"', "crew add Slug speed=-1")
    assert game.get("Kit speed.now", "Kit ac", "Kit reflex", "Slug ac") == ["2", "4", "3", "2"]


def test_10_four_counters_buy_two_attacks_and_a_move_but_no_third_attack(fight):
    fight.do(*["attack Marcu Guard --dice 1"] * 2)
    assert "Action Counters" in fight.refused("attack Marcu Guard --dice 1")
    fight.do("action Marcu move")
    assert fight.get("Marcu ac-left") == "0"


def test_11_a_sacrifice_must_beat_cynicism_and_resolve_stops_at_five(game):
    game.do("set Marcu cynicism 3", "set Marcu motivation universe")
    game.do("conduct Marcu --sacrifice 2 --dice 3")
    assert game.get("Marcu resolve") == "2"
    assert "2 → 4" in game.do("conduct Marcu --sacrifice 2 --motivation --dice 4")
    assert game.get("Marcu resolve") == "5"


def test_12_cynicism_stops_at_ten_and_resolve_lowers_it(game):
    game.do("set Marcu cynicism 5", "conduct Marcu --misdeed evil")
    assert game.get("Marcu cynicism") == "10"
    game.do("atone Marcu 2")
    assert game.get("Marcu cynicism", "Marcu resolve") == ["8", "0"]


def test_13_the_sixth_day_unfed_kills_at_toughness_minus_one(game):
    game.do("set Marcu food 0", "time pass 1d", "roll Marcu combat --dice 5")
    assert game.get("roll total") == "3"
    game.do("time pass 4d")
    assert game.get("Marcu status") == "active"
    game.do("time pass 1d --force")
    assert game.get("Marcu status") == "dead"


def test_13_only_two_fed_days_in_a_row_clear_the_count(game):
    game.do("set Marcu food 0", "time pass 3d", "set Marcu food 1", "time pass 2d")
    assert game.get("Marcu unfed") == "4"
    game.do("set Marcu food 2", "time pass 1d")
    assert game.get("Marcu unfed", "Marcu hungry") == ["4", "no"]
    game.do("time pass 1d")
    assert game.get("Marcu unfed") == "0"


@pytest.mark.parametrize(
    ("hp", "die", "after"),
    [(10, 6, ["30", "active"]), (10, 5, ["9", "active"]), (-2, 5, ["-3", "dead"])],
)
def test_14_surgery_heals_or_hurts_and_costs_an_hour_and_supplies(game, odile, hp, die, after):
    game.do(f"set Marcu hp --to {hp}", f"surgery Odile Marcu --dice {die}")
    assert game.get("Marcu hp", "Marcu status") == after
    assert game.get("time hour", "Odile supplies") == ["1", "64"]


def test_15_mouths_and_a_quarrys_level_add_to_a_powers_diff(game):
    game.do("set Marcu powers +tundra,tracker", "set Guard level 2")
    assert "DIFF 12" in game.do("power Marcu tundra --amount 4")
    assert "DIFF 8" in game.do("power Marcu tracker Guard")


def test_16_level_three_sets_the_medibots_fee_vampirism_and_hp(game):
    game.do("crew add Wire bioclass=scraphead level=3 mutations=vampirism hp=1 money=50")
    game.do("power Wire vampirism")
    assert game.get("Wire hp", "Wire hp.max") == ["13", "45"]
    game.do("treat Wire medi-bot")
    assert game.get("Wire money", "Wire hp") == ["5", "35"]


def test_17_overcharge_costs_hp_and_a_use(game, sharook):
    assert "6 squares" in game.do("power Sharook teleport --overcharge")
    assert game.get("Sharook hp", "Sharook teleport") == ["19", "2"]


def test_18_a_plugfiend_cannot_mutate_and_a_thug_keeps_their_toughness(game):
    game.do("crew add Brick bioclass=plugfiend tp=9")
    assert "cannot mutate" in game.refused("learn Brick anaerobic")
    game.do("learn Brick Stubborn --as general")
    assert game.get("Brick tp") == "6"
    assert "aspect penalty" in game.refused("crew add Slab aspect=thug penalty=toughness")
