"""Weapons, armour and other possessions. Each item keeps its own numbers, so any can be changed."""

from collections.abc import Collection, Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.fields import Choice, Field, Number, Text, Words
from tracker.games.synthicide.rules.tables import DEFENSES, GEAR, Entry
from tracker.rules import bulk, inventory
from tracker.rules.inventory import Holder, Item

WEAPONS = ("striking", "pistol", "rifle", "shotgun", "natural")
REACTIONS = ("guard", "counter")
PROPERTIES = tuple(GEAR["property"])
FISTS = "fists"


class Gear(Item):
    game = "synthicide"

    sort: str = "other"
    att: int = 0
    dmg: int = 0
    increment: int = 0
    reach: int = 0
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

    @property
    def fixed_range(self) -> bool:
        """Whether its range is a limit and not an increment, as for psychic and spit attacks."""
        return self.sort == "natural" and self.against != "armor"

    @property
    def limit(self) -> int | None:
        """The farthest that it can attack, in squares. A gun has no limit."""
        if self.reach:
            return self.reach
        if not self.increment:
            return 1
        return self.increment if self.fixed_range else None

    def reaches(self, distance: int) -> bool:
        return self.limit is None or distance <= self.limit

    def range_penalty(self, distance: int) -> int:
        if self.fixed_range or not self.increment:
            return 0
        return -((distance - 1) // self.increment)

    def is_a(self, word: str) -> bool:
        return word in singular(self.name).split()

    def stocked(self, campaign: Campaign) -> None:
        known = {singular(name): entry for name, entry in GEAR["gear"].items()}
        alike = (entry for word, entry in GEAR["like"].items() if self.is_a(word))
        entry: Entry = known.get(singular(self.name)) or next(alike, {})
        for key in entry.keys() - {"size", "price"}:
            setattr(self, key, list(entry[key]) if key == "properties" else entry[key])

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        no_weapon, no_armor = self.sort not in WEAPONS, self.sort != "armor"
        yield from super().fields(campaign)
        yield Text(self, "location")
        yield Choice(self, "sort", (*WEAPONS, "armor", "other"), name="class")
        yield Number(self, "att", None, quiet=no_weapon, label="ATT")
        yield Number(self, "dmg", None, quiet=no_weapon, label="DMG")
        yield Number(self, "increment", firm=True, quiet=no_weapon, label="Range increment")
        about = "The farthest that it can attack, if it has a limit of its own."
        yield Number(self, "reach", firm=True, quiet=not self.reach, about=about)
        yield Words(self, "properties", PROPERTIES, quiet=no_weapon)
        yield Choice(self, "against", DEFENSES, quiet=no_weapon)
        yield Number(self, "bonus", None, quiet=no_armor, label="Armor bonus")
        yield Number(self, "speed", None, name="speed-rating", quiet=no_armor, label="Speed Rating")
        yield Number(self, "shock", None, quiet=no_armor)


def singular(name: str) -> str:
    """A name folded for comparing, with each plural word made singular."""
    folded = names.fold(name).replace("knives", "knife")
    return " ".join(word.removesuffix("s") for word in folded.split())


def spelling(typed: str, weapons: Collection[str]) -> str:
    """What was typed, or the weapon that it names in the other number: `knife` for `knives`."""
    if names.matches(typed, weapons):
        return typed
    alike = [name for name in weapons if f" {singular(typed)} " in f" {singular(name)} "]
    return alike[0] if len(alike) == 1 else typed


def listed_as(campaign: Campaign, name: str) -> Gear:
    """A new piece of gear with the catalogue's numbers and no holder."""
    gear = Gear(name=name, size=bulk.parse(GEAR["gear"].get(name, {}).get("size", "1st")))
    gear.stocked(campaign)
    return gear


def carried(campaign: Campaign, holder: Holder) -> list[Gear]:
    """A holder's items as gear. An item of another game gets the catalogue's numbers."""
    return [
        item
        if isinstance(item, Gear)
        else listed_as(campaign, item.name).model_copy(update={"count": item.count})
        for item in holder.items(campaign)
    ]


def count_of(campaign: Campaign, holder: Holder, name: str) -> int:
    return sum(i.count for i in holder.items(campaign) if names.fold(i.name) == names.fold(name))


def issue(campaign: Campaign, holder: Holder, wanted: list[str]) -> None:
    """Give a holder the wanted gear that they lack. A name listed twice means two."""
    for name in wanted:
        if count_of(campaign, holder, name) < wanted.count(name):
            inventory.stow(campaign, listed_as(campaign, name), holder)


def require(campaign: Campaign, holder: Holder, name: str, rule: str) -> None:
    campaign.require(count_of(campaign, holder, name), rule, f"{holder} has no {name}.")
