"""Chases: legs won and lost on the hunters' pooled successes."""

from collections.abc import Iterator
from itertools import takewhile

from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import Derived, Field, Number, Reference
from tracker.core.things import Link, Links, Names
from tracker.core.words import count
from tracker.games.hunt.rules import attempts, harm, hunts, reminders, rolls, scenes
from tracker.games.hunt.rules.attempts import Attempt
from tracker.games.hunt.rules.characters import Hunter, active_hunters, standing_hunters
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.pools import Means
from tracker.games.hunt.rules.questions import LoseLeg, MakeAmbush
from tracker.games.hunt.rules.skills import Skilled
from tracker.games.hunt.rules.stakes import Terms
from tracker.games.hunt.rules.tables import MILDEST_SEVERITY

USUAL_BASE = 2
USUAL_LEGS = 3
MOST_LEGS = 25


class Chase(Nameless):
    """The running chase. A treadmill has `wins` and `losses`, and no fixed length."""

    kind = "chase"
    game = "hunt"
    noun = "chase"
    stepped = "pooled"
    knock_ons = ("pooled", "taken_part")

    legs: list[int] = [1]
    difficulty: int = 1
    results: list[bool] = []
    pooled: int = 0
    taken_part: Links = []
    dropped: Links = []
    fleeing: bool = False
    hunt: Link = None
    wins: int = 0
    losses: int = 0
    in_a_row: bool = False

    @property
    def in_play(self) -> bool:
        return True

    @property
    def leg(self) -> int:
        return len(self.results) + 1

    @property
    def level(self) -> bool:
        """Whether it has run its length with as many legs won as lost."""
        return not self.wins and self.leg > len(self.legs)

    def tally(self, won: bool) -> int:
        """The legs won or lost: in all, or in the latest run if they must be in a row."""
        if not self.in_a_row:
            return self.results.count(won)
        return len(list(takewhile(lambda result: result == won, reversed(self.results))))

    def verdict(self) -> bool | None:
        """Whether the hunters have won, once that is decided."""
        won, lost = self.tally(True), self.tally(False)
        if self.wins:
            decided = won >= self.wins or lost >= self.losses
            return won >= self.wins if decided else None
        decided = self.leg > len(self.legs) and won != lost
        return won > lost if decided else None

    def title(self, campaign: Names) -> str:
        return "the chase"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "difficulty", 1, firm=True)
        yield Number(self, "pooled", firm=True)
        yield Derived("leg", self.leg)
        yield Derived("legs", ",".join(map(str, self.legs)))
        yield Derived("won", self.results.count(True))
        yield Derived("lost", self.results.count(False))
        yield Reference(campaign, self, "hunt", Hunt)


def running(campaign: Campaign) -> Chase | None:
    return next(iter(campaign.all(Chase)), None)


def current(campaign: Campaign) -> Chase:
    if chase := running(campaign):
        return chase
    raise Refusal("There is no chase. `chase start` starts one.")


def suggested(campaign: Campaign, base: int, legs: int) -> list[int]:
    return [max(1, base * len(active_hunters(campaign)) - legs)] * legs


def start(campaign: Campaign, chase: Chase) -> Events:
    if running(campaign):
        raise Refusal("A chase is under way. `chase end` settles it.")
    chase.wins, chase.losses = chase.wins or chase.losses, chase.losses or chase.wins
    if chase.in_a_row and not chase.wins:
        raise Refusal("--in-a-row goes with --wins and --losses.")
    chase.difficulty = chase.legs[0]
    campaign.add(chase)
    who = "The hunters flee" if chase.fleeing else "A chase begins"
    if chase.hunt is not None:
        hunt = campaign.get(chase.hunt, Hunt)
        yield from hunts.take_up(campaign, hunt)
        who += f" {'from' if chase.fleeing else 'after'} {hunt.wanted}"
    yield Event(
        f"{who}: {_length(chase)}, the first at Difficulty {chase.difficulty}", chase, chase.hunt
    )
    yield from reminders.for_chase(campaign)


def _length(chase: Chase) -> str:
    if not chase.wins:
        return count(len(chase.legs), "leg")
    goal = f"first to {chase.wins} won or {chase.losses} lost"
    return f"{goal} in a row" if chase.in_a_row else goal


def scene_quarry(campaign: Campaign) -> Hunt | None:
    """The running scene's quarry, unless chasing it would reveal its hunt or reopen it."""
    scene = scenes.running(campaign)
    hunt = campaign.get(scene.hunt, Hunt) if scene and scene.hunt else None
    return hunt if hunt and not hunt.hidden and hunt.state != "done" else None


def terms(campaign: Campaign, threshold: int) -> Terms:
    """What one roll would have to reach to win the leg."""
    chase = current(campaign)
    return Terms(difficulty=max(1, chase.difficulty - chase.pooled), threshold=threshold)


def run(
    campaign: Campaign, who: Skilled, skill: str, means: Means, threshold: int, *, alone: bool
) -> Events:
    """Add a roll to the leg. One who runs `alone` has a prong, which is a leg of its own."""
    chase = current(campaign)
    if chase.taken_part and not waiting(campaign, chase):
        raise Refusal(f"Everyone has run leg {chase.leg}. `chase leg` settles it.")
    for each in (who, *means.assists):
        campaign.require(each.id not in chase.dropped, "chases", f"{each} has dropped out.")
        again = f"{each} has rolled or assisted on this leg."
        campaign.require(each.id not in chase.taken_part, "chases", again)
    does = f"runs leg {chase.leg} with {skill}"
    asked = Terms(threshold=threshold, severity=MILDEST_SEVERITY)
    attempt, events = rolls.make(campaign, who, skill, means, asked, does)
    yield from events
    if not attempt.left:
        yield from rolls.fail(campaign, who, attempt)
    if alone:
        yield from scenes.lower(campaign, attempt.left)
        yield from settle_leg(campaign, attempt.left, who)
        return
    chase.taken_part += [who.id, *(each.id for each in means.assists)]
    needed = chase.difficulty - chase.pooled
    yield from pool(campaign, attempt.left)
    if needed > 0:
        attempt.purpose, attempt.subject, attempt.stakes.difficulty = "chase", chase.id, needed
    yield from _after_roll(campaign, who, attempt)


def _after_roll(campaign: Campaign, who: Skilled, attempt: Attempt) -> Events:
    """Settle the leg once everyone has run it, unless the last roller could still win it."""
    chase = current(campaign)
    if waiting(campaign, chase):
        attempts.keep(campaign, attempt)
    elif chase.pooled < chase.difficulty and attempts.may_press(campaign, attempt):
        attempts.keep(campaign, attempt)
        text = f"The leg is lost unless {who} presses their luck"
        yield Event(text, chase, who, question=LoseLeg())
    else:
        yield from settle_leg(campaign, None)
        # A roll that the leg did not need may still be pressed, to be rid of its consequence.
        if not attempt.purpose:
            attempts.keep(campaign, attempt)


def record_leg(campaign: Campaign, successes: int | None, alone: Hunter | None) -> Events:
    """Settle a leg by the GM's count of successes, or by those pooled so far."""
    if alone and successes == 0:
        yield from harm.suffer(campaign, alone, MILDEST_SEVERITY)
    yield from settle_leg(campaign, successes, alone)


def pool(campaign: Campaign, successes: int) -> Events:
    chase = current(campaign)
    chase.pooled += successes
    yield Event(f"Pooled: {chase.pooled} of {chase.difficulty}", chase)
    yield from scenes.recount(campaign, successes)


def waiting(campaign: Campaign, chase: Chase) -> list[Hunter]:
    """Those who have yet to roll or assist on this leg."""
    done = chase.taken_part + chase.dropped
    return [each for each in standing_hunters(campaign) if each.id not in done]


def settle_leg(campaign: Campaign, successes: int | None, alone: Skilled | None = None) -> Events:
    """A failed leg's shortfall is added to the next, and no successes at all lose the chase."""
    chase = current(campaign)
    if successes is None and not (chase.taken_part or chase.pooled):
        raise Refusal("Nobody has rolled for this leg. `chase roll` does, or give the successes.")
    successes = chase.pooled if successes is None else successes
    attempts.forget(campaign)
    shortfall = max(0, chase.difficulty - successes)
    result = f"{count(successes, 'success', 'successes')} against {chase.difficulty}"
    yield Event(f"Leg {chase.leg} is {'lost' if shortfall else 'won'}: {result}", chase)
    chase.results.append(not shortfall)
    if not alone:
        chase.pooled, chase.taken_part = 0, []
    elif not successes:
        chase.dropped.append(alone.id)
        yield Event(f"{alone} drops out of the chase", alone)
    if not successes and not (alone and (chase.taken_part or waiting(campaign, chase))):
        yield from end(campaign, won=False)
        if not chase.fleeing:
            yield Event("The trail is lost at once", question=MakeAmbush())
    elif (won := chase.verdict()) is not None:
        yield from end(campaign, won=won)
    else:
        yield from _next_leg(chase, shortfall)


def _next_leg(chase: Chase, shortfall: int) -> Events:
    legs = chase.legs
    usual = legs[-1] if chase.level else legs[len(chase.results) % len(legs)]
    chase.difficulty = usual + shortfall
    if chase.level:
        yield Event("The chase is level: run one more leg, or settle it with `chase end`", chase)
    yield Event(f"Leg {chase.leg} is Difficulty {chase.difficulty}", chase)


def end(campaign: Campaign, *, won: bool) -> Events:
    chase = current(campaign)
    campaign.remove(chase)
    hunt = None if chase.hunt is None else campaign.get(chase.hunt, Hunt)
    if chase.fleeing:
        yield Event(f"The hunters {'get away' if won else 'are caught'}", chase, fact=Milestone())
    elif won:
        yield Event(
            f"The hunters catch {hunt.wanted if hunt else 'the quarry'}",
            chase,
            hunt,
            fact=Milestone(),
        )
    elif hunt and not hunt.finished:
        yield from hunts.escape(campaign, hunt)
    else:
        yield Event("The quarry escapes", chase, fact=Milestone())
