"""A journey worked out beforehand: what it takes, and the week in which something runs out."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.words import count, listed
from tracker.games.hakaba.rules import pace
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import bulk


class Need(NamedTuple):
    """`runs_out` is the first week of the journey that what is carried does not cover."""

    name: str
    needed: str
    carried: str
    runs_out: int | None

    def __str__(self) -> str:
        short = f", short in week {self.runs_out}" if self.runs_out else ""
        return f"{self.name.capitalize()}: {self.needed} needed, {self.carried} carried{short}"


class Plan(NamedTuple):
    weeks: int
    lost: int
    needs: list[Need]

    @property
    def length(self) -> str:
        weeks = count(self.weeks, "week")
        return f"{weeks}, {self.lost} of them lost" if self.lost else weeks


def plan(campaign: Campaign, convoy: Convoy, way: list[Route], *, cautious: bool = False) -> Plan:
    """At today's pace and with no misfortune. `way` has a route for each week."""
    terrains = list(_terrains(campaign, convoy, way, cautious))
    by_terrain = {each: convoy.weekly_needs(campaign, each) for each in set(terrains)}
    # A week that waits on its misfortune has been eaten and paid for, but not yet travelled.
    paid = [0] if convoy.waiting and convoy.waiting.moving else []
    unpaid, needs = terrains[len(paid) :], []
    for name in ("supplies", "fuel"):
        weekly = paid + [by_terrain[terrain].get(name, 0) for terrain in unpaid]
        needs += _need(name, weekly, convoy.stocked(campaign, name), _sacks)
    wages = paid + [convoy.wages(campaign)] * len(unpaid)
    needs += _need("wages", wages, max(0, convoy.money - convoy.arrears), CASH.show)
    return Plan(len(terrains), len(terrains) - len(way), needs)


def ahead(campaign: Campaign, convoy: Convoy) -> Plan | None:
    """The rest of the journey that it is on."""
    way = convoy.weeks_to(campaign, convoy.bound)
    return plan(campaign, convoy, way) if way else None


def room(campaign: Campaign, convoy: Convoy) -> str:
    """A line on the caravan's spare capacity, naming any overloaded carrier."""
    spare = convoy.capacity(campaign) - convoy.load(campaign)
    strained = [each for each in convoy.carriers(campaign) if each.room(campaign) < 0]
    told = f"Room: {_sacks(abs(spare))} {'to spare' if spare >= 0 else 'too little'}"
    return f"{told}; the overload on {listed(strained)} is tested each week" if strained else told


def _terrains(
    campaign: Campaign, convoy: Convoy, way: list[Route], cautious: bool
) -> Iterator[str]:
    """The terrain of each week, those lost to the tally included."""
    tally, days = convoy.tally, pace.days_a_week(campaign, convoy) + pace.WEEK * cautious
    for route in way:
        yield route.terrain
        tally = max(0, tally + days)
        while tally >= pace.WEEK:
            tally = pace.after_lost_week(campaign, tally)
            yield route.terrain


def _sacks(soaps: int) -> str:
    return f"{bulk.measured(soaps, bulk.SACK)}sk"


def _need(name: str, weekly: list[int], carried: int, show: Callable[[int], str]) -> list[Need]:
    short = (week for week, total in enumerate(accumulate(weekly), 1) if total > carried)
    return [Need(name, show(sum(weekly)), show(carried), next(short, None))] if any(weekly) else []
