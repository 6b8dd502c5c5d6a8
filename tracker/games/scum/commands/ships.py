"""A ship's modules, upkeep, debt and advances."""

from tracker.commands.ships import SYSTEM
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.scum.commands.values import SHIP, how_often
from tracker.games.scum.rules import advancement, aftermath, modules, pools
from tracker.games.scum.rules.ships import ScumShip
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Given, Pick, Value, between


def _unfitted(campaign: Campaign, given: Given) -> dict[str, str]:
    ship = campaign.find(given.get("ship", ""), ScumShip)
    known = modules.known(ship) if given.get("choice", "upgrade") == "upgrade" else {}
    return {name: group for name, group in known.items() if name not in ship.modules}


MODULE = Value(name="module", suggest=_unfitted)


@change("ship fit", "ship fit Wren medical bay", title="Buy a module")
@argument("ship", SHIP)
@text("module", MODULE, required=True)
@option("--price", between(0, 1000), "What it costs, if not the usual.")
def fit(campaign: Campaign, ship: ScumShip, module: str, price: int | None) -> Events:
    """Buy a module with the ship's cred."""
    return modules.buy(campaign, ship, modules.called(campaign, ship, module), price)


@change("ship patch", "ship patch Wren engines", title="Patch a system")
@argument("ship", SHIP)
@argument("system", SYSTEM)
def patch(campaign: Campaign, ship: ScumShip, system: str) -> Events:
    """Patch a point of damage, which then costs no die until the job ends."""
    return ship.patch(system)


@change("ship redirect", "ship redirect Wren hull", title="Move the damage")
@argument("ship", SHIP)
@argument("system", SYSTEM)
def redirect(campaign: Campaign, ship: ScumShip, system: str) -> Events:
    """Move a ship's newest damage to another system."""
    return ship.redirect_damage(system)


def _neglect_odds(campaign: Campaign, ship: ScumShip, skip: bool) -> pools.Chances:
    if not skip:
        raise Refusal("Upkeep that is paid takes no roll.")
    return pools.chances(ship.unpaid + 1, lambda rolled: aftermath.NEGLECT[rolled.band])


@change("ship upkeep", "ship upkeep Wren", title="Upkeep", odds=_neglect_odds)
@argument("ship", SHIP)
@flag("--skip", "Leave it unpaid, and roll for what breaks.")
@option("--system", SYSTEM, "What a 6 damages, if not the best system.")
def upkeep(campaign: Campaign, ship: ScumShip, skip: bool, system: str | None) -> Events:
    """Pay a ship's upkeep, or go without."""
    if skip:
        return aftermath.skip_upkeep(campaign, ship, system)
    return aftermath.pay_upkeep(campaign, ship)


@change("ship repay", "ship repay Wren 1", title="Repay debt")
@argument("ship", SHIP)
@argument("cred", between(1, 1000))
def repay(campaign: Campaign, ship: ScumShip, cred: int) -> Events:
    """Pay off some of a ship's debt, cred for cred."""
    return aftermath.repay(campaign, ship, cred)


@change("ship debrief", "ship debrief Wren 1 0 2 1", title="The crew's xp")
@argument("ship", SHIP)
@argument("trigger", how_often("pulled off {}"))
@argument("odds", how_often("took on more than their match"))
@argument("reputation", how_often("lived up to their name, or made a new one", "reputation"))
@argument("nature", how_often("showed what the crew is about"))
def debrief(
    campaign: Campaign, ship: ScumShip, trigger: int, odds: int, reputation: int, nature: int
) -> Events:
    """Mark the crew's end-of-play xp: 0, 1 or 2 for each of four questions."""
    return advancement.debrief(campaign, ship, trigger + odds + reputation + nature, ["crew"])


@change("ship advance", "ship advance Wren upgrade workshop, vault", title="Crew advance")
@argument("ship", SHIP)
@argument("choice", Pick(advancement.CREW_ADVANCES, "advance"))
@text("what", MODULE)
def advance(campaign: Campaign, ship: ScumShip, choice: str, what: str) -> Events:
    """Take a crew advance: an ability, two upgrade boxes, a system or crew quality."""
    return advancement.advance_crew(campaign, ship, choice, what)
