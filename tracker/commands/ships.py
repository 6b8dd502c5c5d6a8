"""Ships."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change
from tracker.language.values import Given, Named, Value, between
from tracker.rules import ships
from tracker.rules.ships import Ship


def _systems(campaign: Campaign, given: Given) -> dict[str, str]:
    systems = campaign.find(given.get("ship", ""), Ship).systems
    return {name: f"rating {each.rating}, damage {each.damage}" for name, each in systems.items()}


SYSTEM = Value(name="system", suggest=_systems)


@change("ship damage", "ship damage Heron hull")
@argument("ship", Named(Ship))
@argument("system", SYSTEM)
@argument("points", between(1, 1000), default=1)
def damage(campaign: Campaign, ship: Ship, system: str, points: int) -> Events:
    """Damage one of a ship's systems."""
    return ships.damage(ship, system, points)


@change("ship repair", "ship repair Heron engines")
@argument("ship", Named(Ship))
@argument("system", SYSTEM)
@argument("points", between(1, 1000), default=1)
def repair(campaign: Campaign, ship: Ship, system: str, points: int) -> Events:
    """Take damage off one of a ship's systems."""
    return ships.damage(ship, system, -points)
