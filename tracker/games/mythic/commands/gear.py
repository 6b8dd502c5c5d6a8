"""Gear and careers, whose numbers the campaign keeps."""

from tracker.commands.people import AMOUNT
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.rules import gear
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.gear import Career, Gear
from tracker.games.mythic.rules.tables import ORIGINS
from tracker.language.declarations import argument, change, hidden, option, pairs
from tracker.language.values import Value, between
from tracker.rules import editing
from tracker.rules.editing import Pairs

GEAR = Value(name="name", suggest=lambda c, _: {n: g.summary for n, g in gear.known(c).items()})


@change("gear add", 'gear add "blaster rifle" damage=2d6+2 range=50/150/400 price=900')
@argument("name", Value(name="name"), spaced=True)
@pairs("gear", "mythic")
@hidden
def gear_add(campaign: Campaign, name: str, pairs: Pairs, hidden: bool) -> Events:
    """Keep the numbers of a weapon, an armour or other gear, for everything of that name."""
    return editing.create(campaign, Gear(name=name, hidden=hidden), pairs)


@change("career add", "career add Medic skills=first-aid,healing,science")
@argument("name", Value(name="name", suggest=lambda c, _: ORIGINS["careers"]), spaced=True)
@pairs("career", "mythic")
@hidden
def career_add(campaign: Campaign, name: str, pairs: Pairs, hidden: bool) -> Events:
    """Keep the skills that a career suggests."""
    return editing.create(campaign, Career(name=name, hidden=hidden), pairs)


@change("buy", "buy Jo medpac --price 100")
@values.who
@argument("name", GEAR, spaced=True)
@option("--price", AMOUNT, "The price of one. The campaign keeps it.")
@option("--count", between(1, 1000), "How many.", default=1)
def buy(campaign: Campaign, who: Being, name: str, price: int | None, count: int) -> Events:
    """Pay for gear and carry it."""
    return gear.buy(campaign, who, name, count, price)
