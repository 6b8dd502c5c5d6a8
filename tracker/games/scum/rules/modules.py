"""Modules and upgrades: where each fits, and what it takes to get one."""

from collections.abc import Callable
from typing import Unpack

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Options, Words
from tracker.core.words import count
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.ship_records import ShipRecord
from tracker.games.scum.rules.tables import SYSTEMS, spelled, table
from tracker.rules import money
from tracker.rules.ships import part_name


class Modules(Words):
    """Any name will do, and one from the tables is spelled as they spell it."""

    def __init__(self, ship: ShipRecord, **options: Unpack[Options]) -> None:
        super().__init__(ship, "modules", **options)
        self.ship = ship

    def one(self, campaign: Campaign, typed: str) -> str:
        return _whole_name(campaign, self.ship, typed)


class Upgrades(Words):
    """The upgrades chosen for a new ship, which are handed to `rule` and not stored."""

    def __init__(self, ship: ShipRecord, about: str, rule: Callable[[list[str]], Events]) -> None:
        home: dict[str, list[str]] = {"upgrades": []}
        super().__init__(
            home, "upgrades", known(ship), rule=rule, on_creation=True, quiet=True, about=about
        )
        self.ship = ship

    def one(self, campaign: Campaign, typed: str) -> str:
        return called(campaign, self.ship, typed)


def groups() -> dict[str, str]:
    """The group of each module."""
    return {name: group for group, each in table("modules")["groups"].items() for name in each}


def known(ship: ShipRecord) -> dict[str, str]:
    """All that the tables offer this ship."""
    return dict.fromkeys(ship.design["upgrades"], ship.type) | groups()


def called(campaign: Campaign, ship: ShipRecord, typed: str) -> str:
    """A module of the tables by the start of its name, or else one of the user's own."""
    if names.matches(typed, known(ship)):
        return names.pick(typed, known(ship), "module")
    return _whole_name(campaign, ship, typed)


def _whole_name(campaign: Campaign, ship: ShipRecord, typed: str) -> str:
    """A name that the ship or the tables have, or else a new one that is no typo of theirs."""
    familiar = [*ship.modules, *ship.boxes, *table("perks"), *groups()]
    if (name := spelled(typed, familiar)) in familiar:
        return name
    name = part_name(name, "module")
    upgrades = [each for design in table("ships").values() for each in design["upgrades"]]
    slip = names.near_miss(name, [*groups(), *upgrades], 0.8)
    campaign.require(
        not slip, "module names", f"'{name}' would be a new module. Did you mean {slip}?"
    )
    return name


def refit(campaign: Campaign, ship: ShipRecord, modules: list[str]) -> Events:
    for name in [name for name in ship.modules if name not in modules]:
        for fittings in (ship.modules, ship.disabled, ship.armor_spent):
            fittings[:] = [other for other in fittings if other != name]
        if name not in ship.abilities:
            ship.ability_notes.pop(name, None)
        yield Event(f"{ship} loses its {name}", ship, quotes=name)
    for name in modules:
        if name not in ship.modules:
            yield from fit(campaign, ship, name)


def fit(campaign: Campaign, ship: ShipRecord, name: str) -> Events:
    _check_room(campaign, ship, name)
    ship.modules.append(name)
    ship.boxes.pop(name, None)
    yield Event(f"{ship} is fitted with: {name}", ship)


def _check_room(campaign: Campaign, ship: ShipRecord, name: str) -> None:
    if name in ship.modules:
        raise Refusal(f"{ship} has {name} already.")
    if (system := groups().get(name)) in SYSTEMS:
        fitted = sum(groups().get(other) == system for other in ship.modules)
        rating = ship.rating(system)
        reason = (
            f"{ship}'s {system} is rated {rating}, and holds {count(fitted, 'module')} already."
        )
        campaign.require(fitted < rating, "modules within a system's rating", reason)


def mark_box(campaign: Campaign, ship: ShipRecord, name: str) -> Events:
    """An upgrade is fitted when its last box is marked."""
    _check_room(campaign, ship, name)
    marked, needed = ship.boxes.get(name, 0) + 1, table("modules")["boxes"].get(name, 1)
    if marked >= needed:
        yield from fit(campaign, ship, name)
    else:
        ship.boxes[name] = marked
        yield Event(f"{ship} marks {marked} of {needed} boxes of {name}", ship)


def buy(campaign: Campaign, ship: ShipRecord, name: str, price: int | None) -> Events:
    if price is None and (system := groups().get(name)) in SYSTEMS:
        price = settings.MODULE_PRICE.of(campaign) * ship.rating(system)
    elif price is None:
        price = settings.AUXILIARY_PRICE.of(campaign)
    yield from fit(campaign, ship, name)
    yield from money.pay(campaign, ship, "the yard", price, name)
