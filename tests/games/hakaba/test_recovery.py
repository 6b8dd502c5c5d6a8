import pytest

from tracker.language.shell import reply_text


@pytest.mark.parametrize(("dice", "left"), [("1,2", "2"), ("4,5", "0")])
def test_example_5_a_rest_frees_2d6_condition_slots_and_nothing_else(tam, dice, left):
    tam.do("set Tam physical a,b,c,d,e", "harm Tam 1", f"rest Tam physical --dice {dice}")
    assert tam.get("Tam conditions", "Tam injuries") == [left, "1"]


def test_a_rest_that_names_nothing_mends_the_most_pressing(tam):
    tam.do("harm Tam ka", "harm Tam 1", "rest Tam")
    assert tam.get("Tam injuries", "Tam ka") == ["0", "0"]


def test_rest_not_chosen_is_taken_the_next_week_unless_the_hero_fought(road):
    road.do("caravan travel --dice 4", "caravan stop --dice 12")
    assert road.get("Tam injuries") == "0"
    road.do("caravan travel --dice 4", "attack Tam --dice 6", "caravan stop --dice 12")
    assert road.get("Tam injuries") == "1"


def test_with_several_things_to_mend_the_player_chooses_and_one_rest_stays_owed(road):
    road.do("harm Tam 1", "harm Tam ka", *["caravan travel --dice 12"] * 3)
    assert "rest Tam RECOVERY" in reply_text(road.reply)
    assert road.get("Tam injuries", "Tam ka", "Tam rests") == ["1", "0", "1"]
    road.do("rest Tam ka")
    assert road.get("Tam injuries", "Tam ka", "Tam rests") == ["1", "1", "0"]


def test_with_one_thing_to_mend_nothing_is_asked(road):
    road.do("harm Tam 2 ha", "caravan travel --dice 12")
    assert not road.reply.prompts
    road.do("caravan travel --dice 12")
    assert road.get("Tam ha", "Tam rests") == ["2", "0"]


def test_travel_may_be_set_to_earn_no_rest(road):
    road.do("set settings travel-rests no", "harm Tam 1", "harm Tam ka", "caravan travel --dice 12")
    assert not road.reply.prompts
    assert road.get("Tam rests") == "0"
    road.do("caravan stop --dice 12", "caravan travel --dice 12")
    assert road.get("Tam rests", "Tam injuries") == ["1", "1"]


def test_care_adds_a_second_recovery_to_the_week(road):
    road.do("crew add Oda", "harm Tam 1", "harm Tam ka", "care Oda Tam", "caravan stop --dice 12")
    assert road.get("Tam rests") == "2"
    road.do("rest Tam ka", "rest Tam injuries", "harm Tam 1", "rest Tam")
    assert road.get("Tam rests", "Tam ka", "Tam injuries") == ["0", "1", "0"]


def test_a_rest_that_was_not_needed_is_not_saved_up(road):
    road.do("set settings travel-rests no", "set Tam rests 1", "caravan travel --dice 12")
    assert road.get("Tam rests") == "0"


def test_the_player_may_say_which_conditions_go_first(tam):
    tam.do("set Tam physical a,b,c,d", "rest Tam physical --first d --first c --first b --dice 1,1")
    assert tam.get("Tam physical") == "b, a"
    assert "--first goes with" in tam.refused("rest Tam ha --first a")
