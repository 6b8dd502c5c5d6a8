"""Injuries, consequences, and the gear that is given up to cancel them."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.names import matches
from tracker.core.words import is_number
from tracker.games.hunt.commands.values import GEAR, INJURY, ROLLER, SKILL, injuries_of, of_roller
from tracker.games.hunt.rules import gear, harm, obstacles
from tracker.games.hunt.rules.fallout import EFFECTS
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.skills import Skilled
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Named, Pick, between
from tracker.rules import ships
from tracker.rules.money import Party


@change("harm", 'harm Oru 3 "broken arm"', title="Injure")
@argument("who", Named(Party, lambda party: isinstance(party, Skilled | Enemy)))
@argument("severity", between(1, 100))
@text("injury")
@option("--hinders", SKILL, "A skill whose every roll it hinders; may repeat.", many=True)
@option("--effect", Pick(EFFECTS, "effect"), "How it hinders.", default="threshold")
def harm_(
    campaign: Campaign,
    who: Party,
    severity: int,
    injury: str,
    hinders: tuple[str, ...],
    effect: str,
) -> Events:
    """Injure a hunter or vehicle. On an enemy, the number comes off its Difficulty."""
    if isinstance(who, Enemy):
        return obstacles.wear(who, severity)
    victim = campaign.get(who.id, Skilled)
    return harm.injure(campaign, victim, severity, injury, hinders, effect)


@change("treat", "treat Oru ribs", title="Treat an injury")
@argument("who", ROLLER)
@text("what", INJURY)
@flag("--hospital", "In a good hospital, it heals in a day or two.")
def treat(campaign: Campaign, who: Skilled, what: str, hospital: bool) -> Events:
    """Record a treatment that worked. The injury then heals in a week for each point."""
    # Someone whose injuries are all treated can still be moved to a hospital.
    moved = hospital and all(each.heals is not None for each in who.injuries(campaign))
    find = harm.find if moved else harm.untreated
    return harm.treat(campaign, find(campaign, who, what), hospital=hospital)


@change("consequence", "consequence Oru 2 pinned down", title="Take a consequence")
@argument("who", ROLLER)
@argument("severity", between(1, 5))
@text("what")
def consequence(campaign: Campaign, who: Skilled, severity: int, what: str) -> Events:
    """Record a consequence. It ends with the scene, unless it is set to be kept."""
    return harm.suffer(campaign, who, severity, what)


def _fallout(campaign: Campaign, who: Skilled) -> Choices:
    passing = {each.name: f"Severity {each.severity}" for each in who.consequences(campaign)}
    return {**passing, **injuries_of(campaign, who)}


@change("gear sacrifice", "gear sacrifice Oru pistol", title="Sacrifice gear")
@argument("who", ROLLER)
@argument("item", GEAR, spaced=True)
@option("--cancel", of_roller("name", _fallout), "What it cancels, if not the newest.", default="")
def sacrifice(campaign: Campaign, who: Skilled, item: str, cancel: str) -> Events:
    """Give up gear to cancel a consequence or injury. It is unusable until repaired."""
    return harm.sacrifice(campaign, gear.find(campaign, who, item), cancel)


@change("gear repair", "gear repair Oru pistol")
@argument("who", ROLLER)
@argument("item", GEAR, spaced=True)
def repair(campaign: Campaign, who: Skilled, item: str) -> Events:
    """Repair gear, and restore its uses."""
    return gear.repair(campaign, gear.find(campaign, who, item, faulty=True))


@change("ship damage", "ship damage Kestrel hull 2", title="Damage a vehicle")
@argument("ship", Named(Vehicle))
@argument("system")
@argument("points", between(1, 1000), default=1)
def ship_damage(campaign: Campaign, ship: Vehicle, system: str, points: int) -> Events:
    """Give a vehicle an injury to some part, with the points as its Severity."""
    if matches(system, ship.systems):
        return ships.damage(ship, system, points)
    if is_number(system):
        raise Refusal(f"Name the part before the points, as in: ship damage {ship} hull {system}")
    return harm.injure(campaign, ship, points, system)


@change("ship repair", "ship repair Kestrel thruster", title="Repair a vehicle")
@argument("ship", Named(Vehicle))
@argument("system", of_roller("system", injuries_of, "ship"))
@argument("points", between(1, 1000), default=1)
def ship_repair(campaign: Campaign, ship: Vehicle, system: str, points: int) -> Events:
    """Take points off one of a vehicle's injuries."""
    if matches(system, ship.systems):
        return ships.damage(ship, system, -points)
    return harm.repair(campaign, harm.find(campaign, ship, system), points)
