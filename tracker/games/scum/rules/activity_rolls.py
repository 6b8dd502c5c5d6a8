"""Downtime activities whose result goes by the band of a roll, which cred can raise."""

from collections.abc import Collection
from itertools import chain, count
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.scum.rules import harm, pools, stress
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.moves import charge
from tracker.games.scum.rules.pools import CRITICAL, TICKS
from tracker.games.scum.rules.records import Effort
from tracker.games.scum.rules.tables import SKILLS
from tracker.games.scum.rules.world import ScumPlace, keeps_heat, star_system_of, system_around
from tracker.rules import clocks, editing
from tracker.rules.clocks import Clock
from tracker.rules.rolls import last_roll
from tracker.rules.world import Place

GRADED = ("recover", "project", "acquire", "craft", "lay-low")


class ChosenActivity(NamedTuple):
    """An activity as it is asked for. `what` is its clock, track, system, asset or deeds."""

    activity: str
    what: str = ""
    skill: str | None = None
    aid: bool = False
    healer: Outlaw | None = None
    pay: int = 0
    ticks: int | None = None
    size: int | None = None


def _quality(campaign: Campaign, who: Outlaw) -> int:
    ship = who.aboard(campaign)
    return ship.crew_quality if ship else 0


def _skill(who: Outlaw, chosen: ChosenActivity) -> str:
    return chosen.skill or max(
        ("rig", "hack") if chosen.activity == "craft" else SKILLS, key=who.dots
    )


def pool(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> int:
    if chosen.activity == "acquire":
        dice = _quality(campaign, who)
    elif chosen.activity == "recover":
        carer = _carer(campaign, who, chosen.healer)
        dice = carer.dots("tend") if carer else _quality(campaign, who) - 1
        dice += who.bonus(campaign, "recover")
    else:
        dice = who.dots(_skill(who, chosen))
    return dice + chosen.aid


def _carer(campaign: Campaign, who: Outlaw, healer: Outlaw | None) -> Outlaw | None:
    """With no healer named, the crewmate who tends best, or none if hired help is better."""
    hired = _quality(campaign, who) - 1
    able = [each for each in outlaws(campaign) if each is not who and each.dots("tend") >= hired]
    return healer or max(able, key=lambda each: each.dots("tend"), default=None)


def work(campaign: Campaign, who: Outlaw, chosen: ChosenActivity) -> Events:
    effort = Effort(activity=chosen.activity, band=0)
    skill = _skill(who, chosen)
    if chosen.activity == "recover":
        yield from _be_tended(campaign, who, chosen.healer)
        if not who.wounds:
            # Real dice may have been thrown before anyone saw that there was no need.
            campaign.dice.spare_the_rest()
            return
    elif chosen.activity == "project":
        who.effort_on = project(campaign, who, chosen.what).id
        effort.bonus = who.bonus(campaign, f"{skill}-ticks")
    elif chosen.activity == "lay-low":
        system = _system_to_cool(campaign, who, chosen.what)
        who.effort_on = system.id
        if not (system.heat or system.wanted):
            yield Event(f"Nobody in {system} is looking for the crew", system)
        if system.heat:
            yield from system.gain_heat(-2)
    elif chosen.activity == "craft":
        effort.what = _unused_name(_design(campaign, who, chosen.what, skill), who.crafted)
        if not (chosen.what or who.designs):
            yield Event(f"Crafting needs a design, and {who} lists none: it is the GM's call", who)
        effort.bonus = who.bonus(campaign, "craft")
    else:
        effort.what = _unused_name(names.proper(chosen.what or "an asset"), who.assets)
    rolled = pools.roll(campaign, pool(campaign, who, chosen))
    effort.band, who.effort = rolled.band, effort
    how, carer = "for it" if chosen.activity == "acquire" else f"{skill} for it", None
    if chosen.activity == "recover":
        carer = _carer(campaign, who, chosen.healer)
        how = f"under the care of {carer or 'hired help'}"
    yield Event(
        f"{who} rolls {how}, {rolled}, {rolled.outcome}",
        who,
        carer,
        fact=last_roll(campaign, f"{who} rolls {how}"),
    )
    yield from _gain(campaign, who, effort, TICKS[rolled.band] + effort.bonus)
    for _ in range(chosen.pay):
        if improvable(campaign, who):
            yield from boost(campaign, who)


def _be_tended(campaign: Campaign, who: Outlaw, healer: Outlaw | None) -> Events:
    if not who.wounds:
        raise Refusal(f"{who} has no harm to recover from.")
    if healer is who:
        yield from stress.take(campaign, who, 1, "tending their own harm")
    for wound in list(who.harm_1):
        who.harm_1.remove(wound)
        yield Event(f"{who} recovers from: {wound}", who, quotes=wound)
    who.healing = who.healing if who.wounds else 0


def start_project(campaign: Campaign, who: Outlaw, name: str, size: int) -> Events:
    if not name:
        raise Refusal("A new project needs a name.")
    clock = Clock(name=name, size=clocks.check_size(size), owner=who.id, group="Projects")
    return editing.create(campaign, clock, {})


def project(campaign: Campaign, who: Outlaw, typed: str) -> Clock:
    if not typed:
        raise Refusal(f"Which project? Name its clock: downtime {who} project CLOCK.")
    if (clock := campaign.find(typed, Clock)).full:
        raise Refusal(f"{clock} is full already.")
    return clock


def crews_system(campaign: Campaign, who: Outlaw) -> int | None:
    ship = who.aboard(campaign)
    return star_system_of(campaign, ship.location).id if ship and ship.location else None


def systems_to_cool(campaign: Campaign, who: Outlaw) -> list[ScumPlace]:
    """The hottest first, and last the one that the crew is in."""
    here = crews_system(campaign, who)
    systems = filter(keeps_heat, campaign.all(ScumPlace))
    return sorted(
        systems, key=lambda each: (each.id == here, each.hidden, -each.wanted, -each.heat)
    )


def _system_to_cool(campaign: Campaign, who: Outlaw, typed: str) -> ScumPlace:
    """The system that is named, or else the hottest that the crew is not in."""
    if typed:
        system = system_around(campaign, campaign.find(typed, Place).id)
    elif systems := systems_to_cool(campaign, who):
        system = systems[0]
    else:
        raise Refusal("There is no star system to lay low from. `place add NAME` adds one.")
    reason = f"The crew is still in {system}. Change {who.aboard(campaign)}'s location first."
    campaign.require(system.id != crews_system(campaign, who), "laying low", reason)
    return system


def _design(campaign: Campaign, who: Outlaw, typed: str, skill: str) -> str:
    campaign.require(skill in ("rig", "hack"), "crafting", "Crafting rolls rig or hack.")
    if not typed:
        return next(iter(who.designs), "a device")
    name = next(iter(names.matches(typed, who.designs)), None) or names.proper(typed)
    reason = f"{name} is not among {who}'s designs. `set {who} designs +NAME` adds one."
    campaign.require(name in who.designs, "crafting", reason)
    return name


def _unused_name(name: str, held: Collection[str]) -> str:
    """The name, with a number after it if they hold one of that name already."""
    numbered = (f"{name} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in held)


def _target(campaign: Campaign, who: Outlaw) -> Thing | None:
    return None if who.effort_on is None else campaign[who.effort_on]


def _gain(campaign: Campaign, who: Outlaw, effort: Effort, ticks: int) -> Events:
    target = _target(campaign, who)
    if effort.what:
        quality = _quality(campaign, who) + effort.band - 1 + effort.bonus
        (who.crafted if effort.activity == "craft" else who.assets)[effort.what] = quality
        yield Event(f"{who} has {effort.what}, of quality {quality}", who, quotes=effort.what)
    elif effort.activity == "recover":
        yield from harm.heal(who, ticks)
    elif isinstance(target, Clock):
        yield from clocks.advance(campaign, target, ticks)
    elif isinstance(target, ScumPlace) and target.wanted:
        yield from target.lay_low(campaign, ticks)


def improvable(campaign: Campaign, who: Outlaw) -> bool:
    """Whether a cred would still do anything for their last roll."""
    effort, target = who.effort, _target(campaign, who)
    if effort is None or (effort.band >= CRITICAL and effort.activity != "craft"):
        return False
    if isinstance(target, Clock):
        return not target.full
    if isinstance(target, ScumPlace):
        return target.wanted > 0
    return bool(effort.what or (effort.activity == "recover" and who.wounds))


def boost(campaign: Campaign, who: Outlaw) -> Events:
    """A cred raises the last roll by a band. Only crafting goes past a critical."""
    if not (who.effort and improvable(campaign, who)):
        raise Refusal(f"{who} has no downtime roll that cred would improve.")
    yield from charge(campaign, who, 1, "a better result")
    who.effort.band += 1
    band = min(CRITICAL, who.effort.band)
    yield from _gain(campaign, who, who.effort, TICKS[band] - TICKS[band - 1])
