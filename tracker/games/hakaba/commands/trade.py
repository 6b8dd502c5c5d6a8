"""Markets, deals and delegated routes."""

from functools import partial
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import PRICE
from tracker.games.hakaba.rules import convoy, markets, prices, tables, trade, ventures
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.trade import Deal
from tracker.games.hakaba.rules.ventures import Venture
from tracker.language.declarations import argument, change, flag, option
from tracker.language.values import Choices, Given, Named, Pick, Value, between
from tracker.rules import bulk
from tracker.rules.world import Place


def _goods(campaign: Campaign, given: Given, *, selling: bool = False) -> Choices:
    """The goods to offer, those held first. For a sale, only those held."""
    campaign = campaign.copy()  # looking for the caravan may make one
    own = convoy.active(campaign)
    sources = {
        name: good.get("source", "") for name, good in tables.table("trade", "goods").items()
    }
    bases = prices.base_prices(own)
    held = {good: trade.held(campaign, own, good) for good in bases}
    notes = sources | {good: f"{bulk.show(soaps)} held" for good, soaps in held.items() if soaps}
    return {
        good: f"{CASH.show(bases[good])} {notes.get(good, '')}"
        for good in sorted(bases, key=lambda good: not held[good])
        if held[good] or not selling
    }


GOOD = Value(name="goods", suggest=_goods)
HELD_GOOD = Value(name="goods", suggest=partial(_goods, selling=True))
base_price = option("--price", PRICE, "The base price of a sack, for a good of your own.")


@change("trade research", "trade research saffron --at Ford", rolls=True, title="Research a market")
@argument("goods", GOOD, spaced=True)
@option("--at places", Named(Place), "Here or a neighbour: a day. Up to three: a week.", many=True)
def research(campaign: Campaign, goods: str, places: tuple[Place, ...]) -> Events:
    """Learn what a good fetches, here or in other places. It is remembered."""
    own = convoy.active(campaign)
    return markets.research(campaign, own, prices.good_called(own, goods), list(places))


@change("trade price", "trade price saffron", rolls=True, title="Ask the price")
@argument("goods", GOOD, spaced=True)
@flag("--sell", "Offer a sale next, and not a purchase.")
@base_price
def ask_price(campaign: Campaign, goods: str, sell: bool, price: int | None) -> Events:
    """Ask what a sack goes for here. An unknown market is rolled, and remembered."""
    return prices.ask(campaign, convoy.active(campaign), goods, price, sell=sell)


class Terms(NamedTuple):
    """A `Deal` without its side, which the command's name gives."""

    goods: str
    sacks: int
    price: int | None
    market: int | None
    haggle: bool
    entertain: bool


sacks = argument("sacks", between(1, 10_000))
haggle = flag("--haggle", "Spend a day and roll a d20 for a better price, or a worse.")
entertain = flag("--entertain", "Haggle with advantage, after a week and €1d6 × 100.")
market = option("--market", between(1, 20), "The market roll, for this deal only.")


def _buying_odds(campaign: Campaign, terms: Terms) -> dict[str, float]:
    return trade.odds(campaign, convoy.active(campaign), Deal("buy", *terms))


@change("trade buy", "trade buy odd fruits 2 --haggle", odds=_buying_odds, title="Buy goods")
@argument("goods", GOOD, spaced=True)
@sacks
@haggle
@entertain
@base_price
@market
def buy(campaign: Campaign, terms: Terms) -> Events:
    """Buy trade goods by the sack, at the local price unless you haggle.

    With --dice, the first face is the market if it is unknown, and any other haggles.
    """
    return trade.make_deal(campaign, convoy.active(campaign), Deal("buy", *terms))


def _selling_odds(campaign: Campaign, terms: Terms) -> dict[str, float]:
    return trade.odds(campaign, convoy.active(campaign), Deal("sell", *terms))


@change("trade sell", "trade sell trade goods 3", odds=_selling_odds, title="Sell goods")
@argument("goods", HELD_GOOD, spaced=True)
@sacks
@haggle
@entertain
@base_price
@market
def sell(campaign: Campaign, terms: Terms) -> Events:
    """Sell trade goods by the sack, at the local price unless you haggle.

    With --dice, the first face is the market if it is unknown, and any other haggles.
    """
    return trade.make_deal(campaign, convoy.active(campaign), Deal("sell", *terms))


@change("trade delegate", "trade delegate Ford 10k --plan profitable", title="Delegate a route")
@argument("place", Named(Place), spaced=True)
@argument("capital", PRICE)
@option("--plan", Pick(ventures.PLANS, "plan"), "How much it risks.", default="safe")
def delegate(campaign: Campaign, place: Place, capital: int, plan: str) -> Events:
    """Pay others to work the route from here to a place, once you have been there and back."""
    return ventures.delegate(campaign, convoy.active(campaign), place, capital, plan)


def _collect_odds(campaign: Campaign, run: Venture | None, modifier: int) -> dict[str, float]:
    return ventures.odds(run or ventures.soonest(campaign), modifier)


@change("trade collect", "trade collect", odds=_collect_odds, title="Collect returns")
@argument("run", Named(Venture), default=None)
@option("--modifier", between(-20, 20), "What is added to the roll.", default=0)
@flag("--close", "Take the capital back as well.")
def collect(campaign: Campaign, run: Venture | None, modifier: int, close: bool) -> Events:
    """Roll the returns of a delegated route: the one named by its id, or the first due."""
    run = run or ventures.soonest(campaign)
    return ventures.collect(campaign, convoy.active(campaign), run, modifier, close)
