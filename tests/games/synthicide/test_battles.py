import pytest


def test_the_order_is_rolled_once_and_a_tie_goes_to_the_higher_reflex(game):
    game.do("npc add Drone reflex=6", "fight start Guard,Drone --dice 2,9,1")
    game.do(*["fight next"] * 3)
    assert game.get("scene order", "scene round") == ["Guard, Drone, Marcu", "2"]


def test_acting_out_of_turn_needs_a_ruling(fight):
    assert "turn order" in fight.refused("attack Guard Marcu")
    fight.do("attack Guard Marcu --dice 6 --force")
    assert fight.get("Marcu hp") == "26"


def test_counters_refill_each_turn_and_the_fallen_get_none(fight):
    fight.do("action Marcu move", "harm Guard 40", "fight next")
    assert fight.get("scene turn", "scene round", "Marcu ac-left") == ["Marcu", "2", "4"]


def test_there_is_no_fourth_attack_however_many_counters(fight):
    fight.do("set Marcu ac 20", *["attack Marcu Guard --dice 1"] * 3)
    assert "three attacks" in fight.refused("attack Marcu Guard")


def test_a_new_enemy_rolls_in_and_a_removed_one_is_forgotten(fight):
    fight.do(
        "npc add Twin --like Guard --enemy", "fight next --dice 7", "remove Twin", "fight next"
    )
    assert fight.get("scene order", "scene turn") == ["Marcu, Guard", "Guard"]


def test_whoever_leaves_on_their_turn_hands_it_on(fight):
    fight.do("fight leave Marcu")
    assert fight.get("scene turn") == "Guard"


def test_unnoticed_ambushers_each_have_a_turn_before_the_order_is_rolled(game):
    game.do("npc add Twin --like Guard", "fight start Guard,Twin --ambush enemies --dice 5")
    game.do("attack Guard Marcu", "fight next", "attack Twin Marcu", "fight next --dice 9,2,1")
    assert game.get("scene order", "scene round") == ["Marcu, Guard, Twin", "1"]


def test_one_passed_awareness_check_spoils_an_ambush(game):
    game.do("fight start Guard --ambush enemies --dice 6,5,5")
    assert game.get("scene turn") == "Marcu"


def test_a_guard_attack_is_free_once_a_round_with_a_guard_weapon(fight):
    fight.do("attack Guard Marcu --reaction guard")
    assert "this round" in fight.refused("attack Guard Marcu --reaction guard")
    assert "no counter weapon" in fight.refused("attack Guard Marcu --reaction counter")
    fight.do("scene round", "attack Guard Marcu --reaction guard")


@pytest.mark.parametrize(
    ("cover", "moves", "defense"), [(0, 0, 8), (0, 1, 9), (2, 0, 11), (4, 0, 12)]
)
def test_defending_adds_to_cover_but_in_the_open_only_after_a_move(fight, cover, moves, defense):
    fight.do(f"set Marcu cover {cover}", *["action Marcu move"] * moves, "action Marcu defend")
    assert "once a turn" in fight.refused("action Marcu defend")
    assert f"against {defense}," in fight.do("fight next", "attack Guard Marcu")


def test_keeping_watch_ends_the_turn_and_pays_for_an_attack_later(fight):
    fight.do("action Marcu watch --detail door --hold 1", "attack Marcu Guard")
    assert fight.get("scene turn") == "Guard"
    assert "turn order" in fight.refused("attack Marcu Guard")


def test_the_overpowered_cannot_move_until_they_shake_it_off(fight):
    fight.do("advantage Marcu Guard overpower", "fight next")
    assert "cannot move" in fight.refused("action Guard move")
    assert "-2 overpowered" in fight.do("attack Guard Marcu")
    fight.do("action Guard shake-off", "action Guard move")


def test_a_scoundrels_advantage_gives_three_once_and_a_free_move(fight):
    fight.do("advantage Marcu Guard attack-bonus", "action Marcu move")
    assert "+3 advantage" in fight.do("attack Marcu Guard")
    assert "advantage" not in fight.do("attack Marcu Guard --force")


def test_a_takedown_costs_both_a_turn_and_can_be_renewed(fight):
    fight.do("advantage Marcu Guard ranged-takedown")
    assert "0 AC left" in fight.refused("attack Guard Marcu")
    fight.do("action Guard move", "fight next")
    assert "0 AC left" in fight.refused("attack Marcu Guard")
    fight.do("advantage Marcu Guard adjacent-takedown")
    assert "cannot move" in fight.refused("action Guard move")


@pytest.mark.parametrize(("die", "after"), [(5, ["no", "2"]), (4, ["yes", "1"])])
def test_missing_an_advantage_by_five_brings_its_mishap(fight, die, after):
    fight.do(f"advantage Marcu Guard adjacent --difficulty 9 --dice {die}")
    assert fight.get("Marcu overpowered", "Marcu ac-left") == after


def test_techless_will_lasts_until_the_next_turn_and_armor_caps_it(fight):
    fight.do("will Marcu combat")
    assert fight.get("Marcu att") == "4"
    fight.do("scene round", "will Marcu speed")
    assert fight.get("Marcu att", "Marcu speed.now") == ["1", "3"]


def test_a_stowed_weapon_costs_a_counter_to_draw_and_reaches_one_square(fight):
    fight.do('item add "expert knife" --to Marcu')
    assert "reach" in fight.refused("attack Marcu Guard --with knife --distance 2")
    fight.do("attack Marcu Guard --with knife")
    assert fight.get("Marcu ac-left", "Marcu weapons") == ["2", "expert knife"]


@pytest.mark.parametrize(
    ("pairs", "weapon", "numbers"),
    [
        ("skills=brawler mutations=mega", "fists", "+0/+0 fast"),
        ("skills=brawler weapon=knife", "expert knife", "+1/+3 range 2 counter"),
        ("skills=deft weapon=rip proficiency=striking", "rip sword", "+3/+7 slow two-handed"),
        ('skills=swinging weapon="fossil shotgun"', "fossil shotgun", "+2/+1 range 2 guard"),
    ],
)
def test_attack_skills_change_a_weapons_numbers(game, pairs, weapon, numbers):
    game.do(f"crew add Kit {pairs}")
    assert game.get(f'Kit "{weapon}"') == numbers


def test_a_duelist_is_harder_to_hit_and_opens_each_turn_harder(fight):
    fight.do("set Marcu skills duelist", *["attack Marcu Guard --dice 9"] * 2)
    assert fight.get("Guard hp", "Marcu armor-defense") == ["18", "9"]


def test_two_fisted_fighting_adds_a_free_attack_and_both_are_at_minus_two(fight):
    assert "Two-Fisted" in fight.refused("attack Marcu Guard --twice")
    fight.do("set Marcu skills two-fisted", "set Marcu weapons +knife")
    fight.do("attack Marcu Guard --twice --dice 8,9")
    assert fight.get("Guard hp", "Marcu ac-left") == ["28", "3"]


@pytest.mark.parametrize(
    ("pairs", "rest", "hp"),
    [
        ("level=3 killer=knife", "--dice 5", "27"),
        ("abilities=lucky", "--dice 2,9", "25"),
        ("abilities=brutal", "--swipe 2 --dice 9", "21"),
        ("abilities=rapid", "--twice --dice 7,7", "19"),
        ("abilities=toxic", "--with spit --distance 6 --dice 1", "31"),
    ],
)
def test_npc_abilities_count_in_their_attacks(game, pairs, rest, hp):
    game.do(f'npc add Cutter attacks="knife +1/+1" {pairs}', f"attack Cutter Marcu {rest}")
    assert game.get("Marcu hp") == hp


def test_immunity_halves_psychic_damage(game):
    game.do("set Guard abilities immunity", "harm Guard 9 --psychic")
    assert game.get("Guard hp") == "36"


def test_a_last_command_helps_allies_on_their_next_turn(fight):
    fight.do(
        "npc add Boss abilities=last", "fight join Boss --dice 1", "harm Boss 24", "fight next"
    )
    assert "+1 rallied = 8 against 8, a hit for 9" in fight.do("attack Guard Marcu --dice 5")


def test_acid_blood_burns_whoever_cuts_it(game):
    game.do("crew add Rex mutations=acid toughness=2", "attack Guard Rex --dice 9")
    assert game.get("Guard hp") == "38"


def test_fade_hides_from_those_that_it_beats_for_as_many_turns_as_the_die(game, sharook):
    game.do("npc add Seer nerve-defense=9", "fight start Guard,Seer --dice 1,9,1,1")
    assert "unseen by Guard for 2 turns (1 AC left)" in game.do(
        "power Sharook fade Guard,Seer --dice 2"
    )
    assert "seen again" not in game.do("scene round")
    assert "seen again" in game.do("scene round")


def test_taxonomy_adds_damage_until_the_battle_ends(fight):
    fight.do("set Marcu powers +xeno", "power Marcu xeno Guard --dice 7")
    assert "a hit for 9" in fight.do("attack Marcu Guard --dice 7")
    assert "a hit for 8" in fight.do("scene end", "attack Marcu Guard --dice 7")


def test_a_hidden_enemy_stays_out_of_the_order(fight):
    fight.do("npc add Sniper --enemy --hidden", "fight next")
    assert "Sniper" not in fight.get("scene order")


def test_an_ambush_goes_on_when_the_first_ambusher_leaves(game):
    game.do("npc add Twin --like Guard", "fight start Guard,Twin --ambush enemies --dice 1")
    game.do("fight leave Guard")
    assert game.get("scene turn", "scene round") == ["Twin", "0"]


def test_a_free_form_npc_gets_a_sheet_when_attacked_and_keeps_their_numbers(game):
    game.do("npc add Thief hp=9/12 mood=sly ac=high --game none")
    assert "hit" in game.do("odds attack Marcu Thief")
    said = game.do("attack Marcu Thief --dice 6")
    assert "gets a Synthicide sheet" in said
    assert "ac was high" in said
    assert game.get("Thief hp", "Thief hp.max", "Thief mood") == ["2", "12", "sly"]


def test_a_free_form_enemy_rolls_in_at_the_next_turn(fight):
    fight.do("npc add Thief --game none --enemy", "fight next --dice 1")
    assert fight.get("scene order") == "Marcu, Guard, Thief"


def test_a_character_of_another_game_cannot_be_attacked(game):
    game.do("crew add Jo --game mythic")
    assert "no Synthicide sheet" in game.refused("attack Marcu Jo")


def test_time_that_passes_ends_the_fight(fight):
    assert "The fight ends" in fight.do("time pass 1h")
    assert "No fight" in fight.refused("fight next")


def test_a_fight_of_another_game_waits_for_this_one_and_then_has_its_own_scene(fight):
    fight.do("crew add Jo --game mythic")
    assert "under way" in fight.refused("fight start --game mythic")
    assert "The scene ends" in fight.do("fight end", "fight start --game mythic")
    assert fight.get("scene order") == "Jo"
