"""Gear and careers. What the books leave out is entered once, and the campaign keeps it."""

import re
from collections.abc import Iterator
from typing import Any, Literal, TypeVar

from tracker.core import names, notation
from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import NOTHING, Choice, Field, Flag, Number, Text, Words
from tracker.core.game import Currency
from tracker.games.mythic.rules import held, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import GEAR, ORIGINS, SIZES
from tracker.rules import bulk, inventory, money
from tracker.rules.inventory import Item

CREDITS = Currency("credits", "{} Cr")
FIST = "1d3"


class Damage(Field):
    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else notation.parse(typed).text


class Range(Text):
    def parse(self, campaign: Campaign, typed: str) -> str:
        if typed.lower() in NOTHING:
            return ""
        if not re.fullmatch(r"([0-9]{1,6}/){0,2}[0-9]{1,6}", typed):
            raise Refusal("A range is in metres: close, effective and long, as in 50/100/200.")
        return typed


class Energy(Choice):
    def __init__(self, gear: "Gear") -> None:
        about = "The type of its damage, for Deflect Energy and Resist Condition."
        super().__init__(
            gear, "energy", list(held.DEFLECTED_BY), about=about, quiet=not gear.damage
        )
        self.gear = gear

    @property
    def value(self) -> str:
        return self.gear.energy_type


class SkillList(Words):
    def one(self, campaign: Campaign, typed: str) -> str:
        return skills.named(typed)

    def choices(self) -> list[str]:
        return list(skills.BASES)


class Gear(Editable):
    """The numbers of every item, weapon or armour of its name."""

    kind = "gear"
    game = "mythic"
    noun = "gear"
    creation_fields = ("damage", "size", "range", "armour", "price")

    damage: str = ""
    size: str = "medium"
    range: str = ""
    thrown: bool = False
    energy: str = ""
    armour: int = 0
    price: int = 0
    weight: int = bulk.STONE

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Damage(self, "damage", about="A weapon's dice, as in 2d6+1.")
        yield Choice(self, "size", SIZES, about="What it can parry, and be parried by.")
        yield Range(self, "range", about="If it shoots: metres, as in 50/100/200.")
        yield Flag(self, "thrown", about="Thrown weapons and bows add the Damage Modifier.")
        yield Energy(self)
        yield Number(self, "armour", firm=True, about="Its armour points, if it is worn.")
        yield money.Money(self, "price", CREDITS)
        yield bulk.Bulk(self, "weight", firm=True, about="A stone is a point of encumbrance.")

    @property
    def energy_type(self) -> str:
        blasts = any(word in names.fold(self.name) for word in ("blaster", "laser", "plasma"))
        return self.energy or ("blaster" if blasts else "kinetic")

    @property
    def is_firearm(self) -> bool:
        return bool(self.range) and not self.thrown

    @property
    def summary(self) -> str:
        """Its numbers, or with none its notes, if those are short enough to be kept in place."""
        numbers = []
        if self.damage:
            reach = f"{self.range} m" if self.range else self.size
            numbers.append(f"{self.damage} {reach}")
        if self.armour:
            numbers.append(f"armour {self.armour}")
        return ", ".join(numbers) or (self.notes if isinstance(self.notes, str) else "")


class Career(Editable):
    kind = "career"
    game = "mythic"
    noun = "career"
    creation_fields = ("skills",)

    skills: list[str] = []

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield SkillList(self, "skills", about="The skills that it suggests, with commas.")


K = TypeVar("K", Gear, Career)


def kept(campaign: Campaign, model: type[K], name: str) -> K | None:
    return next(iter(campaign.candidates(name, model, whole=True)), None)


def printed(name: str) -> dict[str, Any]:
    """The book's numbers for something."""
    entry: dict[str, Any] = next(
        (GEAR[key] for key in GEAR if names.fold(key) == names.fold(name)), {}
    )
    return {key: value for key, value in entry.items() if key in Gear.model_fields}


def lookup(campaign: Campaign, name: str) -> Gear:
    """The campaign's numbers for something, or else the book's, or else none."""
    return kept(campaign, Gear, name) or Gear(name=name, **printed(name))


def known(campaign: Campaign) -> dict[str, Gear]:
    listed = {name: Gear(name=name, **printed(name)) for name in GEAR}
    return listed | {gear.name: gear for gear in campaign.all(Gear)}


def known_weapons(campaign: Campaign) -> dict[str, Gear]:
    return {name: gear for name, gear in known(campaign).items() if gear.damage}


def careers(campaign: Campaign) -> list[str]:
    """The campaign's own come first."""
    return [*(each.name for each in campaign.all(Career)), *ORIGINS["careers"]]


def keep(
    campaign: Campaign, name: str, key: Literal["damage", "price"], value: str | int
) -> Events:
    gear = kept(campaign, Gear, name) or campaign.add(lookup(campaign, name))
    setattr(gear, key, value)
    yield Event(f"The campaign keeps the {key} of {gear}: {value}", gear)


def arms(campaign: Campaign, being: Being) -> dict[str, Gear]:
    """What they can fight with: the weapons on the sheet, those carried, then their own body."""
    carried = [lookup(campaign, item.name) for item in being.items(campaign)]
    weapons = [
        *(lookup(campaign, name) for name in being.weapons),
        *(g for g in carried if g.damage),
    ]
    prowess = "unarmed prowess" in being.style_traits or being.intensity("force-combat-style")
    size = "medium" if prowess else "small"
    weapons += [Gear(name=name, damage=dice, size=size) for name, dice in natural(being).items()]
    return {gear.name: gear for gear in weapons}


def natural(being: Being) -> dict[str, str]:
    return dict(being.species_data.get("weapons", {"fist": FIST}))


def buy(campaign: Campaign, buyer: Being, name: str, count: int, price: int | None) -> Events:
    gear = lookup(campaign, names.proper(name))
    if price is not None and price != gear.price:
        yield from keep(campaign, gear.name, "price", price)
    elif price is None and not gear.price:
        raise Refusal(f"{gear} has no price yet. Give --price once, and the campaign keeps it.")
    total = count * (gear.price if price is None else price)
    yield from money.pay(campaign, buyer, "a seller", total, inventory.some(gear.name, count))
    yield from inventory.add(campaign, Item(name=gear.name, size=gear.weight, count=count), buyer)


def weapon_of(campaign: Campaign, being: Being, typed: str | None) -> Gear:
    weapons = arms(campaign, being)
    if not typed:
        return next(iter(weapons.values()))
    if names.matches(typed, weapons):
        return weapons[names.pick(typed, weapons, "weapon")]
    return lookup(campaign, names.proper(typed))
