"""What each kind of thing shows after its name in a list."""

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.fallout import Consequence, Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.games.hunt.rules.ships import Vehicle
from tracker.games.hunt.rules.skills import DEFEATED_AT, Motivated
from tracker.games.hunt.rules.tables import UNITS
from tracker.views.game import Summary
from tracker.views.summaries import faction_summary, job_summary, ship_summary


def titled(name: str) -> str:
    """A name from the tables, as the book spells it."""
    return name.replace("-", " ").title()


def hunter_summary(campaign: Campaign, hunter: Hunter) -> list[Cell]:
    injury = Gauge(hunter.injury(campaign), DEFEATED_AT, tone="bad", bare=True)
    return [Label(_dice_held(hunter), "accent"), injury]


def troubles(campaign: Campaign, hunter: Hunter) -> list[str]:
    fallout = (f"{each.name} {each.severity}" for each in hunter.fallout(campaign))
    return [*hunter.states(campaign), *fallout]


def hunt_faction_summary(campaign: Campaign, faction: HuntFaction) -> list[Cell]:
    first = (
        [Label(_dice_held(faction), "accent")]
        if faction.player
        else faction_summary(campaign, faction)
    )
    return [*first, Label(f"×{faction.scale}", "dim")]


def injury_summary(campaign: Campaign, injury: Injury) -> list[Cell]:
    state = f"feels {injury.felt}" if injury.lowered else injury.outlook(campaign)
    text = f"{injury.severity}, {'ignored' if injury.ignored else state}"
    return [Label(text, "bad" if injury.untreated else "warn")]


def consequence_summary(campaign: Campaign, consequence: Consequence) -> list[Cell]:
    return [Label(f"{consequence.severity}{', kept' if consequence.kept else ''}", "warn")]


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    if item.fault:
        return [Label(item.fault, "bad")]
    uses = f", {count(item.uses, 'use')}" if item.grade("uses") else ""
    return [Label(f"Class {item.rating}{uses}", "dim")]


def hunt_summary(campaign: Campaign, hunt: Hunt) -> list[Cell]:
    if hunt.finished:
        return [Label(hunt.fate, "dim")]
    return [Label(UNITS.show(hunt.reward), "accent"), *job_summary(campaign, hunt)]


def obstacle_summary(campaign: Campaign, obstacle: Obstacle) -> list[Cell]:
    if not obstacle.difficulty:
        return [Label("overcome", "dim")]
    left = Gauge(obstacle.difficulty, obstacle.full, tone="warn")
    figures = {"Threshold": obstacle.threshold, "Severity": obstacle.usual_severity}
    if isinstance(obstacle, Enemy):
        figures |= {"Armor": obstacle.armor, "Shields": obstacle.shields}
    return [left, *(Label(f"{name} {value}", "dim") for name, value in figures.items() if value)]


def enemy_summary(campaign: Campaign, enemy: Enemy) -> list[Cell]:
    return [Label(enemy.role, "dim")] if enemy.is_bystander else obstacle_summary(campaign, enemy)


def vehicle_summary(campaign: Campaign, vehicle: Vehicle) -> list[Cell]:
    state, *purse = ship_summary(campaign, vehicle)
    if injury := vehicle.injury(campaign):
        state = Label("Defeated" if vehicle.defeated(campaign) else f"injury {injury}", "bad")
    return [state, f"scale ×{vehicle.scale}", *purse]


def _dice_held(who: Motivated) -> str:
    return f"MD {who.md} (+{who.pending})" if who.pending else f"MD {who.md}"


SUMMARIES: dict[type[Thing], Summary] = {
    Hunter: hunter_summary,
    HuntFaction: hunt_faction_summary,
    Injury: injury_summary,
    Consequence: consequence_summary,
    Gear: gear_summary,
    Hunt: hunt_summary,
    Obstacle: obstacle_summary,
    Enemy: enemy_summary,
    Vehicle: vehicle_summary,
}
