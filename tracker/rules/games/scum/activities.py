"""Downtime activities: what each costs, what it rolls and what it does."""

from typing import NamedTuple

from tracker.rules import clocks, downtime, names, ships
from tracker.rules.campaign import Campaign
from tracker.rules.clocks import Clock
from tracker.rules.downtime import Downtime
from tracker.rules.errors import Refusal
from tracker.rules.events import Event, Events
from tracker.rules.games.scum import checklist, cult, harm, pools, settings, stress, vice
from tracker.rules.games.scum.advances import TRACKS
from tracker.rules.games.scum.moves import charge
from tracker.rules.games.scum.outlaw import Effort, Outlaw, outlaws
from tracker.rules.games.scum.pools import CRITICAL, OUTCOMES, TICKS, Chances
from tracker.rules.games.scum.ship import ScumShip, needed
from tracker.rules.games.scum.tables import SKILLS, bonus
from tracker.rules.games.scum.world import ScumPlace
from tracker.rules.things import Thing
from tracker.rules.words import listed
from tracker.rules.world import Place

ACTIVITIES = {
    "vice": "shed stress",
    "recover": "heal harm",
    "train": "mark xp on a track",
    "repair": "1 cred mends 1 damage",
    "project": "work on a clock",
    "acquire": "borrow an asset for the next job",
    "craft": "build something from a design",
    "lay-low": "cool a system that the crew is not in",
    "divine": "Touch The Divine, for devotion",
}
GRADED = ("recover", "project", "acquire", "craft", "lay-low")


class Plan(NamedTuple):
    """An activity as it is asked for. `what` is its clock, track, system, asset or deeds."""

    activity: str
    what: str = ""
    skill: str | None = None
    aid: bool = False
    healer: Outlaw | None = None
    pay: int = 0
    ticks: int | None = None


def called(typed: str) -> str:
    """One of the game's activities, or else one of the table's own."""
    if names.matches(typed, ACTIVITIES) or names.near_miss(typed, ACTIVITIES, 0.74):
        return names.pick(typed, ACTIVITIES, "activity")
    return names.proper(typed)


def take(campaign: Campaign, who: Outlaw, plan: Plan) -> Events:
    """The first activity after a job starts the downtime."""
    if not campaign.only(Downtime).open and checklist.awaits(campaign, "activities"):
        yield from downtime.start(campaign)
    who.check_in_play(campaign)
    perk = _extra_activity(campaign, who, plan.activity)
    yield from _spend(campaign, who, plan.activity, perk)
    who.effort = who.effort_on = None
    if plan.activity == "vice":
        yield from vice.indulge(campaign, who, _pool(campaign, who, plan))
    elif plan.activity == "train":
        yield from _train(campaign, who, names.pick(plan.what or "playbook", TRACKS, "xp track"))
    elif plan.activity == "repair":
        yield from _repair(campaign, who, plan.what, free=bool(perk))
    elif plan.activity == "divine":
        yield from cult.touch_the_divine(campaign, who, plan.what)
    elif plan.activity in GRADED and plan.ticks is None:
        yield from _work(campaign, who, plan)
    elif plan.what or plan.activity in GRADED:
        yield from clocks.tick(campaign, _project(campaign, who, plan.what), plan.ticks or 1)


def chances(campaign: Campaign, who: Outlaw, plan: Plan) -> Chances:
    if plan.activity == "vice":
        return vice.chances(who, _pool(campaign, who, plan))
    if plan.activity not in GRADED:
        raise Refusal(f"There is no roll for {plan.activity}.")
    size = _pool(campaign, who, plan)
    return pools.chances(size, lambda rolled: OUTCOMES[min(CRITICAL, rolled.band + plan.pay)])


def _extra_activity(campaign: Campaign, who: Outlaw, activity: str) -> str:
    """An ability that gives this activity for nothing, and has not yet done so this downtime."""
    unused = (perk for perk in who.perks(campaign) if perk not in who.used)
    return next((perk for perk in unused if bonus([perk], f"extra-{activity}")), "")


def _spend(campaign: Campaign, who: Outlaw, activity: str, perk: str) -> Events:
    bought = not (perk or who.activities)
    who.activities += bool(perk) or bought
    who.used += [perk] * bool(perk)
    downtime.use_activity(campaign, who)
    left = f"by {perk}" if perk else "an extra one" if bought else f"{who.activities} left"
    yield Event(f"{who} spends an activity: {activity} ({left})")
    yield from charge(campaign, who, int(bought), "an extra activity")


def _quality(campaign: Campaign, who: Outlaw) -> int:
    ship = who.aboard(campaign)
    return ship.crew_quality if ship else 0


def _skill(who: Outlaw, plan: Plan) -> str:
    return plan.skill or max(("rig", "hack") if plan.activity == "craft" else SKILLS, key=who.dots)


def _pool(campaign: Campaign, who: Outlaw, plan: Plan) -> int:
    if plan.activity == "vice":
        dice = vice.pool(campaign, who)
    elif plan.activity == "acquire":
        dice = _quality(campaign, who)
    elif plan.activity == "recover":
        dice = _care(campaign, who, plan.healer) + who.bonus(campaign, "recover")
    else:
        dice = who.dots(_skill(who, plan))
    return dice + plan.aid


def _care(campaign: Campaign, who: Outlaw, healer: Outlaw | None) -> int:
    """With no healer named, the best of a crewmate's tend and hired help."""
    if healer:
        return healer.dots("tend")
    crewmates = [each.dots("tend") for each in outlaws(campaign) if each is not who]
    return max([_quality(campaign, who) - 1, *crewmates])


def _train(campaign: Campaign, who: Outlaw, track: str) -> Events:
    reason = f"{who} has trained {track} this downtime."
    campaign.require(track not in who.used, "each track once a downtime", reason)
    who.used.append(track)
    yield from who.mark_xp(campaign, track, 1 + bool(who.bonus(campaign, f"train-{track}")))


def _repair(campaign: Campaign, who: Outlaw, system: str, *, free: bool) -> Events:
    ship = needed(who.aboard(campaign))
    if not ship.damaged:
        raise Refusal(f"{ship} has no damage.")
    yield from ships.damage(ship, system or ship.damaged[0], -1)
    yield from charge(campaign, who, int(not free), "repairs")
    if ship.disabled and not ship.damaged:
        yield Event(f"Working again on {ship}: {listed(ship.disabled)}")
        ship.disabled = []


def _work(campaign: Campaign, who: Outlaw, plan: Plan) -> Events:
    """An activity whose result goes by the band of a roll."""
    effort = Effort(activity=plan.activity, band=0)
    skill = _skill(who, plan)
    if plan.activity == "recover":
        yield from _be_tended(campaign, who, plan.healer)
        if not who.wounds:
            # Real dice may have been thrown before anyone saw that there was no need.
            campaign.dice.faces.clear()
            return
    elif plan.activity == "project":
        who.effort_on = _project(campaign, who, plan.what).id
        effort.bonus = who.bonus(campaign, f"{skill}-ticks")
    elif plan.activity == "lay-low":
        system = _hideout(campaign, who, plan.what)
        who.effort_on = system.id
        yield from system.gain_heat(-2)
    elif plan.activity == "craft":
        effort.what = _design(campaign, who, plan.what, skill)
        effort.bonus = who.bonus(campaign, "craft")
    else:
        effort.what = names.proper(plan.what or "an asset")
    rolled = pools.roll(campaign, _pool(campaign, who, plan))
    effort.band, who.effort = rolled.band, effort
    using = "" if plan.activity in ("recover", "acquire") else f" {skill}"
    yield Event(f"{who} rolls{using} for it, {rolled}, {rolled.outcome}")
    yield from _gain(campaign, who, effort, TICKS[rolled.band] + effort.bonus)
    for _ in range(plan.pay):
        if improvable(campaign, who):
            yield from boost(campaign, who)


def _be_tended(campaign: Campaign, who: Outlaw, healer: Outlaw | None) -> Events:
    if not who.wounds:
        raise Refusal(f"{who} has no harm to recover from.")
    if healer is who:
        yield from stress.take(campaign, who, 1, "tending their own harm")
    for wound in list(who.harm_1):
        who.harm_1.remove(wound)
        yield Event(f"{who} recovers from: {wound}")
    who.healing *= bool(who.wounds)


def _project(campaign: Campaign, who: Outlaw, typed: str) -> Clock:
    if not typed:
        raise Refusal(f"Which project? Name its clock: downtime {who} project CLOCK.")
    if (clock := campaign.find(typed, Clock)).full:
        raise Refusal(f"{clock} is full already.")
    return clock


def _hideout(campaign: Campaign, who: Outlaw, typed: str) -> ScumPlace:
    """The system that is named, or else the hottest that the crew is not in."""
    ship = who.aboard(campaign)
    here = ship.location if ship else None
    if typed:
        system = campaign.adopt(campaign.find(typed, Place), ScumPlace)
    elif systems := campaign.all(ScumPlace):
        system = max(systems, key=lambda each: (each.id != here, each.wanted, each.heat))
    else:
        raise Refusal("There is no star system to lay low from. `place add NAME` adds one.")
    reason = f"The crew is still in {system}. Set {ship}'s location to somewhere else first."
    campaign.require(system.id != here, "laying low", reason)
    return system


def _design(campaign: Campaign, who: Outlaw, typed: str, skill: str) -> str:
    campaign.require(skill in ("rig", "hack"), "crafting", "Crafting rolls rig or hack.")
    if not typed:
        return next(iter(who.designs), "a device")
    name = next(iter(names.matches(typed, who.designs)), None) or names.proper(typed)
    reason = f"{name} is not among {who}'s designs. `set {who} designs +NAME` adds one."
    campaign.require(name in who.designs, "crafting", reason)
    return name


def _target(campaign: Campaign, who: Outlaw) -> Thing | None:
    return None if who.effort_on is None else campaign[who.effort_on]


def _gain(campaign: Campaign, who: Outlaw, effort: Effort, ticks: int) -> Events:
    target = _target(campaign, who)
    if effort.what:
        quality = _quality(campaign, who) + effort.band - 1 + effort.bonus
        (who.crafted if effort.activity == "craft" else who.assets)[effort.what] = quality
        yield Event(f"{who} has {effort.what}, of quality {quality}")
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
    if isinstance(target, Clock | ScumPlace):
        return not target.full if isinstance(target, Clock) else target.wanted > 0
    return bool(effort.what or (effort.activity == "recover" and who.wounds))


def boost(campaign: Campaign, who: Outlaw) -> Events:
    """A cred raises the last roll by a band. Only crafting goes past a critical."""
    if not (who.effort and improvable(campaign, who)):
        raise Refusal(f"{who} has no downtime roll that cred would improve.")
    yield from charge(campaign, who, 1, "a better result")
    who.effort.band += 1
    band = min(CRITICAL, who.effort.band)
    yield from _gain(campaign, who, who.effort, TICKS[band] - TICKS[band - 1])


def begin_downtime(campaign: Campaign) -> None:
    for who in campaign.all(Outlaw):
        who.used, who.armor_spent = [], []
    for who in outlaws(campaign):
        who.activities = who.activities_due(campaign)
    for ship in campaign.all(ScumShip):
        ship.armor_spent = []


def end_downtime(campaign: Campaign) -> Events:
    for who in outlaws(campaign):
        who.effort = who.effort_on = None
        who.won_convert = False
        yield from vice.go_without(campaign, who)
    if checklist.awaits(campaign, "activities"):
        yield from checklist.tick_off(campaign, "activities", "done")


def on_offer(campaign: Campaign) -> dict[str, str]:
    esoteric = settings.ESOTERIC.of(campaign)
    return {name: about for name, about in ACTIVITIES.items() if name != "divine" or esoteric}
