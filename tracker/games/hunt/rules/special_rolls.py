"""Rolls with a purpose of their own: on injuries, and on favours."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hunt.rules import attempts, harm, obstacles, pools, rolls, scenes
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.fallout import Injury
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.games.hunt.rules.pools import Means
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.stakes import Terms
from tracker.games.hunt.rules.tables import MILDEST_SEVERITY
from tracker.rules import favours
from tracker.rules.favours import TIERS, Favour
from tracker.rules.money import Party


def side_task(difficulty: int) -> Terms:
    """A short task that neither meets the scene's Threshold nor lowers its Difficulty."""
    return Terms(difficulty=difficulty, threshold=0)


def mend(campaign: Campaign, healer: Hunter, injury: Injury, means: Means) -> Events:
    """Treatment is a Knowledge task whose Difficulty is the Severity."""
    does = f"treats {injury.title(campaign)}"
    attempt, events = rolls.make(
        campaign, healer, "knowledge", means, side_task(injury.severity), does
    )
    attempt.purpose, attempt.subject = "mend", injury.id
    events[0].about.append(injury)
    yield from events
    yield from judge_care(campaign, healer, attempt)
    attempts.keep(campaign, attempt)


def endure(campaign: Campaign, hunter: Hunter, injury: Injury, means: Means) -> Events:
    """A Resistance task ignores an injury for one scene, and heals nothing."""
    terms, does = side_task(injury.severity), f"tries to ignore {injury}"
    attempt, events = rolls.make(campaign, hunter, "resistance", means, terms, does)
    attempt.purpose, attempt.subject = "endure", injury.id
    events[0].about.append(injury)
    yield from events
    yield from judge_care(campaign, hunter, attempt)
    attempts.keep(campaign, attempt)


def judge_care(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int = 0) -> Events:
    """Apply the result of a roll to treat an injury or to ignore it."""
    injury = attempt.concerns(campaign, Injury)
    if not attempt.succeeded:
        yield from rolls.fail(campaign, who, attempt, worse)
    elif attempt.purpose == "mend":
        yield from harm.treat(campaign, injury)
    else:
        injury.ignored = True
        yield Event(f"{who} ignores {injury} until the scene ends", injury, who)


def roll_for_favour(
    campaign: Campaign,
    hunter: Hunter,
    other: Party,
    tier: str,
    skill: str,
    means: Means,
    difficulty: int,
) -> Events:
    once = f"{hunter} has rolled for a favour this session."
    campaign.require(not hunter.rolled_for_favour, "one roll for a favour a session", once)
    hunter.rolled_for_favour = True
    does = f"rolls {skill} for a favour from {other}"
    attempt, events = rolls.make(campaign, hunter, skill, means, side_task(difficulty), does)
    attempt.purpose, attempt.subject, attempt.tier = "favour", other.id, tier
    events[0].about.append(other)
    yield from events
    yield from judge_favour(campaign, attempt)
    attempts.keep(campaign, attempt)


def judge_favour(campaign: Campaign, attempt: Attempt) -> Events:
    """Success is a favour owed, failure one owing, and no successes at all a grudge."""
    hunter, other = campaign.get(attempt.who, Hunter), attempt.concerns(campaign, Party)
    if attempt.left:
        debtor, creditor = (other, hunter) if attempt.succeeded else (hunter, other)
        yield from favours.grant(campaign, debtor, creditor, attempt.tier, "rolled for")
    else:
        yield from favours.start_grudge(campaign, other, hunter, "asked once too often")


def softening(campaign: Campaign, favour: Favour) -> Terms:
    return side_task(
        favours.standing(campaign, *favours.sides(campaign, favour)).softening_difficulty
    )


def soften(campaign: Campaign, hunter: Hunter, favour: Favour, means: Means) -> Events:
    """Refuse a favour with an Influence roll. On a success it does not count toward a grudge."""
    terms = softening(campaign, favour)
    attempt, events = rolls.make(campaign, hunter, "influence", means, terms, "softens a refusal")
    attempt.purpose, attempt.subject = "soften", favour.id
    events[0].about.append(favour)
    yield from events
    yield from favours.refuse(campaign, favour, softened=attempt.succeeded)
    if not attempt.left:
        yield from harm.suffer(campaign, hunter, MILDEST_SEVERITY)
    attempts.keep(campaign, attempt)


def soften_after_all(campaign: Campaign, favour: Favour) -> Events:
    debtor, creditor = favours.sides(campaign, favour)
    record = favours.standing(campaign, debtor, creditor)
    record.refusals = max(0, record.refusals - 1)
    if favour.hidden:
        record.secret = max(0, record.secret - 1)
    yield Event(f"{debtor}'s refusal of {creditor} is softened after all", favour, debtor, creditor)


def ease(campaign: Campaign, debtor: Party, tier: str | None, task: Obstacle | None) -> Events:
    """A favour called in takes as much off a Difficulty as it would have given dice."""
    scene = scenes.running(campaign)
    if not (eased := task or scene) or not eased.difficulty:
        raise Refusal("There is no Difficulty to lower. Start a scene with one, or give --task.")
    favour = pools.owed(campaign, debtor, tier)
    yield from favours.call_in(campaign, favour, "difficulty")
    by = TIERS[favour.tier].dice
    yield from obstacles.wear(task, by) if task else scenes.lower(campaign, by)
