import pytest


@pytest.mark.parametrize("flags", ["--dice 10", "--dice 10,14"])
def test_a_refused_purchase_in_an_unknown_market_tells_no_price(road, flags):
    told = road.refused(f"trade buy saffron 9 {flags}")
    assert "trade price saffron" in told
    assert told.count("€") == 1


def test_a_refused_haggle_tells_no_price(road):
    road.do("trade price saffron --dice 10")
    assert road.refused("trade buy saffron 9 --haggle").count("€") == 1
    assert "€9,000" in road.refused("trade buy saffron 9")


def test_asking_a_price_rolls_the_market_once_and_takes_no_time(road):
    assert "€500" in road.do("trade price saffron --dice 3")
    assert "€500" in road.do("trade price saffron")
    assert road.reply.prompts[0].words == ["trade buy", "saffron"]
    road.do("trade buy saffron 2", "trade price saffron --sell")
    assert road.reply.prompts[0].words == ["trade sell", "saffron"]
    assert road.get("caravan cash", "caravan tally") == ["0", "0"]


def test_no_deal_is_offered_where_there_is_no_trade(road):
    road.do("trade price saffron --dice 1")
    assert not road.reply.prompts
    road.do("set caravan at Brook", "caravan head Cairn", "caravan travel --dice 12")
    assert "no market on the road" in road.refused("trade price gold")


def test_the_price_of_a_good_of_your_own_is_carried_to_the_deal(road):
    assert "€80" in road.do("trade price moon salt --price 40 --dice 16")
    assert road.reply.prompts[0].words == ["trade buy", "moon salt", "--price", "40"]
