"""What needs no roll: techniques, some maneuvers, and a change of chassis."""

from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, one_line
from tracker.games.hunt.rules import gear, harm, luck, motivation, pools, reminders
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.fallout import Injury
from tracker.games.hunt.rules.skills import Motivated
from tracker.games.hunt.rules.tables import maneuvers, table
from tracker.rules import favours, new_names, upkeep


def use_technique(
    campaign: Campaign,
    hunter: Hunter,
    name: str,
    on: str,
    steps: int,
    *,
    on_quarry: bool,
    new: bool,
) -> Events:
    """Pay for a technique. `on` is the injury to lower, who is to owe a favour, or a note."""
    if not (name := name or hunter.technique):
        raise Refusal(f"{hunter} has no technique yet. Set one first.")
    campaign.require(name == hunter.technique, "techniques", f"{hunter} does not have {name}.")
    cost = steps if name == "lower-injury" else 1
    motivation.check_spending(campaign, hunter, cost, on_quarry=on_quarry)
    if name != "lower-injury":
        pools.check_standing(campaign, hunter)
    detail = f" ({one_line(on)})" if on and name not in ("lower-injury", "gain-favour") else ""
    entry = table("techniques")[name]
    yield Event(f"{hunter} uses {name}: {entry['about']}{detail}", hunter)
    yield from motivation.spend(hunter, cost)
    yield from reminders.remind(hunter, name, entry, "use")
    if entry.get("when") == "resistance task" and name not in hunter.lasting_techniques:
        hunter.lasting_techniques.append(name)
    if name == "lower-injury":
        yield from _lower(campaign, harm.find(campaign, hunter, on), steps)
    elif name == "gain-favour":
        yield from _gain_favour(campaign, hunter, on, new=new)


def end_lasting(campaign: Campaign) -> None:
    for hunter in campaign.all(Hunter):
        hunter.lasting_techniques = []


def _lower(campaign: Campaign, injury: Injury, steps: int) -> Events:
    if steps > injury.felt:
        raise Refusal(f"{injury.title(campaign)} can be lowered by {injury.felt} at most.")
    injury.lowered += steps
    yield Event(f"{injury.title(campaign)} counts as {injury.felt} this scene", injury)


def _gain_favour(campaign: Campaign, hunter: Hunter, typed: str, *, new: bool) -> Events:
    if not typed:
        raise Refusal("Say who is to owe the favour, as in: technique NAME Dex")
    debtor, met = new_names.meet(campaign, typed, new=new)
    yield from favours.grant(campaign, debtor, hunter, "minor", "a technique")
    yield from met


def use_maneuver(
    campaign: Campaign, who: Motivated, name: str, note: str, *, on_quarry: bool
) -> Events:
    """Use one of the maneuvers that cost a Motivation Die and add nothing to a roll."""
    campaign.require(name in who.maneuvers, "maneuvers", f"{who} does not have {name}.")
    motivation.check_spending(campaign, who, 1, on_quarry=on_quarry)
    yield Event(f"{who} uses {name}{because(one_line(note) or maneuvers()[name]['about'])}", who)
    yield from motivation.spend(who, 1)
    yield from reminders.remind(who, name, maneuvers()[name], "use")
    if name == "competence":
        yield from luck.reroll(campaign, who)


def swap_chassis(campaign: Campaign, hunter: Hunter, name: str) -> Events:
    """Fit another chassis, which takes an hour. The old one is kept, unfitted."""
    campaign.require(hunter.species == "yantiram", "chassis", "Only a yantiram swaps chassis.")
    if name not in [each.name for each in gear.carried(campaign, hunter)]:
        yield from gear.issue(campaign, hunter, name)
    for each in gear.carried(campaign, hunter):
        if each.is_chassis:
            each.fitted = each.name == name
    yield Event(f"{hunter} swaps into the {name}", hunter)
    yield from upkeep.pass_time(campaign, HOUR)
