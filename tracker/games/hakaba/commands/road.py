"""Routes, the destination, and the plan of a journey."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import cautious
from tracker.games.hakaba.rules import convoy, planning, roads
from tracker.games.hakaba.rules.roads import Route
from tracker.language.declarations import argument, change, flag, hidden, option, pairs, query
from tracker.language.transaction import Transaction
from tracker.language.values import Named, anyone, between
from tracker.rules import editing, new_names
from tracker.rules.editing import Pairs
from tracker.rules.world import Place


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


@change("caravan head", "caravan head Highmarket", title="Set out")
@argument("place", Named(Place), spaced=True)
@option("--from start", Named(Place), "Where it stands, if it is off the map.")
def head(campaign: Campaign, place: Place, start: Place | None) -> Events:
    """Choose the destination. The caravan takes the quickest way along the known routes."""
    own = convoy.active(campaign)
    if start:
        yield from convoy.put(campaign, own, start.id)
    yield from convoy.head(campaign, own, place.id)


@query("caravan plan", "caravan plan Highmarket", title="Plan a journey")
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
