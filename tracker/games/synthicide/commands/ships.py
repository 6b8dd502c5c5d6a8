"""The party's ship."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import ANYONE, effort
from tracker.games.synthicide.rules import rolls, ships
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check, Effort
from tracker.games.synthicide.rules.ships import Starship
from tracker.language.declarations import argument, change, option
from tracker.language.values import Named, Pick, between
from tracker.rules.money import Party

SHIP = Named(Starship)
POINTS = between(1, 1_000_000)
HACK = Pick(
    {
        what: f"DIFF {difficulty}: {'once the clamp is off' if what == 'gate' else 'the clamp'}"
        for what, difficulty in ships.HACKS.items()
    },
    "hack",
)


@change("ship damage", "ship damage Tern 120")
@argument("ship", SHIP, spaced=True)
@argument("points", POINTS)
def damage(campaign: Campaign, ship: Starship, points: int) -> Events:
    """Hit a ship. A hit at or under its threshold does nothing."""
    return ships.hit(ship, points)


@change("ship repair", "ship repair Tern 100")
@argument("ship", SHIP)
@argument("points", POINTS, default=None)
def repair(campaign: Campaign, ship: Starship, points: int | None) -> Events:
    """Give a ship back some HP, or all."""
    return ships.repair(ship, points)


@change("ship ram", "ship ram Tern", title="Ram the gate")
@argument("ship", SHIP, spaced=True)
def ram(campaign: Campaign, ship: Starship) -> Events:
    """Leave dock through a shut gate, which halves the ship's HP."""
    return ships.ram(ship)


def _hack_odds(campaign: Campaign, who: Combatant, what: str, effort: Effort) -> dict[str, float]:
    return rolls.odds(Check(campaign, who, "operation", effort), ships.HACKS[what])


@change("ship hack", "ship hack Tern Odile office", title="Hack the dock", odds=_hack_odds)
@argument("ship", SHIP)
@argument("who", ANYONE)
@argument("what", HACK)
@effort
def hack(campaign: Campaign, ship: Starship, who: Combatant, what: str, effort: Effort) -> Events:
    """Hack the dock's clamp, and then its gate, to leave without paying."""
    return ships.hack(Check(campaign, who, "operation", effort), ship, what)


@change("ship fly", "ship fly Tern 2", title="Fly")
@argument("ship", SHIP)
@argument("fuel", POINTS, default=1)
def fly(campaign: Campaign, ship: Starship, fuel: int) -> Events:
    """Burn some units of fuel. A docked ship first pays any unpaid fees, and leaves."""
    return ships.fly(campaign, ship, fuel)


@change("ship refuel", "ship refuel Tern 1", title="Refuel")
@argument("ship", SHIP)
@argument("units", POINTS, default=None)
@option("--from payer", Named(Party), "Whose purse pays, if not the ship's or else the crew's.")
def refuel(campaign: Campaign, ship: Starship, units: int | None, payer: Party | None) -> Events:
    """Buy some units of fuel, or fill the tank."""
    return ships.refuel(campaign, ship, units, payer)
