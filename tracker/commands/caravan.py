"""Carriers and items."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.language.declarations import argument, change, hidden, option, pairs
from tracker.language.values import NUMBER, Asked, Given, Named, Value, anyone, between, names_of
from tracker.rules import bulk, caravan, editing, inventory, packing
from tracker.rules.caravan import Caravan, Carrier
from tracker.rules.editing import Pairs
from tracker.rules.inventory import MOST_IN_A_STACK, Holder, Item
from tracker.rules.lookup import model_in

DESTINATION = anyone(Holder, "caravan")
ITEM = Value(name="name", suggest=lambda campaign, _: names_of(campaign, campaign.all(Item)))
COUNT = between(1, MOST_IN_A_STACK)
from_whom = option("--from giver", Named(Holder), "Whose, if several have one.")


def _kinds(campaign: Campaign, given: Given) -> dict[str, str]:
    kinds = caravan.carrier_kinds()
    return {name: f"{kind['sort']}, {kind['sacks']}sk" for name, kind in kinds.items()}


@change("carrier add", "carrier add Pepper mule")
@argument("name")
@argument("kind", Value(name="kind", suggest=_kinds), default="", spaced=True)
@pairs("carrier")
@option("--count", NUMBER, "How many, numbered.", default=1)
@hidden
def carrier_add(
    campaign: Campaign, name: str, kind: str, pairs: Pairs, count: int, hidden: bool
) -> Events:
    """Add a porter, animal or vehicle to the active caravan. A cart takes free animals to pull it.

    `sacks=N` makes a kind of your own.
    """
    model = model_in(campaign, "carrier", None)
    for each in editing.numbered(campaign, name, count):
        carrier = model(name=each, hidden=hidden)
        assert isinstance(carrier, Carrier)
        yield from caravan.add_carrier(campaign, carrier, kind, pairs)


@change("caravan add", 'caravan add "North party"')
@argument("name", spaced=True)
@pairs("caravan")
@hidden
def caravan_add(campaign: Campaign, name: str, pairs: Pairs, hidden: bool) -> Events:
    """Add another caravan, for a party that splits, and make it the active one."""
    added = model_in(campaign, "caravan", None)(name=name, hidden=hidden)
    yield from editing.create(campaign, added, pairs)
    if not hidden:
        yield from caravan.choose(campaign, campaign.get(added.id, Caravan))


@change("caravan use", 'caravan use "the caravan"', title="Switch caravan")
@argument("name", Named(Caravan), spaced=True)
def caravan_use(campaign: Campaign, name: Caravan) -> Events:
    """Choose the caravan that the word `caravan` stands for."""
    return caravan.choose(campaign, name)


@change("caravan repack", "caravan repack", title="Repack")
def caravan_repack(campaign: Campaign) -> Events:
    """Move cargo among the carriers so that nobody is overloaded, where that is possible."""
    return packing.repack(campaign, caravan.active_caravan(campaign))


def destination(campaign: Campaign, typed: str) -> Holder | Caravan:
    if names.fold(typed) == "caravan":
        return caravan.active_caravan(campaign)
    if not campaign.candidates(typed, Holder) and campaign.candidates(typed, Caravan):
        return campaign.find(typed, Caravan)
    return campaign.find(typed, Holder)


def stack(campaign: Campaign, typed: str, giver: Holder | None, avoid: Thing | None = None) -> Item:
    """The item meant. Of like stacks on carriers any will do; among people it must be said."""
    found = campaign.candidates(typed, Item)
    if giver:
        found = [item for item in found if item.holder == giver.id]
        if not found:
            raise NotFound(f"{giver} has no '{typed}'.")
    found = [item for item in found if not avoid or item.holder != avoid.id] or found
    alike = len({names.fold(item.name) for item in found}) == 1
    packed = [item for item in found if isinstance(campaign[item.holder], Carrier)]
    if alike and (len(found) == 1 or len(packed) == len(found)):
        return max(found, key=lambda item: item.count)
    if alike:
        raise names.ambiguous(typed, [item.title(campaign) for item in found], "with --from")
    return campaign.find(typed, Item)


def new_item(
    campaign: Campaign,
    holder: Holder | Caravan,
    name: str,
    pairs: Pairs,
    size: int | None,
    count: int,
    hidden: bool,
) -> Item:
    """An item of its holder's game, not yet handed over."""
    item = model_in(campaign, "item", holder.game or "none")(name=names.proper(name), hidden=hidden)
    assert isinstance(item, Item)
    item.count, item.holder = count, holder.id
    item.size = inventory.known_size(campaign, item.name) if size is None else size
    item.stocked(campaign)
    editing.fill(campaign, item, pairs)
    return item


@change("item add", "item add rope --to Ilse --size 1st")
@argument("name", Value(suggest=lambda campaign, _: inventory.known_sizes(campaign)), spaced=True)
@pairs("item")
@option("--count", Asked(COUNT.read, "n"), "How many.", default=1)
@option(
    "--size",
    Asked(bulk.parse, "size"),
    "The size of each: 1sk, 2st, 5sp. Left out, it is the usual one, or else a stone.",
)
@option("--to", DESTINATION, "Who gets it; `caravan` is wherever there is room.", default="caravan")
@hidden
def item_add(
    campaign: Campaign, name: str, pairs: Pairs, to: str, size: int | None, count: int, hidden: bool
) -> Events:
    """Add an item. Like items stack. Overload is shown, not refused."""
    holder = destination(campaign, to)
    item = new_item(campaign, holder, name, pairs, size, count, hidden)
    return caravan.give(campaign, item, holder)


@change("item move", "item move lantern Tobiah")
@argument("item", ITEM, spaced=True)
@argument("to", DESTINATION)
@option("--count", COUNT, "How many, if not the whole stack.")
@from_whom
def item_move(
    campaign: Campaign, item: str, to: str, count: int | None, giver: Holder | None
) -> Events:
    """Move an item, or part of a stack, to anyone or anything that holds items."""
    holder = destination(campaign, to)
    return caravan.hand_over(campaign, stack(campaign, item, giver, holder), holder, count)


@change("item use", "item use flare")
@argument("item", ITEM, spaced=True)
@option("--count", COUNT, "How many.", default=1)
@from_whom
def item_use(campaign: Campaign, item: str, count: int, giver: Holder | None) -> Events:
    """Use up an item."""
    return inventory.use(campaign, stack(campaign, item, giver), count)
