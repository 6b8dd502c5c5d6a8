"""What each kind of thing shows after its name in a list."""

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label, Tone
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.cult import Acolytes, Cult
from tracker.games.scum.rules.legion import WHOLE_FRONT, Front, Legion
from tracker.games.scum.rules.ships import MOST_DEBT, ScumShip
from tracker.games.scum.rules.tables import choices
from tracker.games.scum.rules.world import (
    HEAT_PER_WANTED,
    ScumFaction,
    ScumNpc,
    ScumPlace,
    keeps_heat,
)
from tracker.views.game import Summary
from tracker.views.summaries import faction_summary, npc_summary, place_summary, ship_summary


def stress_gauge(campaign: Campaign, who: Outlaw) -> Gauge:
    tone: Tone = "bad" if who.near_trauma(campaign) else "accent"
    return Gauge(who.stress, who.most_stress(campaign), tone=tone, bare=True)


def outlaw_summary(campaign: Campaign, who: Outlaw) -> list[Cell]:
    return [stress_gauge(campaign, who), Label(who.playbook, "dim")]


def troubles(campaign: Campaign, who: Outlaw) -> list[str]:
    """Each harm after its level, and a warning when one push would fill their stress."""
    wounds = [f"{level} {what}" for level, what in who.wounds]
    return [*wounds, "near trauma"] if who.near_trauma(campaign) else wounds


def cult_summary(campaign: Campaign, cult: Cult) -> list[Cell]:
    return [count(cult.converts, "convert"), Label(", ".join(cult.values), "dim")]


def acolytes_summary(campaign: Campaign, unit: Acolytes) -> list[Cell]:
    return [f"{unit.size} {unit.role}", Label(f"quality {unit.quality}", "dim")]


def legion_summary(campaign: Campaign, legion: Legion) -> list[Cell]:
    return [Label(legion.objective, "dim")]


def front_summary(campaign: Campaign, front: Front) -> list[Cell]:
    enemy = "" if front.enemy is None else f"against {campaign.name_of(front.enemy)}"
    return [Gauge(front.ground, WHOLE_FRONT), Label(enemy, "dim")]


def scum_ship_summary(campaign: Campaign, ship: ScumShip) -> list[Cell]:
    state, _ = ship_summary(campaign, ship)
    gambits = Label(count(ship.gambits, "gambit"), "accent")
    owing = [Gauge(ship.debt, MOST_DEBT, tone="warn", label="debt")] if ship.debt else []
    return [gambits, f"{ship.money} cred", state, *owing]


def scum_faction_summary(campaign: Campaign, faction: ScumFaction) -> list[Cell]:
    return [*faction_summary(campaign, faction), Label(f"tier {faction.tier}", "dim")]


def scum_place_summary(campaign: Campaign, place: ScumPlace) -> list[Cell]:
    if not keeps_heat(place):
        return place_summary(campaign, place)
    wanted = f", wanted {place.wanted}" if place.wanted else ""
    law = f"heat {place.heat}/{HEAT_PER_WANTED}{wanted}"
    return [Label(law, "bad" if place.wanted else "warn" if place.heat else "dim")]


def scum_npc_summary(campaign: Campaign, npc: ScumNpc) -> list[Cell]:
    threat = [_threat(npc)] if settings.MILITARY.of(campaign) else []
    return [*threat, *npc_summary(campaign, npc)]


def _threat(npc: ScumNpc) -> Label:
    return Label(
        f"{npc.threat} {choices('threats')[npc.threat - 1]}", "bad" if npc.threat > 2 else "plain"
    )


SUMMARIES: dict[type[Thing], Summary] = {
    Outlaw: outlaw_summary,
    Cult: cult_summary,
    Acolytes: acolytes_summary,
    Legion: legion_summary,
    Front: front_summary,
    ScumShip: scum_ship_summary,
    ScumFaction: scum_faction_summary,
    ScumPlace: scum_place_summary,
    ScumNpc: scum_npc_summary,
}
