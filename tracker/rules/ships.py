"""Ships: systems that take damage, modules, money, debt and a hold."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Number, Words
from tracker.core.things import Model
from tracker.rules.bulk import SACK
from tracker.rules.inventory import Holder
from tracker.rules.money import Money, Party
from tracker.rules.sheets import Sheet

USUAL_HOLD = 20


class System(Model):
    rating: int = 0
    damage: int = 0


class SystemField(Number):
    def __init__(self, name: str, system: System, high: int | None = None) -> None:
        super().__init__(system, "rating", 0, high, name=name, group="Systems")
        self.system = system

    def cells(self) -> list[Cell]:
        rating, damage = self.system.rating, self.system.damage
        working = max(0, rating - damage)
        pips = f"{'■' * working}{'✗' * (rating - working)} " if rating <= 10 else ""
        if damage:
            return [Label(f"{pips}{rating}, {damage} damage", "bad")]
        return [Label(f"{pips}{rating}".strip(), "accent")]


def part_name(typed: str, part: str) -> str:
    """The cleaned name of a module or system, which a number cannot be."""
    if words.is_number(typed):
        raise Refusal(f"A number is no {part}. Give its name, not {words.brief(typed)}.")
    return names.proper(typed)


class ModuleNames(Words):
    def one(self, campaign: Campaign, typed: str) -> str:
        return part_name(typed, "module")


class Ship(Sheet, Holder, Party):
    """A number given to a ship is the rating of one of its systems."""

    kind = "ship"
    noun = "ship"
    creation_fields: ClassVar[Sequence[str]] = ("modules", "hold")

    systems: dict[str, System] = {}
    modules: list[str] = []
    debt: int = 0
    hold: int = USUAL_HOLD

    @property
    def on_now_screen(self) -> bool:
        """A free-form one has no news but its damage, which is among the notices."""
        return bool(self.game) and not self.hidden

    def capacity(self, campaign: Campaign) -> int:
        return self.hold * SACK

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        for name, system in self.systems.items():
            yield SystemField(name, system)
            yield Number(system, "damage", name=f"{name}.damage", quiet=True)
        yield ModuleNames(self, "modules")
        yield Number(self, "hold", firm=True, implied=USUAL_HOLD)
        yield Money(self, "debt", self.currency(campaign))
        yield from super().common_fields(campaign)

    def new_field(self, campaign: Campaign, name: str, typed: str) -> Field:
        if not words.is_number(typed):
            return super().new_field(campaign, name, typed)
        name = part_name(name, "system")
        return SystemField(name, self.systems.setdefault(name, System()))

    def own_fields(self) -> dict[str, dict[str, Any]]:
        return super().own_fields() | dict.fromkeys(self.systems, self.systems)

    def after_damage(self, system: str, points: int) -> Events:
        """What follows when a system is damaged, or with negative points repaired."""
        return iter(())


def damage(ship: Ship, typed: str, points: int) -> Events:
    """Damage a system, or with negative points repair it."""
    name = names.pick(typed, ship.systems, f"system of {ship}")
    system = ship.systems[name]
    if points < 0 and not system.damage:
        raise Refusal(f"{ship}'s {name} has no damage.")
    before, system.damage = system.damage, max(0, system.damage + points)
    yield Event(f"{ship} {name} damage {before} → {system.damage}", ship)
    yield from ship.after_damage(name, points)
