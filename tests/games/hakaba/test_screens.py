import pytest


def test_a_caravan_is_outfitted_on_a_loan_travels_four_weeks_and_sells_by_keys(tam):
    tam.do("set Tam ba.max 0", "table add Calm fair", "route add Ash Brook 4 misfortunes=Calm")
    tam.press(
        "3 o ~Vesna enter",
        "b ~starter enter enter",
        "b ~good_supplies enter ~2 enter",
        "g enter",
        "w w w w",
        "s enter ~3 tab tab tab tab ~16 enter",
    )
    assert tam.get("caravan at", "time day", "caravan debt") == ["Brook", "28", "1000"]
    assert tam.get("caravan cash", "caravan load") == ["870", "10"]


def test_a_caravan_that_is_off_the_map_is_asked_where_it_starts(road):
    road.do("set caravan at none")
    road.press("3 g f down right enter")
    assert road.get("caravan at", "caravan bound") == ["Brook", "Cairn"]


def test_each_destination_is_offered_with_its_weeks_and_what_it_takes(road):
    screen = road.press("3 g right")
    assert "Cairn · 3 weeks" in screen and "5sk needed, 10sk carried" in screen


def test_the_list_of_destinations_opens_on_the_present_one(road):
    road.do("caravan head Cairn")
    assert "‹ Cairn · 3 weeks ›" in road.press("3 g")


def test_the_week_key_asks_a_caravan_that_has_arrived_where_next_and_spends_no_week(road):
    road.press("3 w enter")
    assert road.get("caravan bound", "time day") == ["Brook", "0"]


def test_only_what_is_carried_is_offered_for_sale(road):
    road.do("trade buy saffron 1 --market 10")
    screen = road.press("3 s")
    assert "1sk held" in screen and "lubricants" not in screen


def test_the_list_of_wares_says_what_each_carries_and_finds_part_of_a_word(tam):
    assert "€10, carries 3sk" in tam.press("3 b ~cart")


def test_a_route_is_added_from_the_road(tam):
    tam.press("3 a ~Ash enter ~Brook ctrl+s")
    assert "Brook" in tam.do("show Ash")


def test_buying_goods_by_key_asks_the_price_first(road):
    road.do("trade research lubricants --dice 16")
    road.press("3 y ~lubricants enter", "y ~2 enter")
    assert road.get("caravan cash") == "600"


@pytest.fixture
def hail(road):
    """Every week's misfortune is one that ba could be spent on."""
    road.do("table add Woes hail", "set caravan misfortunes Woes", "set Tam ba.max 3")
    return road


def test_a_week_is_travelled_in_three_keys_even_when_it_waits_on_ba(hail):
    hail.do("caravan head Brook", "harm Tam 1", "harm Tam ha")
    screen = hail.press("3 w w")
    assert hail.get("caravan at", "time day", "Tam ba") == ["Brook", "7", "3"]
    assert "Encounter" in screen and "Your call" not in screen


def test_ba_is_offered_on_a_key_and_its_dialog_opens_on_one_point(hail):
    hail.do("caravan head Brook")
    screen = hail.press("3 w")
    assert "B spend ba" in screen and "Your call" not in screen
    hail.press("B enter")
    assert hail.get("Tam ba", "time day") == ["2", "7"]


def test_a_reroll_takes_one_ba_and_the_die_that_is_typed(road):
    road.do("caravan travel --ask --dice 4")
    road.press("B r ~12 enter")
    assert road.get("Tam ba", "Tam injuries", "roll result") == ["0", "0", "nothing happens"]


def test_a_week_takes_a_modifier_and_the_player_s_die(road):
    assert "No harm 55%" in road.press("3 W + +")
    road.press("3 W + + ~10 enter")
    assert road.get("roll total", "time day") == ["12", "7"]


def test_each_rest_that_is_owed_is_offered_in_turn(road):
    road.do("crew add Oda", "harm Tam,Oda 1", "harm Tam,Oda ka", "caravan travel --dice 12")
    road.press("Z enter", "Z right enter")
    assert road.get("Tam injuries", "Tam ka", "Oda injuries", "Oda ka") == ["0", "0", "1", "1"]


def test_supplies_are_reckoned_on_the_ground_that_the_caravan_is_on(road):
    road.do("set caravan at Brook", "caravan head Cairn", "caravan travel --dice 12")
    assert "Supplies last 4 more weeks" in road.do("show caravan")


def test_a_hero_is_made_in_guided_steps(tam):
    first = "1 a ~Oda enter ~Mina enter + down + +"
    assert "1 point left" in tam.press(first)
    tam.press(
        f"{first} + enter ~archivist enter",
        "~oldt enter ~bell_lore enter enter ~pet enter ~Moth enter enter",
    )
    assert tam.get("Oda ha", "Oda ka", "Oda ba", "Oda player") == ["1", "3", "0", "Mina"]
    assert tam.get("Oda skills", "Oda pets") == ["oldtech, bell lore", "Moth"]


def test_the_selected_skill_is_rolled_in_two_keys(tam):
    assert "Tam rolls riding" in tam.press("1 l down down down right down", "r enter")


def test_a_die_that_is_called_out_takes_three_keys(tam):
    tam.press("1", "r 5 enter")
    assert tam.get("roll total", "roll outcome") == ["5", "pass"]


def test_the_roll_dialog_says_what_helps_and_hinders(tam):
    tam.do("harm Tam physical limp", "item add anvil --to Tam --size 9st")
    screen = tam.press("1 r right")
    assert "Even (+ riding, - overloaded)" in screen and "Suffers  limp" in screen


def test_a_hard_task_with_time_gear_and_skill_needs_no_roll(tam):
    assert "with no roll" in tam.press("1 r right x t g enter")


@pytest.mark.parametrize(
    ("keys", "asked", "value"),
    [
        ("x enter", "Tam injuries", "1"),
        ("x 2 enter", "Tam injuries", "2"),
        ("x h enter", "Tam ha", "1"),
        ("x h g enter", "Tam ha.max", "1"),
        ("x k enter x k ~dread enter", "Tam metaphysical", "dread"),
        ("x p ~bad_knee enter", "Tam physical", "bad knee"),
        ("x k enter f enter", "Tam ka", "1"),
    ],
)
def test_each_harm_is_on_a_key(tam, keys, asked, value):
    tam.press("1", keys)
    assert tam.get(asked) == value


def test_a_spell_is_paid_for_on_one_key_after_its_roll(tam):
    assert "c pay for Tam's spell" in tam.press("1 c 2 enter")
    assert tam.get("Tam unpaid-spells", "Tam ha") == ["1", "2"]
    tam.press("c k enter")
    assert tam.get("Tam unpaid-spells", "Tam ka") == ["0", "0"]


@pytest.fixture
def fight(road):
    road.do("crew add Oda", "caravan buy bolter --to Tam", "caravan buy 'bolter ammo' --to Tam")
    road.do("npc add Vome --count 2 level=3", "scene add Gate enemies='Vome 1,Vome 2'")
    road.do("scene start Gate", "scene round")
    return road


def test_the_last_target_is_attacked_again_at_the_same_range_in_two_keys(fight):
    fight.press("8 w right f 5 enter")
    assert "Tam attacks Vome 2 with bolter" in fight.press("w enter")
    assert "at a disadvantage" in fight.do("log -n 1")


def test_the_turn_passes_on_one_key_and_the_attacker_follows_it(fight):
    assert "Oda attacks Vome 1 unarmed" in fight.press("8 >", "w 5 enter")
    fight.press(">")
    assert fight.get("scene round", "scene acted") == ["2", ""]


def test_an_enemy_is_attacked_from_its_row_by_whoever_has_the_turn(fight):
    assert "Oda attacks Vome 2" in fight.press("8 > down down w 5 enter")


def test_an_attack_needs_no_target(tam):
    assert "Tam attacks unarmed" in tam.press("1 w 5 enter")


def test_an_emptied_weapon_is_reloaded_on_one_key(fight):
    fight.do("set bolter strikes 2")
    fight.press("8 w 1 enter", "L")
    assert fight.get("bolter strikes") == "0"


def test_marked_enemies_take_a_condition_that_ends_by_itself(fight):
    screen = fight.press("8 down down space down space x c right ~dazed enter")
    assert screen.count("dazed (1 round)") == 2
