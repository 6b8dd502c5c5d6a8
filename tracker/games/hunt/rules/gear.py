"""Gear: items with descriptors, uses that run out, and the chassis that a yantiram wears."""

from collections.abc import Iterator
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Flag, Number, Words
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.hunt import data
from tracker.games.hunt.rules import descriptors
from tracker.games.hunt.rules.descriptors import Descriptor
from tracker.rules import bulk, inventory
from tracker.rules.inventory import Holder, Item

STARTING_CLASS = 3


class Gear(Item):
    game = "hunt"
    noun = "gear"
    creation_fields = ("descriptors",)

    descriptors: list[str] = []
    spent: int = 0
    state: str = "ready"
    fitted: bool = False
    powered: bool = False

    def having(self, sort: str) -> list[Descriptor]:
        return [each for each in map(descriptors.read, self.descriptors) if each.sort == sort]

    def grade(self, sort: str, what: str | None = None) -> int:
        """What its descriptors of one sort add up to, for one skill, range or attack if given."""
        return sum(each.grade for each in self.having(sort) if what in (None, each.what))

    @property
    def rating(self) -> int:
        return descriptors.class_of(self.descriptors)

    @property
    def uses(self) -> int:
        return max(0, self.grade("uses") - self.spent)

    @property
    def is_chassis(self) -> bool:
        return self.name.lower().endswith("chassis")

    @property
    def fault(self) -> str:
        """Why it cannot be used, if it cannot."""
        if self.state != "ready":
            return self.state
        if self.is_chassis and not self.fitted:
            return "not fitted"
        return "used up" if self.grade("uses") and not self.uses else ""

    @property
    def attack(self) -> str:
        """What kind of weapon it is, if any."""
        if self.grade("explosive"):
            return "explosives"
        if self.grade("ideal", "touch"):
            return "melee"
        return "ranged" if self.grade("ideal") else ""

    def stocked(self, campaign: Campaign) -> None:
        for name, row in common_gear().items():
            if names.fold(name) == names.fold(self.name):
                self.descriptors, self.powered = row["is"].split(", "), "powered" in row
        held = carried(campaign, campaign[self.holder])
        self.fitted = self.is_chassis and not any(each.is_chassis for each in held)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        about = "With commas, as in: ideal near, ignore 1 armor, +1 might, 5 uses."
        yield _Descriptors(self, "descriptors", descriptors.examples(), about=about)
        yield Derived("class", self.rating)
        if self.grade("uses"):
            yield _Uses(self)
        yield Choice(self, "state", ("ready", "switched off", "sacrificed"))
        yield Flag(self, "fitted", about="Its skill dice are added to every roll.")
        yield Flag(self, "powered", about="An EMP switches it off.")
        yield from super().fields(campaign)


class _Descriptors(Words):
    def one(self, campaign: Campaign, typed: str) -> str:
        return descriptors.spelled(typed)


class _Uses(Number):
    def __init__(self, gear: Gear) -> None:
        super().__init__(gear, "uses", 0, gear.grade("uses"), shape="track", firm=True)
        self.gear = gear

    def store(self, value: int) -> None:
        self.gear.spent = self.gear.grade("uses") - value


def common_gear() -> dict[str, Any]:
    return read_toml(data, "gear")


def carried(campaign: Campaign, owner: Thing) -> list[Gear]:
    items = owner.items(campaign) if isinstance(owner, Holder) else []
    return [item for item in items if isinstance(item, Gear)]


def chassis_for(campaign: Campaign, owner: Thing) -> dict[str, str]:
    """The catalogue's chassis and any others that the owner carries, with their descriptors."""
    common = {name: row["is"] for name, row in common_gear().items() if name.endswith("chassis")}
    held = [each for each in carried(campaign, owner) if each.is_chassis]
    return common | {each.name: ", ".join(each.descriptors) for each in held}


def find(campaign: Campaign, owner: Thing, typed: str, *, faulty: bool = False) -> Gear:
    """The owner's gear by name. Of two with one name, the working one, or the `faulty` one."""
    held = sorted(carried(campaign, owner), key=lambda gear: bool(gear.fault) == faulty)
    by_name = {gear.name: gear for gear in held}
    exact = next((gear for gear in held if gear.ref == typed), None)
    return exact or by_name[names.pick(typed, by_name, f"gear of {owner}")]


def issue(campaign: Campaign, owner: Holder, name: str) -> Events:
    """Hand over one piece of gear: the catalogue's, if it has one by that name."""
    size = common_gear().get(name, {}).get("size", "1st")
    gear = Gear(name=name, holder=owner.id, size=bulk.parse(size))
    gear.stocked(campaign)
    gear = campaign.get(inventory.stow(campaign, gear, owner).id, Gear)
    yield Event(f"{owner} has {gear}, Class {gear.rating}", gear, owner)


def use(campaign: Campaign, gear: Gear) -> Events:
    """Count down its uses, if it has any. Gear with a single use is removed."""
    if gear.grade("uses") == 1:
        yield from inventory.use(campaign, gear)
    elif gear.uses:
        gear.spent += 1
        yield Event(f"{gear.title(campaign)} has {count(gear.uses, 'use')} left", gear)


def restore_use(campaign: Campaign, gear: Gear) -> Events:
    if gear.spent:
        gear.spent -= 1
        yield Event(f"{gear.title(campaign)} has {count(gear.uses, 'use')} left after all", gear)


def repair(campaign: Campaign, gear: Gear) -> Events:
    if gear.state == "ready" and not gear.spent:
        raise Refusal(f"{gear.title(campaign)} needs no repair.")
    gear.state, gear.spent = "ready", 0
    yield Event(f"{gear.title(campaign)} is as good as new", gear)
