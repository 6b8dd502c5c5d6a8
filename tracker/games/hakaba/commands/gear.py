"""Armour, repairs and treasure."""

from tracker.commands.caravan import ITEM, from_whom, stack
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import HERO_OR_CREW, PRICE, one_or_all, who
from tracker.games.hakaba.rules import convoy, gear, outfit
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.language.declarations import argument, change, hidden, option
from tracker.language.values import Pick, between
from tracker.rules import money
from tracker.rules.inventory import Holder

which = argument("item", ITEM)


def _gear(campaign: Campaign, typed: str, giver: Holder | None) -> Gear:
    return gear.as_gear(campaign, stack(campaign, typed, giver))


@change("boost", "boost Tam", title="Boost with powered armour")
@who
def boost(campaign: Campaign, who: Hero) -> Events:
    """Use up a stone of powered armour for ten minutes' boost in a fight."""
    return gear.boost(campaign, who)


@change("fatigue", "fatigue crew exertion", title="Tire from cold or exertion")
@argument("who", HERO_OR_CREW)
@argument("hardship", Pick({"cold": "a night with no fire or blanket", "exertion": "and no rest"}))
def fatigue(campaign: Campaign, who: str, hardship: str) -> Events:
    """A cold night tires those in cool armour, and exertion those in hot."""
    return gear.tire(campaign, one_or_all(campaign, who), hardship)


@change("item break", "item break bolter", title="Break item")
@which
@from_whom
def break_(campaign: Campaign, item: str, giver: Holder | None) -> Events:
    """Make an item unusable until it is repaired."""
    return gear.damage(campaign, _gear(campaign, item, giver))


@change("item repair", "item repair scale 10")
@which
@argument("price", PRICE, default=0)
@from_whom
def repair(campaign: Campaign, item: str, price: int, giver: Holder | None) -> Events:
    """Mend what is broken, or armour that is worn. The caravan pays."""
    yield from gear.repair(campaign, _gear(campaign, item, giver))
    if price:
        yield from money.pay(campaign, convoy.active(campaign), "a smith", price)


@change("item sell", "item sell bolter 50", title="Sell item")
@which
@argument("price", PRICE, default=None)
@from_whom
def sell(campaign: Campaign, item: str, price: int | None, giver: Holder | None) -> Events:
    """Sell one item or treasure, for its price unless another is given."""
    return outfit.sell(campaign, convoy.active(campaign), _gear(campaign, item, giver), price)


@change("treasure add", 'treasure add "glass idol" --sacks 2', rolls=True, title="Find treasure")
@argument("name", spaced=True)
@option("--sacks", between(1, 1000), "Its size.", default=1)
@option("--price", PRICE, "The worth of a sack, if not by d100. A unique find is 25,000.")
@hidden
def treasure_add(
    campaign: Campaign, name: str, sacks: int, price: int | None, hidden: bool
) -> Events:
    """Load a treasure onto the caravan."""
    own = convoy.active(campaign)
    return outfit.find_treasure(campaign, own, name, sacks, price, hidden=hidden)


@change("treasure strip", "treasure strip throne Tam", rolls=True, title="Strip a treasure")
@which
@who
@from_whom
def strip(campaign: Campaign, item: str, who: Hero, giver: Holder | None) -> Events:
    """Take 1d6 + level percent of a treasure's worth as cash, and spoil ten times that."""
    return outfit.strip(campaign, who, _gear(campaign, item, giver))
