"""What needs no roll: techniques, some maneuvers, and a change of chassis."""

from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, one_line
from tracker.games.hunt.rules import gear, harm, luck, motivation, pools
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.fallout import Injury
from tracker.games.hunt.rules.skills import Motivated
from tracker.games.hunt.rules.tables import maneuvers, table
from tracker.rules import favours, new_names, upkeep


def use_technique(
    campaign: Campaign, hunter: Hunter, name: str, on: str, steps: int, *, on_quarry: bool
) -> Events:
    """`on` is the injury to lower, or whoever is to owe the favour, or else a few words."""
    if not (name := name or hunter.technique):
        raise Refusal(f"{hunter} has no technique yet. Set one first.")
    campaign.require(name == hunter.technique, "techniques", f"{hunter} does not have {name}.")
    cost = steps if name == "lower-injury" else 1
    motivation.able_to_spend(campaign, hunter, cost, on_quarry=on_quarry)
    if name != "lower-injury":
        pools.able_to_act(campaign, hunter)
    detail = f" ({one_line(on)})" if on and name not in ("lower-injury", "gain-favour") else ""
    yield Event(f"{hunter} uses {name}: {table('techniques')[name]}{detail}", hunter)
    yield from motivation.spend(hunter, cost)
    if name == "lower-injury":
        yield from _lower(campaign, harm.find(campaign, hunter, on), steps)
    elif name == "gain-favour":
        yield from _gain_favour(campaign, hunter, on)


def _lower(campaign: Campaign, injury: Injury, steps: int) -> Events:
    if steps > injury.felt:
        raise Refusal(f"{injury.title(campaign)} can be lowered by {injury.felt} at most.")
    injury.lowered += steps
    yield Event(f"{injury.title(campaign)} counts as {injury.felt} this scene", injury)


def _gain_favour(campaign: Campaign, hunter: Hunter, typed: str) -> Events:
    if not typed:
        raise Refusal("Say who is to owe the favour, as in: technique NAME Dex")
    debtor, met = new_names.meet(campaign, typed)
    yield from favours.grant(campaign, debtor, hunter, "minor", "a technique")
    yield from met


def use_maneuver(
    campaign: Campaign, who: Motivated, name: str, note: str, *, on_quarry: bool
) -> Events:
    """One of the maneuvers that cost a Motivation Die and add nothing to a roll."""
    campaign.require(name in who.maneuvers, "maneuvers", f"{who} does not have {name}.")
    motivation.able_to_spend(campaign, who, 1, on_quarry=on_quarry)
    yield Event(f"{who} uses {name}{because(one_line(note) or maneuvers()[name]['about'])}", who)
    yield from motivation.spend(who, 1)
    if name == "competence":
        yield from luck.reroll(campaign, who)


def swap_chassis(campaign: Campaign, hunter: Hunter, name: str) -> Events:
    """It takes an hour. The old chassis is kept, and does nothing until it is fitted again."""
    campaign.require(hunter.species == "yantiram", "chassis", "Only a yantiram swaps chassis.")
    if name not in [each.name for each in gear.carried(campaign, hunter)]:
        yield from gear.issue(campaign, hunter, name)
    for each in gear.carried(campaign, hunter):
        if each.is_chassis:
            each.fitted = each.name == name
    yield Event(f"{hunter} swaps into the {name}", hunter)
    yield from upkeep.pass_time(campaign, HOUR)
