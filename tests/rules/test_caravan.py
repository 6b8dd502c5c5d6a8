import pytest

from tracker.core.errors import Refusal
from tracker.rules import bulk


@pytest.mark.parametrize(
    ("typed", "soaps"),
    [("1sk", 100), ("2st", 20), ("5sp", 5), ("0.5sk", 50), ("2sk 3st 5sp", 235), ("3 stones", 30)],
)
def test_sizes_are_exact(typed, soaps):
    assert bulk.parse(typed) == soaps == bulk.parse(bulk.show(soaps))


@pytest.mark.parametrize("typed", ["0.25st", "-1st", "heavy", "", "1e3sk"])
def test_a_size_is_whole_soaps(typed):
    with pytest.raises(Refusal):
        bulk.parse(typed)


def test_a_puller_adds_no_capacity(table):
    table.do("carrier add Bess mule", "carrier add Jack mule", "carrier add Cart cart")
    assert table.get("caravan capacity") == "80"


def test_a_solid_wagon_takes_two_animals_whenever_they_come(table):
    table.do('carrier add Wagon "solid wagon"')
    assert "needs 2 more animals" in table.do("show")
    table.do("carrier add Mule mule --count 5", "carrier add Storm combat steed")
    assert table.get("caravan capacity") == "200"


def test_a_rider_is_a_sack_on_one_carrier(table):
    table.do("crew add Tam", "carrier add Bess mule", "carrier add Jack mule")
    table.do("set Bess riders Tam", "set Jack riders Tam")
    assert table.get("Bess load", "Jack load") == ["0", "10"]


def test_items_stack_split_and_move_between_any_holders(table):
    table.do("crew add Tam", "ship add Wren", "item add Torch --to Tam --size 5sp --count 3")
    table.do("item add torch --to Tam", "item move torch Wren --count 1")
    assert table.get("Tam load", "Wren load") == ["1.5", "0.5"]
    assert "--from" in table.refused("item use torch")
    table.do("item move torch Tam", "item use torch --count 4")
    assert "no item" in table.refused("item use torch")


def test_more_than_there_is_cannot_be_moved(table):
    table.do("crew add Tam", "ship add Wren", "item add rope --to Tam")
    assert "has 1 rope, not 2" in table.refused("item move rope Wren --count 2")


def test_overload_is_shown_not_refused_and_conditions_count(table):
    table.do("crew add Tam conditions=sick")
    assert "overloaded by 1st" in table.do("item add anvil --to Tam --size 7st")
    assert table.get("Tam load", "Tam capacity") == ["8", "7"]


def test_the_caravan_packs_wherever_there_is_room(table):
    table.do("carrier add Bess mule", "carrier add Lug sacks=3")
    table.do("item add supplies --to caravan --count 4")
    assert table.get("Bess load", "Lug load", "caravan supplies") == ["20", "20", "4"]


def test_nobody_eats_until_there_is_a_carrier(table):
    table.do("crew add Tam", "item add supplies --to Tam", "time pass 1w")
    assert table.get("Tam load") == "10"


def test_a_week_feeds_people_and_in_a_wasteland_grazers_too(table):
    table.do("crew add A", "crew add B", "crew add C caravan=no", "carrier add Hump camel")
    table.do("carrier add Lug porter", "item add supplies --to caravan --count 9", "time pass 1w")
    assert table.get("caravan supplies") == "6"
    table.do("set caravan terrain wasteland", "time pass 1w")
    assert table.get("caravan supplies") == "2.5"
    assert "1sk short" in table.do("time pass 1w")
    assert table.get("caravan supplies") == "0"


def test_the_screen_says_how_long_supplies_last(table):
    table.do("crew add A", "carrier add Bess mule", "item add supplies --to Bess --count 2")
    assert "Supplies last 2 more weeks" in table.do("show caravan")


def test_a_cart_asks_for_animals_and_takes_no_carrier_of_unknown_kind(table):
    said = table.do("carrier add Sled sacks=4", 'carrier add Big "solid wagon"')
    assert "Big needs 2 more animals" in said
    assert table.get("caravan capacity") == "160"
