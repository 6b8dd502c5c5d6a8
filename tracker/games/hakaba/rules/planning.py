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
from tracker.rules.caravan import TERRAINS


class Need(NamedTuple):
    """`runs_out` is the first week of the journey that what is carried does not cover."""

    name: str
    needed: str
    carried: str
    runs_out: int | None

    @property
    def outlook(self) -> str:
        short = f", short in week {self.runs_out}" if self.runs_out else ""
        return f"{self.needed} needed, {self.carried} carried{short}"

    def __str__(self) -> str:
        return f"{self.name.capitalize()}: {self.outlook}"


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
    days = pace.days_lost(campaign, convoy) + (pace.DAYS_IN_A_WEEK if cautious else 0)
    terrains = [route.terrain for _, route in _weeks(campaign, way, convoy.tally, days)]
    by_terrain = {each: convoy.weekly_needs(campaign, each) for each in set(terrains)}
    paid = [0] * weeks_paid(convoy)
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


class Reach:
    """How far the supplies go, at today's pace and with no misfortune."""

    def __init__(self, campaign: Campaign, convoy: Convoy) -> None:
        self.campaign, self.tally = campaign, convoy.tally
        self.days = pace.days_lost(campaign, convoy)
        self.carried = convoy.stocked(campaign, "supplies")
        self.paid = weeks_paid(convoy)
        needs = {terrain: convoy.weekly_needs(campaign, terrain) for terrain in TERRAINS}
        self.eaten = {terrain: need.get("supplies", 0) for terrain, need in needs.items()}

    def along(self, way: list[Route]) -> int:
        """How many weeks of a way the caravan covers before anyone goes short."""
        left = self.carried
        for covered, route in list(_weeks(self.campaign, way, self.tally, self.days))[self.paid :]:
            left -= self.eaten[route.terrain]
            if left < 0:
                return covered
        return len(way)


def weeks_paid(convoy: Convoy) -> int:
    """A week that waits on its misfortune has been eaten and paid for, but not yet travelled."""
    return 1 if convoy.waiting and convoy.waiting.moving else 0


def _weeks(
    campaign: Campaign, way: list[Route], tally: int, days: int
) -> Iterator[tuple[int, Route]]:
    """Each week, those lost to the tally included, with the weeks of ground covered before it."""
    for covered, route in enumerate(way):
        yield covered, route
        tally = max(0, tally + days)
        while tally >= pace.DAYS_IN_A_WEEK:
            tally = pace.after_lost_week(campaign, tally)
            yield covered, route


def _sacks(soaps: int) -> str:
    return f"{bulk.measured(soaps, bulk.SACK)}sk"


def _need(name: str, weekly: list[int], carried: int, show: Callable[[int], str]) -> list[Need]:
    short = (week for week, total in enumerate(accumulate(weekly), 1) if total > carried)
    return [Need(name, show(sum(weekly)), show(carried), next(short, None))] if any(weekly) else []
