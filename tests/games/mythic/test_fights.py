import pytest


def test_armour_and_surprise_slow_initiative_and_dex_breaks_a_tie(table):
    said = table.do("set Rook armour 4", "fight start Rook --surprised Jo --dice 6,1")
    assert "Jo, surprised, has initiative 7" in said
    assert "Rook has initiative 7" in said
    assert table.get("scene order") == "Jo, Rook"


def test_turns_go_round_until_the_action_points_run_out(fight):
    fight.do("action Jo move", "action Rook move", "action Jo move")
    assert fight.get("scene round", "scene turn", "Jo ap") == ["1", "Rook", "0"]
    fight.do("action Rook move")
    assert fight.get("scene round", "scene turn", "Jo ap") == ["2", "Jo", "2"]


def test_the_round_ends_when_everyone_passes(fight):
    fight.do("fight next", "fight next")
    assert fight.get("scene round") == "2"


def test_acting_out_of_turn_is_refused(fight):
    assert "turn order" in fight.refused("attack Rook Jo")


@pytest.mark.parametrize(("size", "chest"), [("small", "6"), ("large", "4"), ("huge", "1")])
def test_a_parry_costs_a_point_and_stops_damage_by_size(fight, size, chest):
    dice = "30,30,5" + ",11" * (size != "small")
    fight.do(f"gear add axe damage=1d6 size={size}", f"attack Jo Rook --with axe --dice {dice}")
    assert fight.get("Rook hp.chest", "Rook ap") == [chest, "1"]


def test_an_evasion_that_wins_cancels_the_hit_and_leaves_one_prone(fight):
    fight.do("attack Jo Rook --defence evade --dice 12,19")
    assert fight.get("Rook hp.chest", "Rook conditions") == ["6", "prone"]
    fight.do("action Rook stand")
    assert fight.get("Rook conditions") == ""


def test_a_serious_wound_is_endured_against_the_attack_and_stops_attacks(fight):
    said = fight.do("attack Jo Rook --defence none --dice 30,5,17,1,15")
    assert "left-arm is useless" in said
    assert "cannot attack" in fight.refused("attack Rook Jo")
    fight.do("fight next", "fight next", "attack Rook Jo --dice 90,90")


def test_a_held_attack_waits_for_its_special_effects(fight):
    fight.do("set Rook armour 5", "attack Jo Rook --hold --dice 3,80")
    assert "strike" in fight.refused("fight next")
    assert "earned 2" in fight.refused("strike Jo bleed,impale,sunder")
    fight.do("strike Jo bypass,choose --at head --dice 3")
    assert fight.get("Rook hp.head", "scene turn") == ["1", "Rook"]


@pytest.mark.parametrize(
    ("effect", "dice", "field", "value"),
    [
        ("impale", "30,80,1,4,11", "hp.chest", "4"),
        ("maximize", "3,80,1,11", "hp.chest", "2"),
        ("maximize", "30,80,3,11", "hp.chest", "5"),
        ("marksman --at head", "30,80,3,11", "hp.head", "3"),
        ("marksman --at head", "30,80,3,1", "hp.head", "4"),
        ("sunder", "30,80,3,11", "worn.chest", "1"),
        ("stun", "30,80,5,11,90", "reeling", "3"),
        ("drop-foe --with pistol", "30,3,11,90", "minutes-out", "30"),
    ],
)
def test_special_effects_change_the_numbers(fight, effect, dice, field, value):
    fight.do("set Rook armour 2", f"attack Jo Rook --effect {effect} --dice {dice}")
    assert fight.get(f"Rook {field}") == value


def test_bleeding_tires_each_round_and_clears_by_the_day(fight):
    fight.do("attack Jo Rook --effect bleed --dice 30,80,1,11,90", "scene round", "scene round")
    fight.do("treat Rook bleeding", "fight end", "time pass 1d")
    assert fight.get("Rook fatigue") == "winded"


def test_an_untreated_major_wound_to_the_chest_kills_in_rounds(fight):
    fight.do("harm Rook 12 --at chest", *["scene round"] * 3)
    assert fight.get("Rook dead") == "no"
    assert "Rook dies" in fight.do("scene round")


def test_a_shot_is_not_parried_and_aiming_eases_it(fight):
    fight.do("action Jo aim", "fight next")
    said = fight.do("attack Jo Rook --with rifle --manner long-range --dice 85,3,4,11")
    assert "85 against 90" in said
    assert fight.get("Rook hp.chest", "Rook ap") == ["2", "2"]


def test_a_charge_is_hard_and_hits_harder(table):
    said = table.do("attack Jo Rook --manner charge --defence none --dice 40,3,2,11")
    assert "against 40" in said
    assert "1d6+1d2: 5" in said


def test_a_weapons_damage_and_a_price_are_given_once(table):
    assert "--damage" in table.refused("attack Jo Rook --with blaster")
    table.do("attack Jo Rook --with blaster --damage 2d6 --dice 90,90")
    assert "--price" in table.refused("buy Jo blaster")
    table.do("buy Jo blaster --price 200", "buy Jo blaster")
    assert table.get("blaster damage", "Jo credits") == ["2d6", "100"]


def test_luck_buys_an_action_only_for_someone_who_has_none(fight):
    assert "Action Points left" in fight.refused("luck Jo action")
    fight.do("set Jo ap 0", "luck Jo action")
    assert fight.get("Jo ap") == "1"


def test_a_frenzy_ends_in_exhaustion(fight):
    fight.do("set Jo species wookiee", "frenzy Jo --dice 90")
    assert "only attack" in fight.refused("action Jo move")
    fight.do("set Jo fatigue winded", "fight end")
    assert fight.get("Jo fatigue") == "exhausted"


def test_the_odds_of_an_attack_count_the_parry(fight):
    assert fight.runner.odds(["attack", "Jo", "Rook"]) == {"hit": 0.3, "parried": 0.3, "miss": 0.4}


def test_a_hit_on_someone_who_is_removed_holds_up_nothing(fight):
    fight.do("attack Jo Rook --hold --dice 30,80", "remove Rook", "fight next")
    assert fight.get("scene turn") == "Jo"


def test_a_free_form_npc_joins_as_an_average_human_who_keeps_their_numbers(fight):
    fight.do("npc add Thief combat-style=55 str=15 --game none --enemy", "fight next --dice 1")
    assert fight.get("Thief combat-style", "Thief str", "Thief con") == ["55", "15", "10"]
    assert fight.get("scene order") == "Jo, Thief, Rook"


def test_an_ally_joins_without_becoming_an_enemy(fight):
    fight.do("npc add Pal", "fight join Pal --ally")
    assert fight.get("scene enemies") == "Rook"


def test_time_that_passes_ends_the_fight(fight):
    assert "The fight ends" in fight.do("time pass 2d")
    assert "No fight" in fight.refused("fight next")


@pytest.mark.parametrize(
    ("dice", "conditions"), [("50,10", ""), ("10,15", "prone"), ("90,90", "prone")]
)
def test_standing_up_while_engaged_is_an_opposed_roll(fight, dice, conditions):
    assert "prone" in fight.refused("action Jo stand --against Rook")
    fight.do("harm Jo prone", f"action Jo stand --against Rook --dice {dice}")
    assert fight.get("Jo conditions", "Jo ap") == [conditions, "1"]


def test_bleeding_counts_however_it_was_capitalised(fight):
    fight.do("harm Rook Bleeding", "scene round")
    assert fight.get("Rook fatigue") == "winded"
    fight.do("harm Rook 2 --at chest --no-armour", "treat Rook first-aid")
    assert fight.get("Rook conditions") == ""
