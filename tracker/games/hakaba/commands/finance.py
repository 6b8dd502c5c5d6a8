"""Outfitting, the loan and the quest."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import PRICE
from tracker.games.hakaba.rules import convoy, finance, outfit
from tracker.language.declarations import argument, change, option, text
from tracker.language.values import Choices, Given, Named, Value, anyone, between
from tracker.rules.inventory import Holder
from tracker.rules.sheets import Npc


def _wares(campaign: Campaign, given: Given) -> Choices:
    return {name: outfit.described(name, price) for name, price in outfit.wares().items()}


@change("caravan buy", 'caravan buy "good supplies" 4', rolls=True, title="Outfit the caravan")
@argument("ware", Value(name="ware", suggest=_wares))
@argument("count", between(1, 10_000), default=None)
@option("--to", Named(Holder), "Who gets it, if not whichever carrier has room.")
@option("--price", PRICE, "The price of each, if not the catalogue's.")
def buy(
    campaign: Campaign, ware: str, count: int | None, to: Holder | None, price: int | None
) -> Events:
    """Buy carriers, supplies, gear or a bundle such as the starter, with the caravan's cash."""
    return outfit.buy(campaign, convoy.active(campaign), ware, count or 1, to, price)


@change("caravan borrow", "caravan borrow Aunt Vesna --amount 500", rolls=True, title="Take a loan")
@text("financier", anyone(Npc))
@option("--amount", PRICE, "How much, if not all that is on offer: €1,000 a head.")
def borrow(campaign: Campaign, financier: str, amount: int | None) -> Events:
    """Take a loan, which doubles at each new year. An unknown financier becomes an NPC."""
    return finance.borrow(campaign, convoy.active(campaign), financier, amount)


@change("caravan repay", "caravan repay 100", title="Repay the loan")
@argument("amount", PRICE, default=None)
def repay(campaign: Campaign, amount: int | None) -> Events:
    """Repay some of the loan, or as much as there is cash for."""
    return finance.repay(campaign, convoy.active(campaign), amount)


@change("caravan logo", "caravan logo", rolls=True, title="Change the logo")
def logo(campaign: Campaign) -> Events:
    """Pay €1d6 × 100 to change the caravan's logo."""
    return finance.change_logo(campaign, convoy.active(campaign))


@change("caravan quest", "caravan quest The glass road", rolls=True, title="Take up a quest")
@text("name")
def quest(campaign: Campaign, name: str) -> Events:
    """Roll a d10 for the caravan's quest, which becomes a clock."""
    return finance.take_quest(campaign, convoy.active(campaign), name)
