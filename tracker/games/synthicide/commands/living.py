"""Buying, and stripping robots for money."""

from tracker.commands.caravan import COUNT
from tracker.commands.people import AMOUNT
from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import SHARPER
from tracker.games.synthicide.rules import gear, living
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import LURANS
from tracker.language.declarations import argument, change, option
from tracker.language.values import Choices, Given, Named, Value
from tracker.rules.money import Party

UNITS = {"food": ("day of food", "days of food"), "illuminix": ("dose", "doses")}


def _catalogue(campaign: Campaign, given: Given) -> Choices:
    """Each ware with its price, if the rules give one, and what it is good for."""
    found = {}
    for name, entry in living.WARES.items():
        price = LURANS.show(entry["price"]) if "price" in entry else "no set price"
        unit = UNITS.get(entry.get("store", ""))
        gives = (
            words.count(entry["amount"], *unit) if unit else gear.listed_as(campaign, name).numbers
        )
        found[name] = f"{price} · {gives}" if gives else price
    return found


class _Ware(Value):
    """A form fills in the first listed ware that matches, and passes any other name on."""

    closed = True


def _ware(typed: str, price: int | None) -> str:
    """A listed ware, or with a price one of the user's own, unless it looks like a typo."""
    if (
        price is None
        or names.matches(typed, living.WARES)
        or names.near_miss(typed, living.WARES, 0.85)
    ):
        return names.pick(typed, living.WARES, "ware")
    return names.proper(typed)


@change("buy", "buy Marcu day of rations")
@argument("who", Named(Party, lambda party: isinstance(party, Sharper | Starship)))
@argument("ware", _Ware(name="ware", suggest=_catalogue), spaced=True)
@option("--count", COUNT, "How many.", default=1)
@option("--price", AMOUNT, "What each costs, if not the listed price.")
@option("--from payer", Named(Party), "Whose purse pays, if not their own or else the crew's.")
def buy(
    campaign: Campaign, who: Party, ware: str, count: int, price: int | None, payer: Party | None
) -> Events:
    """Buy food, Illuminix, medical supplies or gear, for a character or the ship.

    Gear that is in no table needs a price.
    """
    if not isinstance(who, Sharper | Starship):
        raise Refusal(f"{who} is no character or ship in synthicide.")
    return living.buy(campaign, who, _ware(ware, price), count, price, payer)


@change("salvage", "salvage Marcu", title="Strip a robot", rolls=True)
@argument("who", SHARPER, spaced=True)
def salvage(campaign: Campaign, who: Sharper) -> Events:
    """Strip a robot with a basic tool set: §100 for 10 minutes."""
    return living.salvage(campaign, who)
