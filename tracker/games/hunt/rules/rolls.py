"""Making a roll and applying what comes of it."""

from typing import Annotated, TypeVar

from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.editable import Nameless
from tracker.core.events import Event, Events
from tracker.core.things import Link, Names, Needs, Thing
from tracker.core.words import count
from tracker.games.hunt.rules import gear, harm, obstacles, pools, scenes
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.obstacles import Enemy, Obstacle
from tracker.games.hunt.rules.pools import Means, Pool
from tracker.games.hunt.rules.questions import CauseCollateral
from tracker.games.hunt.rules.settings import PRESS_LUCK
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.games.hunt.rules.stakes import Stakes, Terms, shielding, weigh
from tracker.games.hunt.rules.tables import MENTAL, WORST_SEVERITY
from tracker.rules import rolls
from tracker.rules import scenes as any_scene
from tracker.rules.rolls import last_roll
from tracker.rules.sheets import Person

T = TypeVar("T", bound=Thing)


class Attempt(Nameless):
    """A roll. The campaign keeps the last one only if it failed, so that luck can be pressed."""

    kind = "attempt"
    game = "hunt"
    noun = "failed roll"

    who: Needs
    target: Link = None
    pool: Pool
    stakes: Stakes
    faces: list[int] = []
    # What it was for, if it was no ordinary task, and the thing concerned.
    purpose: str = ""
    subject: Annotated[int | None, "needs"] = None
    tier: str = ""
    # The ids from this one up to the attempt's own are of the things that it caused.
    first_caused: int = 0
    # What the defender's gear resisted, once it has been counted down for that.
    resisted: int | None = None

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return True

    @property
    def left(self) -> int:
        return self.stakes.left(self.pool.successes(self.faces))

    @property
    def succeeded(self) -> bool:
        return self.stakes.met_by(self.left)

    def caused(self, thing: Thing) -> bool:
        return self.first_caused <= thing.id < self.id

    def concerns(self, campaign: Campaign, model: type[T]) -> T:
        assert self.subject is not None
        return campaign.get(self.subject, model)

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.who)}'s failed roll"


def keep(campaign: Campaign, attempt: Attempt) -> None:
    """Call this once all that comes of the roll has been applied."""
    if not attempt.succeeded:
        campaign.add(attempt)


def failed(campaign: Campaign) -> Attempt | None:
    return next(iter(campaign.all(Attempt)), None)


def may_press(campaign: Campaign, attempt: Attempt) -> bool:
    who = campaign[attempt.who]
    able = isinstance(who, Motivated) and who.md > 0 and attempt.pool.has_room
    return able and bool(PRESS_LUCK.of(campaign))


def forget(campaign: Campaign) -> None:
    for attempt in campaign.all(Attempt):
        campaign.discard(attempt)


def tell(campaign: Campaign, attempt: Attempt, does: str = "") -> Event:
    pool, stakes, left = attempt.pool, attempt.stakes, attempt.left
    successes = pool.successes(attempt.faces)
    outcome = "success" if attempt.succeeded else "failure"
    rolls.remember(campaign, attempt.faces, total=successes, outcome=outcome, successes=left)
    against = f" against {campaign.name_of(attempt.target)}" if attempt.target else ""
    does = does or f"{'defends with' if stakes.defence else 'rolls'} {pool.skill}{against}"
    result = count(successes, "success", "successes")
    result += f", less Threshold {stakes.threshold}" if stakes.threshold else ""
    result += f" times {stakes.multiplier}" if stakes.multiplier > 1 else ""
    result += f" leaves {left}" if stakes.threshold or stakes.multiplier > 1 else ""
    if stakes.difficulty:
        result += f" against {'Severity' if stakes.defence else 'Difficulty'} {stakes.difficulty}"
        result += f", a {outcome}"
    how = ", ".join([pool.rank, *pool.remarks])

    who = campaign.name_of(attempt.who)
    return Event(
        f"{who} {does} ({how}): {spaced(attempt.faces)} gives {result}",
        attempt.target,
        attempt.who,
        attempt.target,
        fact=last_roll(campaign, f"{who} {does}"),
    )


def make(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms, does: str = ""
) -> tuple[Attempt, list[Event]]:
    """Roll and pay for it. What the result means is left to the caller."""
    pool, stakes = weigh(campaign, who, skill, means, terms)
    forget(campaign)
    attempt = Attempt(who=who.id, pool=pool, stakes=stakes, faces=campaign.dice.pool(pool.size))
    attempt.target = terms.against.id if terms.against else None
    told = tell(campaign, attempt, does)
    told.about += means.assists
    events = [told, *pools.pay(campaign, who, pool, means, attempt.faces)]
    attempt.first_caused = campaign.next_id
    return attempt, events


def roll(campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms) -> Events:
    attempt, events = make(campaign, who, skill, means, terms)
    yield from events
    if not attempt.stakes.reaction:
        yield from _take_turn(campaign, who, skill)
    yield from progress(campaign, attempt, attempt.left)
    if not attempt.succeeded:
        yield from fail(campaign, who, attempt)
    keep(campaign, attempt)


def _take_turn(campaign: Campaign, who: Skilled, skill: str) -> Events:
    """Once a scene is played in rounds, a roll is that round's action. Thinking is free."""
    scene = scenes.running(campaign)
    free = not (scene and scene.round) or (scene.phase == "think" and skill in MENTAL)
    if isinstance(who, Person) and not free:
        yield from any_scene.act(campaign, who)


def progress(campaign: Campaign, attempt: Attempt, successes: int) -> Events:
    """Successes wear down what was rolled against, and the scene, unless they are a reaction."""
    stakes, spare = attempt.stakes, 0
    if stakes.reaction or not successes:
        return
    target = campaign[attempt.target] if attempt.target else None
    if isinstance(target, Enemy) and {"stun", "emp"} & set(stakes.traits):
        yield from _disable(campaign, target, "stun" if "stun" in stakes.traits else "emp")
    elif isinstance(target, Obstacle) and target.difficulty:
        spare = successes - target.figures(attempt.pool.skill)[0]
        yield from obstacles.wear(target, successes, attempt.pool.skill)
    elif stakes.difficulty:
        spare = attempt.left - stakes.difficulty
    if spare > 0 and (scene := scenes.running(campaign)):
        scene.spare += spare
    yield from scenes.lower(campaign, successes)


def _disable(campaign: Campaign, victim: Skilled | Enemy, attack: str) -> Events:
    """Stun and EMP do no injury: one costs a turn, and the other switches off powered gear."""
    if attack == "stun":
        scene = any_scene.running(campaign)
        if scene and isinstance(victim, Person) and victim.id not in scene.acted:
            scene.acted.append(victim.id)
        yield Event(f"{victim} is stunned, and loses a turn", victim)
        return
    yield Event(f"{victim} is hit by an EMP", victim)
    yield from gear.switch_off(campaign, victim)
    if isinstance(victim, Enemy) and victim.shields:
        yield Event(f"{victim} shields {victim.shields} → 0", victim)
        victim.shields = 0


def fail(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int = 0) -> Events:
    """`worse` is what pressing your luck adds to the Severity."""
    stakes = attempt.stakes
    severity = min(stakes.severity + worse, WORST_SEVERITY)
    if stakes.defence:
        yield from _take_hit(campaign, who, attempt, worse if attempt.left else 0)
        if attempt.left:
            return
    if stakes.injures:
        yield from harm.injure(campaign, who, severity)
    if not (stakes.injures and attempt.left):
        yield from harm.suffer(campaign, who, severity)
    if "dangerous" in stakes.traits:
        yield from harm.injure(campaign, who, severity, "gear mishap")
    if "collateral" in stakes.traits and isinstance(who, Hunter):
        yield Event(f"{who}'s gear endangers bystanders", who, question=CauseCollateral(who))


def _take_hit(campaign: Campaign, who: Skilled, attempt: Attempt, worse: int) -> Events:
    """The shortfall is the injury, less what the defender's gear resists."""
    stakes = attempt.stakes
    if stakes.attack in ("stun", "emp"):
        yield from _disable(campaign, who, stakes.attack)
        return
    if attempt.resisted is None:
        attempt.resisted, resisting = shielding(campaign, who, stakes)
        if resisting:
            yield Event(f"{who}'s gear resists {attempt.resisted}", who)
        for each in resisting:
            yield from gear.use(campaign, each)
    if (injury := stakes.difficulty - attempt.left + worse - attempt.resisted) > 0:
        yield from harm.injure(campaign, who, min(injury, WORST_SEVERITY))


def odds(
    campaign: Campaign, who: Skilled, skill: str, means: Means, terms: Terms
) -> dict[str, float]:
    pool, stakes = weigh(campaign, who, skill, means, terms)
    resisted = shielding(campaign, who, stakes)[0]
    chances: dict[str, float] = {}
    for successes, chance in sorted(pool.chances().items(), reverse=True):
        left = stakes.left(successes)
        outcome = "success" if stakes.met_by(left) else "failure"
        if stakes.defence and stakes.attack not in ("stun", "emp"):
            injury = min(stakes.difficulty - left - resisted, WORST_SEVERITY)
            outcome = f"injury {injury}" if injury > 0 else "unhurt"
        chances[outcome] = chances.get(outcome, 0) + chance
    return chances if stakes.defence else {"success": 0.0, "failure": 0.0} | chances
