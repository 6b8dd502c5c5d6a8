"""Routes, plans and the week."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hakaba.rules import convoy, misfortune, planning, roads, travel
from tracker.games.hakaba.rules.convoy import Week
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.travel import BaSpent
from tracker.language.declarations import (
    Command,
    argument,
    change,
    flag,
    hidden,
    option,
    pairs,
    query,
)
from tracker.language.transaction import Transaction
from tracker.language.values import Choices, Given, Named, Pick, Value, anyone, between
from tracker.rules import editing, new_names
from tracker.rules.caravan import TERRAINS, Carrier
from tracker.rules.editing import Pairs
from tracker.rules.world import Place

ba = option("--ba", between(0, 20), "Ba that the roller spends to raise the roll.", default=0)
reroll = flag("--reroll", "The roller spends 1 ba to roll again.")
ask = flag("--ask", "Stop at a bad roll, so that the roller may spend ba on it.")
cautious = flag("--cautious", "Take twice as long, with a bonus to misfortune.")


@change("route add", 'route add Lowmarket "Far Well" 2 terrain=desert')
@argument("start", anyone(Place))
@argument("end", anyone(Place))
@argument("weeks", between(1, roads.LONGEST_ROUTE), default=None)
@pairs("route", "hakaba")
@flag("--new", "An unknown name is a new place, however like a known one it is.")
@hidden
def route_add(
    campaign: Campaign,
    start: str,
    end: str,
    weeks: int | None,
    pairs: Pairs,
    new: bool,
    hidden: bool,
) -> Events:
    """Join two places by a route of a week, or of more. An unknown name is a new place."""
    ends = []
    for typed in (start, end):
        if not (place := new_names.known(campaign, typed, Place, new=new)):
            yield from editing.create(campaign, place := Place(name=typed, hidden=hidden), {})
        ends.append(place.id)
    route = Route(start=ends[0], end=ends[1], weeks=weeks or 1, hidden=hidden)
    roads.check_new(campaign, route)
    yield from editing.create(campaign, route, pairs)


@change("caravan head", "caravan head Highmarket")
@argument("place", Named(Place), spaced=True)
@option("--from start", Named(Place), "Where it stands, if it is off the map.")
def head(campaign: Campaign, place: Place, start: Place | None) -> Events:
    """Choose the destination. The caravan takes the quickest way that `route add` has laid."""
    own = convoy.active(campaign)
    if start:
        yield from convoy.put(campaign, own, start.id)
    yield from convoy.head(campaign, own, place.id)


@query("caravan plan", "caravan plan Highmarket")
@argument("place", Named(Place), default=None, spaced=True)
@cautious
def plan(transaction: Transaction, place: Place | None, cautious: bool) -> str:
    """Set the weeks, supplies, fuel and wages of a journey against what is carried."""
    campaign = transaction.campaign.copy()
    own = convoy.active(campaign)
    if (end := place.id if place else own.bound) is None:
        raise Refusal(f"{own} is bound for nowhere. Name a place.")
    made = planning.plan(campaign, own, convoy.way_to(campaign, own, end), cautious=cautious)
    room = planning.room(campaign, own)
    return "\n".join([f"To {campaign[end]}: {made.length}", *map(str, made.needs), room])


class Conditions(NamedTuple):
    """The flags that describe a week. Only one on the move can be `cautious`."""

    terrain: str | None
    modifier: int
    cautious: bool = False


def _week(name: str, example: str, about: str, *, moving: bool) -> Command:
    def week(conditions: Conditions) -> Week:
        terrain, modifier, cautious = conditions
        return Week(moving=moving, cautious=cautious, terrain=terrain or "", modifier=modifier)

    def play(
        campaign: Campaign, ba: int, reroll: bool, ask: bool, conditions: Conditions
    ) -> Events:
        return travel.play(
            campaign, convoy.active(campaign), week(conditions), BaSpent(ba, reroll), ask=ask
        )

    def odds(campaign: Campaign, ba: int, reroll: bool, conditions: Conditions) -> dict[str, float]:
        return travel.odds(campaign, convoy.active(campaign), week(conditions), BaSpent(ba, reroll))

    play.__doc__ = about
    terrain = option("--terrain", Pick(list(TERRAINS)), "This week's, if not the route's.")
    modifier = option("--modifier", between(-8, 8), "For preparation: 4, 2, -2 or -4.", default=0)
    declared = ba(reroll(ask(play)))
    declared = terrain(modifier(cautious(declared) if moving else declared))
    return change(name, example, odds=odds)(declared)


travel_ = _week(
    "caravan travel",
    "caravan travel --modifier 2",
    "Travel for a week: supplies, misfortune, an encounter, rest, the tally and arrival.",
    moving=True,
)
stop = _week(
    "caravan stop",
    "caravan stop",
    "Play a week without moving, once each hero has taken an action.",
    moving=False,
)


def _points(campaign: Campaign, given: Given) -> Choices:
    own = convoy.active(campaign := campaign.copy())
    roller = travel.roller_of(campaign, own)
    held = roller.stat("ba") if roller else 0
    return {
        str(points): f"of {roller}'s {held} ba" for points in [*range(1, held + 1), 0] if roller
    }


def _resume_odds(campaign: Campaign, points: int | None, reroll: bool) -> dict[str, float]:
    return travel.resume_odds(campaign, convoy.active(campaign), BaSpent(points or 0, reroll))


@change("caravan resume", "caravan resume 1", odds=_resume_odds)
@argument("points", Value(between(0, 20).read, "n", _points), default=None)
@reroll
@ask
def resume(campaign: Campaign, points: int | None, reroll: bool, ask: bool) -> Events:
    """Finish a week that waits on its misfortune, spending points of ba to raise it, or none."""
    return travel.resume(campaign, convoy.active(campaign), BaSpent(points or 0, reroll), ask=ask)


@change("caravan abandon", 'caravan abandon "Mule 1"')
@argument("animal", Named(Carrier, lambda each: each.sort == "animal"), spaced=True)
def abandon(campaign: Campaign, animal: Carrier) -> Events:
    """Give up the animal that a misfortune made stray, and take its day off the tally."""
    return misfortune.abandon(campaign, convoy.active(campaign), animal)
