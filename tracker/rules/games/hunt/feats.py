"""Rolls with a purpose of their own, and what a Motivation Die buys with no roll at all."""

from tracker.rules import favours, strangers, upkeep
from tracker.rules.calendar import HOUR
from tracker.rules.campaign import Campaign
from tracker.rules.errors import Refusal
from tracker.rules.events import Event, Events
from tracker.rules.favours import TIERS, Favour
from tracker.rules.games.hunt import gear, injuries, motivation, obstacles, pools, rolls, scenes
from tracker.rules.games.hunt.fallout import Injury
from tracker.rules.games.hunt.hunters import Hunter
from tracker.rules.games.hunt.obstacles import Obstacle
from tracker.rules.games.hunt.pools import Means
from tracker.rules.games.hunt.skills import Motivated
from tracker.rules.games.hunt.stakes import Terms
from tracker.rules.games.hunt.tables import maneuvers, table
from tracker.rules.money import Party
from tracker.rules.words import because, one_line


def aside(difficulty: int) -> Terms:
    """A short task that neither meets the scene's Threshold nor lowers its Difficulty."""
    return Terms(difficulty=difficulty, threshold=0)


def mend(campaign: Campaign, healer: Hunter, injury: Injury, means: Means) -> Events:
    """Treatment is a Knowledge task whose Difficulty is the Severity."""
    does = f"treats {injury.title(campaign)}"
    attempt, events = rolls.make(campaign, healer, "knowledge", means, aside(injury.severity), does)
    yield from events
    if attempt.succeeded:
        yield from injuries.treat(campaign, injury)
    elif not attempt.left:
        yield from injuries.suffer(campaign, healer, injury.severity)


def endure(campaign: Campaign, hunter: Hunter, injury: Injury, means: Means) -> Events:
    """A Resistance task ignores an injury for one scene, and heals nothing."""
    terms, does = aside(injury.severity), f"tries to ignore {injury}"
    attempt, events = rolls.make(campaign, hunter, "resistance", means, terms, does)
    yield from events
    if attempt.succeeded:
        injury.ignored = True
        yield Event(f"{hunter} ignores {injury} until the scene ends", injury)
    elif not attempt.left:
        yield from injuries.suffer(campaign, hunter, injury.severity)


def roll_for_favour(
    campaign: Campaign,
    hunter: Hunter,
    other: Party,
    tier: str,
    skill: str,
    means: Means,
    difficulty: int,
) -> Events:
    """Success is a favour owed, failure one owing, and no successes at all a grudge."""
    once = f"{hunter} has rolled for a favour this session."
    campaign.require(not hunter.rolled_for_favour, "one roll for a favour a session", once)
    hunter.rolled_for_favour = True
    does = f"rolls {skill} for a favour from {other}"
    attempt, events = rolls.make(campaign, hunter, skill, means, aside(difficulty), does)
    yield from events
    if attempt.left:
        debtor, creditor = (other, hunter) if attempt.succeeded else (hunter, other)
        yield from favours.grant(campaign, debtor, creditor, tier, "rolled for")
    else:
        yield from favours.start_grudge(campaign, other, hunter, "asked once too often")


def softening(campaign: Campaign, favour: Favour) -> Terms:
    return aside(favours.standing(campaign, *favours.sides(campaign, favour)).softening_difficulty)


def soften(campaign: Campaign, hunter: Hunter, favour: Favour, means: Means) -> Events:
    """Refuse a favour so tactfully that it may not count toward a grudge."""
    terms = softening(campaign, favour)
    attempt, events = rolls.make(campaign, hunter, "influence", means, terms, "softens a refusal")
    yield from events
    yield from favours.refuse(campaign, favour, softened=attempt.succeeded)


def ease(campaign: Campaign, debtor: Party, task: Obstacle | None) -> Events:
    """A favour called in takes as much off a Difficulty as it would have given dice."""
    scene = scenes.running(campaign)
    if not (eased := task or scene) or not eased.difficulty:
        raise Refusal("There is no Difficulty to lower. Start a scene with one, or give --task.")
    favour = pools.owed(campaign, debtor)
    yield from favours.call_in(campaign, favour, "difficulty")
    by = TIERS[favour.tier].dice
    yield from obstacles.wear(task, by) if task else scenes.lower(campaign, by)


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
    yield Event(f"{hunter} uses {name}: {table('techniques')[name]}{detail}")
    yield from motivation.spend(hunter, cost)
    if name == "lower-injury":
        yield from _lower(campaign, injuries.find(campaign, hunter, on), steps)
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
    debtor, met = strangers.meet(campaign, typed)
    yield from favours.grant(campaign, debtor, hunter, "minor", "a technique")
    yield from met


def use_maneuver(
    campaign: Campaign, who: Motivated, name: str, note: str, *, on_quarry: bool
) -> Events:
    """One of the maneuvers that cost a Motivation Die and add nothing to a roll."""
    campaign.require(name in who.maneuvers, "maneuvers", f"{who} does not have {name}.")
    motivation.able_to_spend(campaign, who, 1, on_quarry=on_quarry)
    yield Event(f"{who} uses {name}{because(one_line(note) or maneuvers()[name]['about'])}")
    yield from motivation.spend(who, 1)
    if name == "competence":
        yield from rolls.reroll(campaign, who)


def swap_chassis(campaign: Campaign, hunter: Hunter, name: str) -> Events:
    """It takes an hour. The old chassis is kept, and does nothing until it is fitted again."""
    campaign.require(hunter.species == "yantiram", "chassis", "Only a yantiram swaps chassis.")
    if name not in [each.name for each in gear.carried(campaign, hunter)]:
        yield from gear.issue(campaign, hunter, name)
    for each in gear.carried(campaign, hunter):
        if each.is_chassis:
            each.fitted = each.name == name
    yield Event(f"{hunter} swaps into the {name}")
    yield from upkeep.pass_time(campaign, HOUR)
