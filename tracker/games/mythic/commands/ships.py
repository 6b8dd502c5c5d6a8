"""Starships."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.rules import ships
from tracker.games.mythic.rules.ships import GUNS, Starship
from tracker.language.declarations import argument, change
from tracker.language.values import Given, Named, Value, between


def _systems(campaign: Campaign, given: Given) -> dict[str, str]:
    systems = campaign.find(given.get("ship", ""), Starship).systems
    return {name: f"{each.damage} of {each.rating} hits" for name, each in systems.items()}


HIT = Value(name="hit", suggest=lambda campaign, given: GUNS | _systems(campaign, given))
PART = Value(
    name="part", suggest=lambda c, given: {"shields": "", "structure": ""} | _systems(c, given)
)


@change("ship damage", "ship damage Kestrel 5d6", rolls=True)
@argument("ship", Named(Starship))
@argument("hit", HIT)
@argument("points", between(1, 1000), default=1)
def damage(campaign: Campaign, ship: Starship, hit: str, points: int) -> Events:
    """Hit a ship for a number, dice or a gun's damage, or hit one of its systems directly."""
    return ships.damage(campaign, ship, hit, points)


@change("ship repair", "ship repair Kestrel shields")
@argument("ship", Named(Starship))
@argument("part", PART)
@argument("points", between(1, 100_000), default=None)
def repair(campaign: Campaign, ship: Starship, part: str, points: int | None) -> Events:
    """Restore shields or structure, in full unless told, or take a hit off a system."""
    return ships.repair(ship, part, points)


@change("ship jump", "ship jump Kestrel 12", rolls=True, title="Jump to hyperspace")
@argument("ship", Named(Starship))
@argument("parsecs", between(1, 100_000))
def jump(campaign: Campaign, ship: Starship, parsecs: int) -> Events:
    """Travel faster than light, letting the time pass."""
    return ships.jump(campaign, ship, parsecs)
