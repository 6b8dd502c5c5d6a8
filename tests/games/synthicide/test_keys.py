"""Play by keys alone. The first key of each test only turns to a screen."""

import pytest

from tests.games.synthicide.test_grid import squares


def last(table):
    return table.do("log -n 1")


def test_the_selected_attribute_is_rolled_in_two_keys(demo):
    demo.press("1 tab down down", "r enter")
    assert "Vesper rolls combat, DIFF 6" in last(demo)


def test_a_called_out_die_takes_three_keys(demo):
    demo.press("1", "r 7 enter")
    assert demo.get("roll total", "roll outcome") == ["10", "standard"]


def test_each_extra_of_a_roll_is_one_key(demo):
    demo.press("1", "r i f w r + right > enter")
    assert "DIFF 10" in last(demo)
    assert demo.get("roll total", "Vesper resolve", "Vesper techless") == ["17", "2", "2"]


def test_a_contest_takes_both_dice(demo):
    demo.press("1", "r i down right h ~3_9 enter")
    assert demo.get("roll total", "roll outcome") == ["5", "loss"]


def test_the_last_target_is_attacked_again_in_two_keys_a_round_later(demo):
    demo.press("8 j j j j j j r 1 enter", "> > > > > > >", "r enter")
    assert "Vesper attacks Hookhand 2" in last(demo)
    assert demo.get("scene round", "Vesper ac-left") == ["3", "3"]


def test_the_next_turn_is_one_key_and_the_attack_follows_it(demo):
    demo.press("8", ">", "r 9 enter")
    assert demo.get("scene turn", "Brick ac-left", "Foreman hp") == ["Brick", "2", "31"]


def test_a_fallen_target_gives_way_to_the_nearest_who_stands(demo):
    demo.do("set Foreman hp 1")
    demo.press("8 j j r 9 enter", "r 9 enter")
    assert demo.get("Foreman hp", "'Hookhand 1' hp") == ["-9", "5"]


def test_with_no_grid_the_distance_and_cover_are_remembered(fight):
    fight.press("8 r > > > > c 1 enter", "r 9 enter")
    assert "9+1 -1 range = 9 against 9" in last(fight)


def test_a_move_is_two_keys_and_the_arrows(demo):
    demo.press("8", "m left left enter")
    assert (squares(demo)["Vesper"], demo.get("Vesper ac-left")) == ("c4", "3")


def test_the_cursor_gives_the_cost_of_a_square_and_warns_of_a_guard(demo):
    seen = demo.press("8 m right", size=(160, 45))
    assert "to f4: 1 square, 1 AC," in seen
    assert "draws a Guard attack" in seen
    demo.do("set Vesper ac 1")
    assert "j4: out of reach" in demo.press("8 m" + " right" * 5)


def test_each_guard_is_offered_in_turn_on_one_key(demo):
    assert "y Foreman guards" in demo.press("8 m right up enter")
    demo.press("8", "y 9 enter", "y 9 enter")
    assert (demo.get("Vesper hp"), demo.get("scene turn")) == ("2", "Vesper")
    assert "guards" not in demo.press("8").splitlines()[-1]


def test_a_guard_that_is_passed_over_asks_nothing_and_lapses(demo):
    seen = demo.press("8 m right up enter", "r 1 enter")
    assert "Vesper attacks Foreman" in last(demo)
    assert "y Foreman" not in seen


def test_a_counter_is_offered_on_one_key(fight):
    fight.do('set Guard attacks "shiv +2/+1"')
    fight.press("8 r 9 enter", "y 9 enter")
    assert fight.get("Marcu hp", "Guard hp") == ["25", "30"]


def test_a_fight_that_is_won_offers_its_end(fight):
    assert "s end fight" in fight.press("8 j x ~40 enter").splitlines()[-1]


def test_a_teleport_goes_to_the_cursor_and_is_overcharged_if_it_must_be(demo):
    demo.press("8 > > >", "m right right right right up z enter")
    assert (squares(demo)["Moth"], demo.get("Moth hp")) == ("k6", "9")


def test_forced_movement_goes_the_chosen_way(demo):
    demo.press("8 j j g f p p p enter")
    assert squares(demo)["Foreman"] == "h3"


def test_keeping_watch_takes_its_trigger_and_ends_the_turn(demo):
    demo.press("8 c k ~the_crate_opens enter")
    assert "keeps watch with 4 AC: the crate opens" in last(demo)
    assert demo.get("scene turn") == "Brick"


def test_harm_takes_several_at_once_or_a_condition_with_a_length(demo):
    demo.press("8 space j space x ~4 enter")
    assert demo.get("Vesper hp", "Brick hp") == ["22", "42"]
    assert "dazed (2 rounds)" in demo.press("1 x ~dazed right right enter")


def test_treating_rolls_a_doctors_surgery_outside_a_fight(demo):
    demo.press("8 s", "1 f 9 enter")
    assert demo.get("Vesper hp", "Juno supplies") == ["35", "64"]


def test_the_awards_of_a_session(demo):
    demo.press("1 j ? ~awards enter s s d m 5 enter")
    assert demo.get("Brick resolve", "Brick cynicism") == ["5", "1"]


@pytest.mark.parametrize("who", ["Vesper", "Juno", "Moth"])
def test_the_dialog_of_each_power_makes_a_command_that_runs(demo, who):
    demo.do("fight end", "item add 'basic tool set' --to Juno")
    row = "j " * ["Vesper", "Brick", "Juno", "Moth"].index(who)
    for _ in range({"Vesper": 2, "Juno": 8, "Moth": 1}[who]):
        before = last(demo)
        demo.press(f"1 home {row}z {'' if who == 'Moth' else 'right'} enter")
        assert last(demo) != before


def test_the_guide_makes_the_books_plugfiend_thug(table):
    table.do("set settings game synthicide")
    table.press(
        "1 a ~Brick enter ~Ravi enter enter ~strength enter ~plug enter ~thug enter",
        "~influence enter ~fear enter ~rifles enter ~duel enter ~dirty enter enter",
    )
    asked = ("att", "dmg", "hp", "armor-defense", "influence", "player")
    assert table.get(*(f"Brick {each}" for each in asked)) == ["4", "6", "46", "9", "-2", "Ravi"]
    assert "Still to choose" not in last(table)


def test_the_guide_counts_a_mutant_dogs_points_and_a_bulb_heads(table):
    table.do("set settings game synthicide")
    start = "1 a ~Al enter enter enter enter enter ~mutant enter ~bulb enter down + +"
    assert "0 points left" in table.press(start)
    mutations = "enter ~operation enter ~sneak enter"
    assert "1 Trait Point left" in table.press(start, mutations)
    table.press(start, mutations, "enter enter space down space ctrl+s enter")
    assert table.get("Al influence", "Al nerve", "Al powers") == ["3", "-1", "fade, teleport"]


def test_the_guide_makes_a_ship(game):
    game.press("2 a ~Tern enter ~corvette enter enter ~9 enter space enter enter")
    asked = ("hp", "docked", "food", "modules")
    assert game.get(*(f"Tern {each}" for each in asked)) == ["2500", "yes", "9", "infirmary"]
