"""Spending a caravan's cash on carriers and gear, and turning finds back into cash."""

from itertools import count as counting
from math import ceil

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.hakaba.rules import gear, implants, spell_buying, tables, trade
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import bulk, caravan, inventory, money
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Carrier
from tracker.rules.inventory import Holder

MOST_CARRIERS_AT_ONCE = 50
# A stone of ammo costs a tenth of its weapon.
AMMO_SHARE = 10


def wares() -> dict[str, int]:
    """The price of all that can be bought, apart from trade goods. Hired carriers cost 0."""
    stuff = tables.table("gear", "gear")
    prices = {name: kind.get("price", 0) for name, kind in caravan.carrier_kinds().items()}
    prices |= {name: entry["price"] for name, entry in stuff.items()}
    guns = [name for name, entry in stuff.items() if entry.get("sort") == "ranged"]
    prices |= {f"{gun} ammo": ceil(prices[gun] / AMMO_SHARE) for gun in guns}
    prices |= {name: each["price"] for name, each in tables.table("heroes", "implants").items()}
    goods = {name: good["price"] for name, good in tables.table("trade", "goods").items()}
    for name, parts in tables.table("gear", "bundles").items():
        prices[name] = sum((goods | prices)[part] * count for part, count in parts.items())
    return prices


def described(ware: str, price: int) -> str:
    """What a ware costs, and what it carries, weighs or is made up of."""
    if kind := caravan.carrier_kinds().get(ware):
        cost = CASH.show(price) if price else f"{CASH.show(kind['wages'])} a week"
        pulled = f", pulled by {kind.get('pullers')}" if "pullers" in kind else ""
        return f"{cost}, carries {kind['sacks']}sk{pulled}"
    parts = tables.table("gear", "bundles").get(ware, {})
    size = tables.table("gear", "gear").get(ware, {}).get("size")
    about = [size] if size else [inventory.some(part, count) for part, count in parts.items()]
    return ", ".join([CASH.show(price), *about])


def buy(
    campaign: Campaign, convoy: Convoy, typed: str, count: int, to: Holder | None, price: int | None
) -> Events:
    """Buy from the catalogue, or anything at all if a `price` for each is given."""
    known = wares()
    if price is None:
        try:
            ware = names.pick(typed, known, "ware")
        except NotFound as unknown:
            raise NotFound(f"{unknown} --price buys anything.") from None
    else:
        ware = next((name for name in known if names.fold(name) == names.fold(typed)), typed)
    if ware in (bundles := tables.table("gear", "bundles")):
        if count > 1 or price is not None:
            raise Refusal("A bundle is bought one at a time, at its own price.")
        yield from _buy_bundle(campaign, convoy, bundles[ware])
        return
    if spell_buying.is_spell(ware):
        spell_buying.require_tie(
            campaign, [to] if isinstance(to, Hero) else convoy.heroes(campaign)
        )
    total = count * (known[ware] if price is None else price)
    if total:
        yield from money.pay(campaign, convoy, "the market", total, inventory.some(ware, count))
    yield from _deliver(campaign, convoy, names.proper(ware), count, to)


def _buy_bundle(campaign: Campaign, convoy: Convoy, parts: dict[str, int]) -> Events:
    goods = tables.table("trade", "goods")
    for part, count in parts.items():
        if part in goods:
            yield from trade.pay_and_load(
                campaign, convoy, part, count, count * goods[part]["price"]
            )
        else:
            yield from buy(campaign, convoy, part, count, None, None)


def _deliver(
    campaign: Campaign, convoy: Convoy, ware: str, count: int, to: Holder | None
) -> Events:
    if ware in caravan.carrier_kinds():
        if count > MOST_CARRIERS_AT_ONCE:
            raise Refusal(f"Carriers are bought {MOST_CARRIERS_AT_ONCE} at a time at most.")
        for _ in range(count):
            yield from caravan.add_carrier(
                campaign, Carrier(name=_numbered_name(campaign, ware)), ware, {}
            )
    elif ware in tables.table("heroes", "implants"):
        if not isinstance(to, Hero) or count > 1:
            raise Refusal(f"Say which hero gets the one {ware}, with --to.")
        yield from implants.install(campaign, to, ware)
    else:
        bought = Gear(name=ware, count=count, size=inventory.known_size(campaign, ware))
        bought.stocked(campaign)
        yield from caravan.give(campaign, bought, to or convoy)


def _numbered_name(campaign: Campaign, kind: str) -> str:
    numbered = (f"{kind.capitalize()} {number}" for number in counting(1))
    return next(name for name in numbered if not campaign.candidates(name, Thing, whole=True))


def sell(campaign: Campaign, convoy: Convoy, item: Gear, price: int | None) -> Events:
    if price is None and not item.price:
        raise Refusal(f"{item.title(campaign)} has no price. Give one.")
    inventory.take(campaign, item, 1)
    total = item.price if price is None else price
    for paid in money.pay(campaign, "the market", convoy, total, item.name):
        paid.about.append(item)
        yield paid


def find_treasure(
    campaign: Campaign, convoy: Convoy, name: str, sacks: int, price: int | None, *, hidden: bool
) -> Events:
    """`price` is of a sack. If there is none, a d100 gives it."""
    if price is None:
        price = int(tables.row("trade", "treasure", campaign.dice.die(100))["price"])
    found = Gear(name=names.proper(name), size=sacks * SACK, price=price * sacks, hidden=hidden)
    told = f"Treasure: {found}, {bulk.show(found.size)}, worth {CASH.show(found.price)}"
    yield Event(told, found, secret=hidden)
    yield from caravan.give(campaign, found, convoy)


def strip(campaign: Campaign, hero: Hero, treasure: Gear) -> Events:
    """Take 1d6 + level percent of its worth as cash, and lower its worth by ten times that."""
    if not treasure.price:
        raise Refusal(f"{treasure.title(campaign)} is worth nothing. Set its price first.")
    treasure, percent = gear.one_of(campaign, treasure), campaign.dice.die() + hero.level
    taken = treasure.price * percent // 100
    treasure.price = treasure.price * max(0, 100 - 10 * percent) // 100
    hero.money += taken
    left = f"the rest is worth {CASH.show(treasure.price)}"
    yield Event(
        f"{hero} strips {percent}% of {treasure}, {CASH.show(taken)}; {left}", treasure, hero
    )
