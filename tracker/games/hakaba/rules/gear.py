"""Armour that wears out, weapons that run dry, and anything else with a price."""

from collections.abc import Iterator
from math import ceil

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field, Flag, Number, Words
from tracker.core.words import count
from tracker.games.hakaba.rules import harm, settings, tables
from tracker.games.hakaba.rules.characters import Hero
from tracker.rules import inventory
from tracker.rules.bulk import STONE
from tracker.rules.inventory import Item
from tracker.rules.money import Money

SORTS = ("plain", "armour", "melee", "ranged")
# The tag of the armour that each hardship makes tiring.
HARDSHIPS = {"cold": "cool", "exertion": "hot"}


class Gear(Item):
    game = "hakaba"

    sort: str = "plain"
    tags: list[str] = []
    price: int = 0
    worn: int = 0
    strikes: int = 0
    load: int = 0
    broken: bool = False

    @property
    def uses(self) -> int:
        """The injuries that it cancels as armour: one for each slot, or part of one."""
        return ceil(self.size / STONE)

    def strikes_to_empty(self, campaign: Campaign) -> int:
        return self.load or settings.STRIKES.of(campaign)

    def empty(self, campaign: Campaign) -> bool:
        return self.sort == "ranged" and self.strikes >= self.strikes_to_empty(campaign)

    def stocked(self, campaign: Campaign) -> None:
        for name, entry in tables.table("gear", "gear").items():
            if "sort" in entry and names.fold(name) == names.fold(self.name):
                self.sort, self.price = entry["sort"], entry["price"]
                self.tags = list(entry.get("tags", ()))

    def stack_key(self) -> object:
        """Gear with none of this game's fields set stacks with a plain item of the same name."""
        own = set(Gear.model_fields) - set(Item.model_fields)
        if self.model_dump(include=own, exclude_defaults=True):
            return super().stack_key()
        return Item(**self.model_dump(exclude=own)).stack_key()

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield from super().fields(campaign)
        yield Choice(self, "sort", SORTS, implied="plain")
        yield Words(self, "tags", about=", ".join(tables.table("gear", "tags")))
        yield Number(self, "worn", 0, self.uses, shape="track", quiet=self.sort != "armour")
        most, unloaded = self.strikes_to_empty(campaign), self.sort != "ranged"
        yield Number(self, "strikes", 0, most, shape="track", label="Ammo strikes", quiet=unloaded)
        about = "The strikes that empty it. 0 follows the setting."
        yield Number(
            self, "load", 0, 100, firm=True, label="Strikes a load", quiet=unloaded, about=about
        )
        yield Money(self, "price", settings.CASH)
        yield Flag(self, "broken")


def as_gear(campaign: Campaign, item: Item) -> Gear:
    """Convert a free-form item to gear, filling in what the catalogue says of its name."""
    gear = campaign.adopt(item, Gear)
    if gear is not item:
        gear.stocked(campaign)
    return gear


def one_of(campaign: Campaign, gear: Gear) -> Gear:
    """Split one off a stack, so that it can be worn or broken alone."""
    if gear.count == 1:
        return gear
    return campaign.get(campaign.add(inventory.take(campaign, gear, 1)).id, Gear)


def carried(campaign: Campaign, hero: Hero, *sorts: str) -> list[Gear]:
    """Their gear of some sorts. Free-form items are returned as copies, so nothing changes."""
    found = []
    for item in hero.items(campaign):
        if isinstance(item, Gear):
            found.append(item)
        elif not item.game:
            copy = Gear(**item.model_dump())
            copy.stocked(campaign)
            found.append(copy)
    return [gear for gear in found if gear.sort in sorts]


def weapons(campaign: Campaign, hero: Hero) -> list[Gear]:
    """Those that are fit to use come first."""
    held = carried(campaign, hero, "melee", "ranged")
    return sorted(held, key=lambda w: (w.name in hero.suppressed, w.broken, w.empty(campaign)))


def ready(campaign: Campaign, gear: Gear) -> Gear:
    """The single saved item behind one that `carried` returned, so that it can be changed."""
    return one_of(campaign, as_gear(campaign, campaign.get(gear.id, Item)))


def sound_armour(campaign: Campaign, hero: Hero) -> list[Gear]:
    worn = carried(campaign, hero, "armour")
    return [armour for armour in worn if armour.worn < armour.uses and not armour.broken]


def take_hits(campaign: Campaign, hero: Hero, hits: int, why: str = "") -> Events:
    """Armour cancels what it can. Worn out, it still fills its slots."""
    while hits and (sound := sound_armour(campaign, hero)):
        armour = ready(campaign, sound[0])
        stopped = min(hits, armour.uses - armour.worn)
        armour.worn, hits = armour.worn + stopped, hits - stopped
        told = f"cancels {count(stopped, 'injury')}; {_left(armour)}"
        yield Event(f"{armour.title(campaign)} {told}", armour)
    if hits:
        yield from harm.injure(campaign, hero, hits, why)


def _left(armour: Gear) -> str:
    left = armour.uses - armour.worn
    return f"{count(left, 'use')} left" if left else "it is worn out"


def boost(campaign: Campaign, hero: Hero) -> Events:
    powered = [armour for armour in sound_armour(campaign, hero) if "powered" in armour.tags]
    if not powered:
        raise Refusal(f"{hero} has no powered armour with a use left.")
    armour = ready(campaign, powered[0])
    armour.worn += 1
    yield Event(f"{armour.title(campaign)} gives a boost for 10 minutes; {_left(armour)}", armour)


def tire(campaign: Campaign, sufferers: list[Hero], hardship: str) -> Events:
    tag = HARDSHIPS[hardship]
    tired = [h for h in sufferers if any(tag in a.tags for a in carried(campaign, h, "armour"))]
    if not tired:
        raise Refusal(f"Only {tag} armour makes {hardship} tiring, and none of them wears any.")
    for hero in tired:
        yield from harm.afflict(campaign, hero, "physical", "fatigue")


def damage(campaign: Campaign, gear: Gear) -> Events:
    gear = one_of(campaign, gear)
    gear.broken = True
    yield Event(f"{gear.title(campaign)} is unusable until it is repaired", gear)


def repair(campaign: Campaign, gear: Gear) -> Events:
    if not (gear.broken or gear.worn):
        raise Refusal(f"{gear.title(campaign)} needs no repair.")
    gear = one_of(campaign, gear)
    gear.broken, gear.worn = False, 0
    yield Event(f"{gear.title(campaign)} is repaired", gear)
