import pytest


def test_example_1_sacks_stones_soaps_and_coin_add_up_exactly(tam):
    tam.do("set settings coin-has-bulk yes", "set Tam cash 500")
    tam.do("item add load --to Tam --size '2sk 3st 5sp'")
    assert tam.get("Tam load") == "25.5"


def test_example_2_four_points_give_life_and_slots(tam):
    assert tam.get("Tam life", "Tam physical-slots", "Tam metaphysical-slots") == ["2", "9", "8"]
    assert "5 points" in tam.do("crew add Oda ha=3 ka=2 ba=0")
    assert tam.get("Oda ha", "Oda ha.max", "Oda ba.max") == ["3", "3", "0"]


def test_example_3_conditions_take_slots_from_gear(tam):
    tam.do("item add chain --to Tam", "item add bolter --to Tam")
    tam.do("item add ammo --to Tam --count 2", "harm Tam physical limp")
    assert tam.get("Tam load", "Tam capacity") == ["8", "9"]
    assert "overloaded by 1st" in tam.do("item add great sword --to Tam")


def test_example_4_a_stat_at_zero_gives_a_condition(tam):
    tam.do("set Tam ha 1", "harm Tam endurance")
    assert tam.get("Tam ha", "Tam conditions") == ["0", "0"]
    tam.do("harm Tam endurance", "harm Tam 2d6")
    assert tam.get("Tam ha", "Tam conditions", "Tam injuries") == ["0", "1", "1"]


@pytest.mark.parametrize(("dice", "left"), [("1,2", "2"), ("4,5", "0")])
def test_example_5_a_rest_frees_2d6_condition_slots_and_nothing_else(tam, dice, left):
    tam.do("set Tam physical a,b,c,d,e", "harm Tam 1", f"rest Tam physical --dice {dice}")
    assert tam.get("Tam conditions", "Tam injuries") == [left, "1"]


def test_example_6_each_level_gives_a_pick_and_stats_stop_at_five(tam):
    tam.do("set Tam xp 700", "award Tam 900", "set Tam ha.max 5")
    assert tam.get("Tam xp", "Tam level", "Tam life", "Tam picks") == ["1600", "3", "4", "2"]
    assert "stats stop at 5" in tam.refused("advance Tam ha")
    tam.do("advance Tam ka", "advance Tam skill riding")
    assert tam.get("Tam ka", "Tam rank.riding") == ["2", "expert"]
    assert "one pick a level" in tam.refused("advance Tam ba")


def test_example_7_study_needs_four_different_sources(tam):
    for source in "ABBC":
        told = tam.do(f"study Tam lore {source}")
        assert "one action a week" in tam.refused("study Tam lore E")
        tam.do("time pass 1w")
    assert "3 of 4" in told
    tam.do("study Tam lore D")
    assert tam.get("Tam skills") == "riding, haggling, lore"


def test_example_8_a_spell_is_paid_for_and_overcharging_corrupts(tam):
    tam.do("set Tam ha 0", "set Tam ka 0")
    assert "all 0" in tam.refused("cast Tam --pay physical --dice 3")
    tam.do("cast Tam --dice 3", "cast Tam --pay physical --dice 1,3")
    assert tam.get("Tam ba", "Tam conditions", "Tam corruption") == ["0", "1", ""]
    assert "exposure 10" in tam.do("cast Tam --overcharge --dice 1,3,12,7")
    assert tam.get("Tam corruption", "Tam injuries") == ["harmful 7", "1"]


def test_example_9_armour_cancels_its_size_and_keeps_its_slots(tam):
    tam.do("item add scale --to Tam", *["harm Tam 1 --armour"] * 3)
    assert tam.get("Tam injuries", "Tam load", "scale worn") == ["1", "2", "2"]
    tam.do("item repair scale")
    assert tam.get("scale worn") == "0"


def test_example_10_three_strikes_empty_a_weapon(road):
    road.do(
        "caravan buy bolter --to Tam", "caravan buy 'bolter ammo' --to Tam", "npc add Vome level=3"
    )
    road.do(*(f"attack Tam Vome --dice {face}" for face in (2, 5, 1, 3)))
    assert road.get("Vome injuries", "bolter strikes", "caravan cash") == ["1", "3", "890"]
    assert "Rule: ammo" in road.refused("attack Tam Vome")
    road.do("reload Tam")
    assert road.get("bolter strikes", "Tam load") == ["0", "2"]


def test_example_11_a_biomantic_mishap_takes_ha_or_else_a_slot(tam):
    tam.do("implant Tam muscular --dice 1", "crew add Oda ka=4", "implant Oda neural --dice 1")
    assert tam.get("Tam ha.max", "Oda physical-slots") == ["1", "6"]


def test_example_20_a_creature_has_only_level_and_morale(tam):
    tam.do("npc add Vome level=3", "harm Vome 2")
    assert tam.get("Vome morale", "Vome defeated") == ["6", "no"]
    assert "flees" in tam.do("roll Vome --dice 3,4")
    assert "stays" in tam.do("roll Vome --dice 3,3")
    assert "defeated" in tam.do("harm Vome 1")


def test_what_is_given_to_a_new_hero_stands(tam):
    tam.do("crew add Oda ha=1 ha.max=3 ka.max=2 level=4 injuries=2", "crew add Pim xp=800")
    assert tam.get("Oda ha", "Oda ha.max", "Oda ka", "Oda xp") == ["1", "3", "2", "3000"]
    assert tam.get("Pim level", "Pim picks", "Pim ha") == ["2", "0", "2"]


def test_a_hero_is_out_of_action_at_life(tam):
    assert "out of action" in tam.do("harm Tam 2")
    assert "Rule: Life" in tam.refused("attack Tam")
    tam.do("set settings spare-injuries 1")
    assert tam.get("Tam out") == "no"


def test_a_suppressed_trait_returns_when_its_slot_is_free(tam):
    tam.do("set Tam spells a,b,c,d,e,Glow")
    assert "overloaded by 1" in tam.do("harm Tam metaphysical dread")
    tam.do("suppress Tam glow")
    assert "mental overload" in tam.refused("cast Tam Glow")
    assert "use of Glow again" in tam.do("treat Tam dread")


def test_a_pet_fills_a_slot_and_grows_with_a_pick(tam):
    tam.do("learn Tam pet Pip --slot physical", "award Tam 500", "advance Tam pet Pip")
    assert tam.get("Tam load", "Pip level") == ["1", "2"]


def test_one_packed_sack_may_be_carried_in_place_of_all_else(tam):
    assert "overloaded" not in tam.do("item add supplies --to Tam")
    assert "overloaded" in tam.do("item add dagger --to Tam")


def test_a_missed_melee_attack_wears_armour_before_it_injures(tam):
    tam.do("item add shield --to Tam", "attack Tam --dice 1", "attack Tam --dice 3")
    assert tam.get("shield worn", "Tam injuries") == ["1", "1"]


@pytest.mark.parametrize(
    ("weapon", "how", "said"),
    [
        ("lance", "--charge --dice 4", "0 → 2"),
        ("radiant gun", "--dice 6,6", "perhaps for good"),
        ("SMG", "--burst", "is empty"),
        ("bow", "--far --dice 4", "at a disadvantage"),
        ("axe", "--dice 6", "immune"),
    ],
)
def test_weapon_tags_change_an_attack(tam, weapon, how, said):
    tam.do(f"item add {weapon} --to Tam", "npc add Vome level=3 immune=axe")
    assert said in tam.do(f"attack Tam Vome {how}")


def test_a_slagger_implant_reloads_on_an_injury(tam):
    tam.do("implant Tam slagger", *["attack Tam --dice 1"] * 3, "reload Tam --blood")
    assert tam.get("Tam injuries", "slagger strikes") == ["1", "0"]


def test_an_implant_helps_once_a_day(tam):
    tam.do("implant Tam jewel")
    assert "with advantage" in tam.do("roll Tam ka --implant --dice 2")
    assert "once a day" in tam.refused("roll Tam ka --implant")
    assert "with advantage" in tam.do("time pass 1d", "roll Tam ka --implant")


def test_a_vome_implant_takes_cash_and_sometimes_blood_each_week(tam):
    tam.do("implant Tam vome arm", "set Tam cash 7", "time pass 1w --dice 1")
    assert tam.get("Tam cash", "Tam injuries") == ["2", "1"]
    assert "may corrupt" in tam.do("time pass 1w --dice 2")


def test_hot_armour_tires_and_powered_armour_boosts(tam):
    tam.do("item add spectral --to Tam", "boost Tam", "fatigue crew cold")
    assert tam.get("spectral worn", "Tam physical") == ["1", "fatigue"]
    assert "hot armour" in tam.refused("fatigue Tam exertion")


def test_one_of_a_stack_wears_alone(tam):
    tam.do("item add shield --to Tam --count 2", "harm Tam 3 --armour")
    assert tam.get("Tam injuries", "Tam load") == ["1", "2"]


def test_a_weapon_from_a_carrier_is_known_for_what_it_is(road):
    road.do("item add bow --to Ox", "item move bow Tam", "attack Tam --dice 1")
    assert road.get("bow strikes", "Tam injuries") == ["1", "0"]


def test_a_rest_that_names_nothing_mends_the_most_pressing(tam):
    tam.do("harm Tam ka", "harm Tam 1", "rest Tam")
    assert tam.get("Tam injuries", "Tam ka") == ["0", "0"]


def test_a_hard_task_counts_time_gear_and_skill(tam):
    assert "no roll" in tam.do("roll Tam riding --hard both")
    assert tam.get("roll outcome") == "pass"
    assert "100.0%" in tam.do("odds Tam riding --hard both")
    assert "3, a fail" in tam.do("roll Tam riding --hard gear --dice 3")
    assert "4, a pass" in tam.do("roll Tam surgery --hard both --dice 4")
    assert "has 1 of time, gear and skill" in tam.refused("roll Tam surgery --hard time")


def test_a_new_hero_with_too_many_gifts_is_told_so(tam):
    assert "has 2 spells and mutations" in tam.do("crew add Oda spells=Shade mutations=gills")
