"""Taking injuries and consequences, and being rid of them."""

from collections.abc import Sequence
from typing import TypeVar

from tracker.core import names
from tracker.core.calendar import DAY, WEEK, Span, spelled
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.hunt.rules.fallout import Consequence, Fallout, Injury
from tracker.games.hunt.rules.gear import Gear
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.tables import WORST_SEVERITY
from tracker.rules import inventory

F = TypeVar("F", bound=Fallout)


def pick(typed: str, among: Sequence[F], lacking: str) -> F:
    """The named injury or consequence, or else the first. `lacking` is the refusal for none."""
    if not among:
        raise Refusal(lacking)
    by_name = {each.name: each for each in reversed(among)}
    exact = next((each for each in among if typed in ("", each.ref)), None)
    return exact or by_name[names.pick(typed, by_name, among[0].noun)]


def find(campaign: Campaign, who: Skilled, typed: str) -> Injury:
    return pick(typed, who.injuries(campaign), f"{who} has no injury.")


def not_ignored(campaign: Campaign, who: Skilled, typed: str) -> Injury:
    """The injury that is named, or else the oldest that is not ignored already."""
    injuries = sorted(who.injuries(campaign), key=lambda each: each.ignored)
    return pick(typed, injuries, f"{who} has no injury.")


def untreated(campaign: Campaign, who: Skilled, typed: str) -> Injury:
    """The untreated injury that is named, or else the oldest that can still heal."""
    waiting = [each for each in who.injuries(campaign) if each.heals is None]
    waiting.sort(key=lambda each: each.permanent)
    return pick(typed, waiting, f"{who} has no untreated injury.")


def injure(
    campaign: Campaign,
    who: Skilled,
    severity: int,
    name: str = "",
    hinders: Sequence[str] = (),
    effect: str = "threshold",
) -> Events:
    if severity < 1:
        raise Refusal("An injury has a Severity of 1 or more.")
    too_bad = f"An injury's Severity is 1 to {WORST_SEVERITY}."
    campaign.require(severity <= WORST_SEVERITY, "injuries", too_bad)
    standing = not who.defeated(campaign)
    injury = Injury(name=names.proper(name or "injury"), who=who.id, severity=severity)
    injury.hinders, injury.effect = list(hinders), effect
    campaign.add(injury)
    what = f" ({injury})" if name else ""
    yield Event(f"{who} takes Injury {severity}{what}, {who.injury(campaign)} in all", injury, who)
    if standing and who.defeated(campaign):
        yield Event(f"{who} is Defeated", who)


def suffer(campaign: Campaign, who: Skilled, severity: int, name: str = "") -> Events:
    consequence = Consequence(who=who.id, severity=min(severity, WORST_SEVERITY))
    consequence.name = names.proper(name or consequence.name)
    campaign.add(consequence)
    what = f": {consequence}" if name else ""
    yield Event(
        f"{who} takes a consequence of Severity {consequence.severity}{what}", consequence, who
    )


def treat(campaign: Campaign, injury: Injury, *, hospital: bool = False) -> Events:
    """Healing starts with treatment, and takes a week for each point of Severity."""
    title = injury.title(campaign)
    campaign.require(not injury.permanent, "permanent injuries", f"{title} is permanent.")
    days_in_hospital = 1 if injury.severity < 3 else 2
    wait = days_in_hospital * DAY if hospital else injury.severity * WEEK
    injury.heals, injury.permanent = campaign.now + wait, False
    yield Event(f"{title} is treated, and heals in {spelled(wait)}", injury)


def clear(campaign: Campaign, fallout: Fallout, how: str) -> Events:
    who = campaign.get(fallout.who, Skilled)
    down = who.defeated(campaign)
    campaign.remove(fallout)
    yield Event(f"{fallout.title(campaign)} {how}", fallout)
    if down and not who.defeated(campaign):
        yield Event(f"{who} is no longer Defeated", who)


def repair(campaign: Campaign, injury: Injury, points: int) -> Events:
    """Take points off a vehicle's injury at once."""
    if points >= injury.severity:
        yield from clear(campaign, injury, "is repaired")
    else:
        before, injury.severity = injury.severity, injury.severity - points
        yield Event(f"{injury.title(campaign)} {before} → {injury.severity}", injury)


def sacrifice(campaign: Campaign, gear: Gear, typed: str) -> Events:
    """Giving up gear cancels a consequence or injury: the newest, unless one is named."""
    who = campaign.get(gear.holder, Skilled)
    title = gear.title(campaign)
    campaign.require(gear.state != "sacrificed", "sacrificing gear", f"{title} is sacrificed.")
    newest_first = sorted(who.fallout(campaign), key=lambda each: -each.id)
    cancelled = pick(typed, newest_first, f"{who} has no consequence or injury to cancel.")
    if gear.count > 1:
        gear = campaign.get(campaign.add(inventory.take(campaign, gear, 1)).id, Gear)
    gear.state = "sacrificed"
    yield Event(f"{who} sacrifices {gear}, which is unusable until repaired", gear, who)
    yield from clear(campaign, cancelled, "is cancelled")


def end_consequences(campaign: Campaign) -> Events:
    over = [each for each in campaign.all(Consequence) if not each.kept]
    for consequence in over:
        campaign.discard(consequence)
    if over:
        whose = dict.fromkeys(campaign.name_of(each.who) for each in over)
        yield Event(f"That ends {count(len(over), 'consequence')} for {listed(whose)}", *over)


def end_relief(campaign: Campaign) -> Events:
    """Injuries that were ignored or lowered for a scene count in full again."""
    for injury in campaign.all(Injury):
        if injury.ignored or injury.lowered:
            injury.ignored, injury.lowered = False, 0
            yield Event(f"{injury.title(campaign)} is felt in full again", injury)


def heal(campaign: Campaign, span: Span) -> Events:
    for injury in campaign.all(Injury):
        if injury.heals is not None and injury.heals <= span.end and not injury.permanent:
            yield from clear(campaign, injury, "has healed")
