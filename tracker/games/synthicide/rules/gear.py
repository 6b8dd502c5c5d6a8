"""Weapons, armour and other possessions. Each item keeps its own numbers, so any can be changed."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.fields import Choice, Field, Number, Text, Words
from tracker.games.synthicide.rules.tables import DEFENSES, GEAR, Entry
from tracker.rules import bulk, inventory
from tracker.rules.inventory import Holder, Item

WEAPONS = ("striking", "pistol", "rifle", "shotgun", "natural")
PROPERTIES = ("guard", "counter", "fast", "slow", "two-handed")
FISTS = "fists"


class Gear(Item):
    game = "synthicide"

    sort: str = "other"
    att: int = 0
    dmg: int = 0
    increment: int = 0
    properties: list[str] = []
    against: str = "armor"
    bonus: int = 0
    speed: int = 4
    shock: int = 0
    location: str = ""

    @property
    def one_handed(self) -> bool:
        return self.sort in ("striking", "pistol") and "two-handed" not in self.properties

    @property
    def numbers(self) -> str:
        if self.sort == "armor":
            return f"{self.bonus:+}, speed {self.speed}"
        return f"{self.att:+}/{self.dmg:+}" if self.sort in WEAPONS else ""

    def is_a(self, word: str) -> bool:
        return word in names.fold(self.name).split()

    def stocked(self, campaign: Campaign) -> None:
        known = {names.fold(name): entry for name, entry in GEAR["gear"].items()}
        alike = (entry for word, entry in GEAR["like"].items() if self.is_a(word))
        entry: Entry = known.get(names.fold(self.name)) or next(alike, {})
        for key in entry.keys() - {"size", "price"}:
            setattr(self, key, list(entry[key]) if key == "properties" else entry[key])

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        no_weapon, no_armor = self.sort not in WEAPONS, self.sort != "armor"
        yield from super().fields(campaign)
        yield Text(self, "location")
        yield Choice(self, "sort", (*WEAPONS, "armor", "other"), name="class")
        yield Number(self, "att", None, quiet=no_weapon)
        yield Number(self, "dmg", None, quiet=no_weapon)
        yield Number(self, "increment", firm=True, quiet=no_weapon)
        yield Words(self, "properties", PROPERTIES, quiet=no_weapon)
        yield Choice(self, "against", DEFENSES, quiet=no_weapon)
        yield Number(self, "bonus", None, quiet=no_armor)
        yield Number(self, "speed", None, name="speed-rating", quiet=no_armor)
        yield Number(self, "shock", None, quiet=no_armor)


def listed_as(campaign: Campaign, name: str) -> Gear:
    """A piece of gear as the catalogue has it, in nobody's hands."""
    gear = Gear(name=name, size=bulk.parse(GEAR["gear"].get(name, {}).get("size", "1st")))
    gear.stocked(campaign)
    return gear


def carried(campaign: Campaign, holder: Holder) -> list[Gear]:
    """What came from another game's hands has the catalogue's numbers."""
    return [
        item
        if isinstance(item, Gear)
        else listed_as(campaign, item.name).model_copy(update={"count": item.count})
        for item in holder.items(campaign)
    ]


def count_of(campaign: Campaign, holder: Holder, name: str) -> int:
    return sum(i.count for i in holder.items(campaign) if names.fold(i.name) == names.fold(name))


def issue(campaign: Campaign, holder: Holder, wanted: list[str]) -> None:
    """Give a holder whatever they lack of a list, in which a name may stand twice."""
    for name in wanted:
        if count_of(campaign, holder, name) < wanted.count(name):
            inventory.stow(campaign, listed_as(campaign, name), holder)


def require(campaign: Campaign, holder: Holder, name: str, rule: str) -> None:
    campaign.require(count_of(campaign, holder, name), rule, f"{holder} has no {name}.")
