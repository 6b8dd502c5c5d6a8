from collections import Counter
from itertools import product
from random import Random

import pytest

from tracker.language import lines


def test_example_18_price_is_base_by_market_by_haggle(road):
    road.do("trade buy lubricants 3 --dice 10,18")
    assert road.get("caravan cash") == "800"
    road.do("set caravan at Brook")
    assert "€520 profit" in road.do("trade sell lubricants 3 --dice 16,14")
    assert road.get("caravan cash", "caravan tally") == ["1520", "2"]
    road.do("item add lubricants", "trade sell lubricants 1 --haggle --dice 1")
    assert road.get("caravan cash", "caravan load") == ["1520", "100"]


def test_example_19_stripping_spoils_ten_times_what_it_takes(road):
    road.do("treasure add idol --price 6000", "treasure strip idol Tam --dice 4")
    assert road.get("Tam cash", "idol price") == ["300", "3000"]


def test_buying_on_a_haggle_of_one_pays_for_nothing(road):
    road.do("trade buy lubricants 2 --dice 10,1")
    assert road.get("caravan cash", "caravan load") == ["800", "100"]


def test_a_deal_is_rounded_once(road):
    road.do("trade buy lubricants 2 --dice 10,14")
    assert road.get("caravan cash") == "833"


def test_research_is_remembered_by_place_and_good(road):
    road.do("trade research saffron --at Brook --dice 1", "set caravan at Brook")
    assert "Nobody at Brook" in road.refused("trade buy saffron 1")
    assert "is known" in road.refused("trade research saffron")
    road.do("trade research gold --at Ash --at Brook --at Cairn --dice 3,7,19")
    assert road.get("caravan tally") == "8"


def test_research_reaches_only_along_routes(road):
    assert "market research" in road.refused("trade research gold --at Cairn")


def test_a_high_market_may_change_between_visits(road):
    road.do("trade research gold --at Brook --dice 18", "caravan head Brook")
    assert "Brook: 4, ×0.5" in road.do("caravan travel --dice 12,1,1,1,1,1,1,4")


def test_what_cannot_be_afforded_is_refused_unless_forced(road):
    assert "Rule: purses" in road.refused("trade buy gold 1 --market 10")
    assert "Ruling" in road.do("trade buy gold 1 --market 10 --force")
    assert "has 1sk of gold, not 2" in road.refused("trade sell gold 2 --force")


def test_a_good_of_your_own_keeps_its_price(road):
    road.do("trade buy moon salt 2 --price 40 --dice 10", "trade sell moon 1")
    assert road.get("caravan cash") == "960"


def test_radiothermal_fuel_is_not_burnt(road):
    road.do("trade buy radiothermal 1 --dice 10")
    assert road.get("caravan fuel") == "0"


def test_bought_supplies_stack_with_those_put_on_a_carrier(road):
    assert "12 in all" in road.do("item add supplies --to Ox", "caravan buy supplies")


def test_what_is_unpaid_doubles_at_the_new_year(tam):
    tam.do("caravan borrow Vesna")
    assert "Rule: the loan" in tam.refused("caravan borrow")
    tam.do("caravan repay 400", "time pass 35w")
    assert tam.get("caravan debt") == "600"
    assert "owes Vesna €1,200" in tam.do("time pass 1w")


def test_a_delegated_route_needs_a_round_trip_and_capital(road):
    road.do("set caravan cash 10000")
    assert "and back" in road.refused("trade delegate Brook 10k")
    for place in ("Brook", "Ash"):
        road.do(f"caravan head {place}", "caravan travel --dice 12")
    assert "€10,000" in road.refused("trade delegate Brook 9k")
    road.do("trade delegate Brook 10k")
    assert "Nobody is back" in road.refused("trade collect")
    road.do("time pass 4w", "trade collect --dice 13", "time pass 4w")
    assert road.get("caravan cash") == "1000"
    road.do("trade collect --close --dice 2")
    assert road.get("caravan cash") == "6000"


def test_the_quest_is_a_clock(road):
    road.do("caravan quest Heads --dice 1")
    assert road.get("Heads size", "caravan quest") == ["7", "Heads"]


@pytest.mark.parametrize(
    ("line", "sides"),
    [
        ("roll Tam", [6]),
        ("attack Tam", [6]),
        ("roll Vome", [6, 6]),
        ("cast Tam", [6, 6]),
        ("cast Tam --overcharge", [6, 6]),
        ("forage Tam", [6]),
        ("forage Tam --risky", [6, 4]),
        ("trade buy lubricants 1 --haggle --market 10", [20]),
        ("trade buy lubricants 1 --haggle --market 20", [20, 20]),
    ],
)
def test_the_odds_are_those_of_the_roller(road, line, sides):
    road.do("npc add Vome level=3")
    throws = list(product(*(range(1, each + 1) for each in sides)))
    outcomes = Counter()
    for faces in throws:
        road.runner.chance = Loaded(faces)
        changes = road.runner.rehearse(lines.split(line)).entries[0].changes
        outcomes.update(c["after"] for c in changes if c["path"] == ["outcome"])
    rolled = {outcome: times / len(throws) for outcome, times in outcomes.items()}
    assert road.runner.odds(lines.split(line)) == pytest.approx(rolled)


class Loaded(Random):
    """Dice that give some faces, and then ones."""

    def __init__(self, faces):
        super().__init__()
        self.faces = iter(faces)

    def randint(self, low, high):
        return next(self.faces, 1)


def test_the_odds_of_a_plain_deal_are_of_what_it_comes_to(road):
    words = lines.split("trade buy lubricants 2")
    unknown = road.runner.odds(words)
    assert (unknown["no trade"], unknown["€100"], unknown["€200"]) == (0.1, 0.2, 0.4)
    road.do("trade research lubricants --dice 16")
    assert road.runner.odds(words) == {"€400": 1}
