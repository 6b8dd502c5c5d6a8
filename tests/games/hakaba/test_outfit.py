import pytest


def test_example_13_the_starter_caravan_leaves_290_of_the_loan(tam):
    assert "€2,000 at the new year" in tam.do("caravan borrow")
    tam.do("caravan buy starter", "set cart riders Tam", "set caravan tally 0")
    assert tam.get("caravan cash", "caravan capacity", "caravan load") == ["290", "80", "70"]


@pytest.mark.parametrize(
    ("bundle", "left", "capacity"), [("pack train", 1092, 100), ("wagon train", 850, 200)]
)
def test_example_14_the_sample_caravans(tam, bundle, left, capacity):
    tam.do("caravan add Ours cash=2000", f"caravan buy '{bundle}'")
    assert tam.get("caravan cash", "caravan capacity") == [str(left), str(capacity)]


def test_example_19_stripping_spoils_ten_times_what_it_takes(road):
    road.do("treasure add idol --price 6000", "treasure strip idol Tam --dice 4")
    assert road.get("Tam cash", "idol price") == ["300", "3000"]


def test_bought_supplies_stack_with_those_put_on_a_carrier(road):
    assert "12 in all" in road.do("item add supplies --to Ox", "caravan buy supplies")


def test_a_treasure_that_is_priced_at_nothing_is_not_rolled_for(road):
    road.do("treasure add idol --price 0")
    assert road.get("idol price") == "0"
