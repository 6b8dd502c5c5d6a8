from tracker.language import lines


def test_example_18_price_is_base_by_market_by_haggle(road):
    road.do("trade buy lubricants 3 --dice 10,18")
    assert road.get("caravan cash") == "800"
    road.do("set caravan at Brook")
    assert "€520 profit" in road.do("trade sell lubricants 3 --dice 16,14")
    assert road.get("caravan cash", "caravan tally") == ["1520", "2"]
    road.do("item add lubricants", "trade sell lubricants 1 --haggle --dice 1")
    assert road.get("caravan cash", "caravan load") == ["1520", "100"]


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


def test_the_odds_of_a_plain_deal_are_of_what_it_comes_to(road):
    words = lines.split("trade buy lubricants 2")
    unknown = road.runner.odds(words)
    assert (unknown["no trade"], unknown["€100"], unknown["€200"]) == (0.1, 0.2, 0.4)
    road.do("trade research lubricants --dice 16")
    assert road.runner.odds(words) == {"€400": 1}
