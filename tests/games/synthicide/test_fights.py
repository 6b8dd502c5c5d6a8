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


def test_a_last_command_helps_allies_on_their_next_turn(fight):
    fight.do(
        "npc add Boss abilities=last", "fight join Boss --dice 1", "harm Boss 24", "fight next"
    )
    assert "+1 rallied = 8 against 8, a hit for 9" in fight.do("attack Guard Marcu --dice 5")


def test_a_hidden_enemy_stays_out_of_the_order(fight):
    fight.do("npc add Sniper --enemy --hidden", "fight next")
    assert "Sniper" not in fight.get("scene order")


def test_an_ambush_goes_on_when_the_first_ambusher_leaves(game):
    game.do("npc add Twin --like Guard", "fight start Guard,Twin --ambush enemies --dice 1")
    game.do("fight leave Guard")
    assert game.get("scene turn", "scene round") == ["Twin", "0"]


def test_a_free_form_enemy_rolls_in_at_the_next_turn(fight):
    fight.do("npc add Thief --game none --enemy", "fight next --dice 1")
    assert fight.get("scene order") == "Marcu, Guard, Thief"


def test_time_that_passes_ends_the_fight(fight):
    assert "The fight ends" in fight.do("time pass 1h")
    assert "No fight" in fight.refused("fight next")


def test_a_fight_of_another_game_waits_for_this_one_and_then_has_its_own_scene(fight):
    fight.do("crew add Jo --game mythic")
    assert "under way" in fight.refused("fight start --game mythic")
    assert "The scene ends" in fight.do("fight end", "fight start --game mythic")
    assert fight.get("scene order") == "Jo"
