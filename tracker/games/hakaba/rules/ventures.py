"""Delegated routes: capital that others carry back and forth."""

from collections import Counter
from collections.abc import Iterator

from tracker.core.calendar import WEEK, Deadline, spelled
from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Field
from tracker.core.things import Names, Needs
from tracker.games.hakaba.rules import roads, settings, tables
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import money
from tracker.rules.money import Money
from tracker.rules.world import Place

PLANS = ("safe", "profitable", "aggressive")
CAPITAL_A_WEEK = 10_000
# There and back, at half the caravan's pace.
TRIPS_A_ROUND = 4
HELD_UP = ("safe", 3)


class Venture(Nameless):
    kind = "venture"
    game = "hakaba"
    noun = "delegated route"

    start: Needs = 0
    end: Needs = 0
    weeks: int = 1
    capital: int = 0
    plan: str = "safe"
    due: int | None = None

    def title(self, campaign: Names) -> str:
        return f"the {campaign.name_of(self.start)} – {campaign.name_of(self.end)} run"

    def back(self, campaign: Campaign) -> bool:
        return (self.due or 0) <= campaign.now

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Money(self, "capital", CASH)
        yield Choice(self, "plan", PLANS)
        yield Deadline(campaign, self, "due")


def delegate(campaign: Campaign, convoy: Convoy, end: Place, capital: int, plan: str) -> Events:
    start = convoy.place(campaign)
    if not start or start is end:
        raise Refusal("A delegated route runs from the place where the caravan stands to another.")
    way = roads.known_way(campaign, start.id, end.id)
    proven = all(route.crossings >= 2 for route in way)
    campaign.require(proven, "delegated routes", f"Nobody has been to {end} and back yet.")
    least = CAPITAL_A_WEEK * roads.length(way)
    campaign.require(capital >= least, "delegated routes", f"It takes at least {CASH.show(least)}.")
    yield from money.pay(campaign, convoy, "its agents", capital)
    venture = Venture(start=start.id, end=end.id, weeks=roads.length(way), capital=capital)
    venture.plan = plan
    yield _send(campaign, campaign.add(venture), venture.weeks * TRIPS_A_ROUND)


def _send(campaign: Campaign, venture: Venture, weeks: int) -> Event:
    venture.due = campaign.now + weeks * WEEK
    told = f"{CASH.show(venture.capital)} is out on {venture.title(campaign)}"
    return Event(f"{told}, due in {spelled(weeks * WEEK)}", venture)


def soonest(campaign: Campaign) -> Venture:
    if not (ventures := campaign.all(Venture)):
        raise Refusal("No route is delegated. `trade delegate` starts one.")
    return min(ventures, key=lambda venture: venture.due or 0)


def collect(
    campaign: Campaign, convoy: Convoy, venture: Venture, bonus: int, close: bool
) -> Events:
    """Gains are paid out and losses come off the capital, which goes out again."""
    title = venture.title(campaign)
    campaign.require(venture.back(campaign), "delegated routes", f"Nobody is back from {title}.")
    roll = max(1, campaign.dice.die(20) + bonus)
    if (venture.plan, roll) == HELD_UP:
        yield Event(f"Returns on {title}: {roll}, held up", venture)
        yield _send(campaign, venture, campaign.dice.die(4) * settings.WEEKS_A_MONTH.of(campaign))
        return
    percent = _percent(venture, roll)
    yield Event(f"Returns on {title}: {roll}, {percent:+}%", venture)
    gained = venture.capital * percent // 100
    venture.capital += min(0, gained)
    if paid := max(0, gained) + (venture.capital if close else 0):
        yield from money.pay(campaign, "its agents", convoy, paid)
    if close or not venture.capital:
        campaign.discard(venture)
        yield Event(f"That ends {title}", venture)
    else:
        yield _send(campaign, venture, venture.weeks * TRIPS_A_ROUND)


def _percent(venture: Venture, roll: int) -> int:
    """A roll past the end of the plan's table reads its last row."""
    returns = tables.table("trade", "plans")[venture.plan]
    return int(returns[min(roll, len(returns)) - 1])


def odds(venture: Venture, bonus: int) -> dict[str, float]:
    def outcome(roll: int) -> str:
        percent = _percent(venture, roll)
        return "gain" if percent > 0 else "loss" if percent else "held up"

    outcomes = Counter(outcome(max(1, face + bonus)) for face in range(1, 21))
    return {name: faces / 20 for name, faces in outcomes.items()}
