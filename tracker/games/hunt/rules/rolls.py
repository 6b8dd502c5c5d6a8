"""Making a roll and applying what comes of it."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.hunt.rules import (
    attempts,
    disabling,
    gear,
    harm,
    npcs,
    obstacles,
    pools,
    reminders,
    scenes,
)
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.npcs import Enemy
from tracker.games.hunt.rules.obstacles import Obstacle
from tracker.games.hunt.rules.pools import Means
from tracker.games.hunt.rules.questions import CauseCollateral
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.stakes import Terms, attackers, resistance, work_out
from tracker.games.hunt.rules.tables import MENTAL, WORST_SEVERITY
from tracker.rules import scenes as any_scene
from tracker.rules.sheets import Person


def make(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms, does: str = ""
) -> tuple[Attempt, list[Event]]:
    """Roll and pay for it. The first event tells the roll. Its result is left to the caller."""
    pool, stakes = work_out(campaign, who, skill, means, terms)
    attempts.forget(campaign)
    faces, called, returned = pool.throw(campaign.dice)
    attempt = Attempt(who=who.id, pool=pool, stakes=stakes, faces=faces, called=called)
    attempt.target = terms.against.id if terms.against else None
    used = pools.used_gear(campaign, who, means)
    told = attempts.tell(campaign, attempt, does)
    told.about += [*means.assists, *used, *pools.hindering(campaign, who, skill, means)]
    events = [told, *pools.pay(campaign, who, pool, means, returned, stakes.attack)]
    events += reminders.for_gear(who, used, "use")
    attempt.first_caused = campaign.next_id
    return attempt, events


def roll(campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms) -> Events:
    used = pools.used_gear(campaign, who, means)
    attempt, events = make(campaign, who, skill, means, terms)
    yield from events
    if not attempt.stakes.reaction:
        yield from reminders.for_attack(campaign, who, used)
        yield from _take_turn(campaign, who, skill)
    if skill == "resistance" and terms.difficulty:
        yield from reminders.for_resistance_task(who)
    for enemy in attackers(campaign, terms):
        yield from npcs.spend_edge(enemy)
    yield from progress(campaign, attempt, attempt.left)
    if not attempt.succeeded:
        yield from fail(campaign, who, attempt)
    attempts.keep(campaign, attempt)


def _take_turn(campaign: Campaign, who: Skilled, skill: str) -> Events:
    """Once a scene is played in rounds, a roll is that round's action. Thinking is free."""
    scene = scenes.running(campaign)
    free = not (scene and scene.round) or (scene.phase == "think" and skill in MENTAL)
    if isinstance(who, Person) and not free:
        yield from any_scene.act(campaign, who)


def progress(campaign: Campaign, attempt: Attempt, new_successes: int) -> Events:
    """Successes lower the scene, and the target if the roll succeeded. A reaction's do neither.

    `new_successes` leaves out those that the scene has had from this roll already.
    """
    if attempt.stakes.reaction:
        return
    if attempt.succeeded:
        yield from _affect_target(campaign, attempt)
    yield from scenes.recount(campaign, new_successes)


def _affect_target(campaign: Campaign, attempt: Attempt) -> Events:
    """Wear down or disable the target, and add any spare successes to the scene's total."""
    stakes = attempt.stakes
    target = campaign[attempt.target] if attempt.target else None
    disables = [kind for kind in disabling.KINDS if kind in stakes.traits]
    needed = stakes.difficulty or attempt.left
    if isinstance(target, Enemy) and disables:
        needed = attempt.left
        for kind in disables:
            yield from disabling.disable(campaign, target, kind, attempt)
    elif isinstance(target, Obstacle) and target.difficulty:
        needed = target.difficulty
        yield from obstacles.wear(target, attempt.left)
    if scene := scenes.running(campaign):
        scene.spare += max(0, attempt.left - needed)


def fail(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int = 0) -> Events:
    """Apply a failed roll. `worse` is what pressing your luck adds to the Severity."""
    stakes = attempt.stakes
    severity = min(stakes.severity + worse, WORST_SEVERITY)
    if stakes.defence:
        yield from _take_hit(campaign, who, attempt, worse if attempt.left else 0)
        if attempt.left:
            return
    if stakes.opposed and attempt.target:
        enemy = campaign[attempt.target]
        yield Event(f"{enemy}'s {stakes.opposed} is not beaten", enemy)
    if stakes.injures:
        yield from harm.injure(campaign, who, severity)
    if not (stakes.injures and attempt.left):
        yield from harm.suffer(campaign, who, severity)
    if "dangerous" in stakes.traits:
        yield from harm.injure(campaign, who, severity, "gear mishap")
    if "collateral" in stakes.traits and isinstance(who, Hunter):
        text = f"{who}'s gear endangers bystanders"
        if not worse and attempts.may_press(campaign, attempt):
            text += f", unless {who} presses their luck"
        yield Event(text, who, question=CauseCollateral(who))


def _take_hit(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int) -> Events:
    """The shortfall is the injury, less what the defender's gear resists."""
    stakes = attempt.stakes
    if stakes.attack in disabling.KINDS:
        if attempt.resisted is None:
            attempt.resisted = 0
            yield from disabling.disable(campaign, who, stakes.attack, attempt)
        return
    if attempt.resisted is None:
        attempt.resisted, resisting = resistance(campaign, who, stakes)
        if resisting:
            yield Event(f"{who}'s gear resists {attempt.resisted}", who)
        attempt.counted_down = [each.id for each in resisting if each.grade("uses") > 1]
        for each in resisting:
            yield from gear.use(campaign, each)
    if (injury := stakes.difficulty - attempt.left + worse - attempt.resisted) > 0:
        yield from harm.injure(campaign, who, min(injury, WORST_SEVERITY))


def odds(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms
) -> dict[str, float]:
    pool, stakes = work_out(campaign, who, skill, means, terms)
    resisted, _ = resistance(campaign, who, stakes)
    chances: dict[str, float] = {}
    for successes, chance in sorted(pool.chances().items(), reverse=True):
        left = stakes.left(successes)
        outcome = "success" if stakes.met_by(left) else "failure"
        if stakes.defence and stakes.attack not in disabling.KINDS:
            injury = min(stakes.difficulty - left - resisted, WORST_SEVERITY)
            outcome = f"injury {injury}" if injury > 0 else "unhurt"
        chances[outcome] = chances.get(outcome, 0) + chance
    return chances if stakes.defence else {"success": 0.0, "failure": 0.0} | chances
