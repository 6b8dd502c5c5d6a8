"""The game's actions on each of its things."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.games.synthicide.rules import fights, focuses, living, powers
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.fights import Battle
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.views import prompts
from tracker.rules import turns
from tracker.views import fight_panel
from tracker.views.actions import Action, call, form


def for_thing(campaign: Campaign, thing: Thing) -> Iterator[Action]:
    if isinstance(thing, Combatant):
        yield form("w", "attack", call("attack", thing))
        if (fight := fights.under_way(campaign)) and fight.includes(thing):
            yield form("c", "action", call("action", thing))
            yield form("g", "advantage", call("advantage", thing))
            yield Action("", "set cover", call("set", thing, "cover"))
    stage = fight_panel.is_stage(campaign, Battle, thing, Sharper)
    newcomer = turns.lacks_sheet(thing) and fights.under_way(campaign)
    if isinstance(thing, Combatant) or stage or newcomer:
        yield from fight_panel.actions(campaign, Battle, thing)
    if isinstance(thing, Sharper):
        yield from _sharper_actions(campaign, thing)
    if isinstance(thing, Starship):
        command, docked = ("leave dock", "no") if thing.docked else ("dock", "yes")
        yield Action("o", command, call("set", thing, "docked", docked))
        yield form("g", "fly", call("ship fly", thing))
        yield form("r", "refuel", call("ship refuel", thing))
        yield Action("y", "buy", call("buy", thing))
        yield Action("x", "damage", call("ship damage", thing))
        yield form("f", "repair", call("ship repair", thing))
        if thing.docked:
            yield form("", "hack the dock", call("ship hack", thing))
        yield Action("", "ram the dock gate", call("ship ram", thing))


def _sharper_actions(campaign: Campaign, sharper: Sharper) -> Iterator[Action]:
    if powers.usable(sharper):
        yield form("z", "power", call("power", sharper))
    yield Action("y", "buy", call("buy", sharper))
    yield Action("L", "learn", call("learn", sharper))
    yield prompts.give_awards(sharper)._replace(label="end-of-session awards")
    yield form("", "spend Resolve on Cynicism", call("atone", sharper))
    yield Action("", "earn TP for a mission", call("mission"))
    yield Action("", "level up", call("level-up", sharper))
    yield form("", "take up a weapon", call("action", sharper, "swap"))
    yield Action("", "strip a robot", call("salvage", sharper))
    yield form("", "roll a backstory", call("backstory", sharper))
    for doctor in living.sharpers(campaign):
        if doctor.has(focuses.SURGERY) and sharper.lost_hp > 0:
            yield form("", f"surgery by {doctor}", call("surgery", doctor, sharper))
    if WILL in sharper.daily_uses(campaign) and fights.under_way(campaign):
        yield Action("", "Techless Will", call("will", sharper))
    if sharper.dead:
        yield Action("f", "revive", call("revive", sharper))
