"""What each good fetches in each place, once someone has found out."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field, Number
from tracker.core.things import Names, Needs
from tracker.core.words import listed
from tracker.games.hakaba.rules import pace, roads, tables
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.rules.world import Place

MOST_IN_A_WEEK = 3


class Market(Nameless):
    kind = "market"
    game = "hakaba"
    noun = "market"
    stepped = "roll"

    place: Needs = 0
    good: str = ""
    roll: int = 10

    @property
    def row(self) -> tables.Entry:
        return tables.row("trade", "market", self.roll)

    @property
    def terms(self) -> str:
        return f"×{self.row['factor'] / 100:g} {self.row.get('note', '')}".strip()

    def title(self, campaign: Names) -> str:
        return f"{self.good} at {campaign.name_of(self.place)}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "roll", 1, 20, firm=True, label="Market roll")
        yield Derived("terms", self.terms)


def at(campaign: Campaign, place: int, good: str = "") -> list[Market]:
    here = (market for market in campaign.all(Market) if market.place == place)
    return [market for market in here if not good or names.fold(market.good) == names.fold(good)]


def roll(campaign: Campaign, place: Place, good: str) -> Events:
    market = next(iter(at(campaign, place.id, good)), None)
    market = market or campaign.add(Market(place=place.id, good=good))
    market.roll = campaign.dice.die(20)
    yield _told(campaign, market)


def _told(campaign: Campaign, market: Market) -> Event:
    return Event(f"The market for {market.title(campaign)}: {market.roll}, {market.terms}", market)


def research(campaign: Campaign, convoy: Convoy, good: str, places: list[Place]) -> Events:
    """A day for this place or a neighbour, or a week for up to three that are linked."""
    if not (here := convoy.place(campaign)):
        raise Refusal(f"{convoy} is {convoy.whereabouts(campaign)}. Research needs a place.")
    places = list({place.id: place for place in places or [here]}.values())
    few = len(places) <= MOST_IN_A_WEEK
    campaign.require(few, "market research", f"A week covers {MOST_IN_A_WEEK} places at most.")
    linked = {here.id}
    for place in places:
        near = {route.beyond(place.id) for route in roads.routes_from(campaign, place.id)}
        far = f"No route joins {place} to {listed(map(campaign.name_of, sorted(linked)), 'or')}."
        campaign.require(linked & {place.id, *near}, "market research", far)
        known = f"The market for {good} at {place} is known."
        campaign.require(not at(campaign, place.id, good), "market research", known)
        linked.add(place.id)
        yield from roll(campaign, place, good)
    yield from pace.delay(convoy, 1 if len(places) == 1 else pace.DAYS_IN_A_WEEK, "research")


def revisit(campaign: Campaign, place: int) -> Events:
    """On arrival, each unsteady market is rolled again on a 1 in 6."""
    for market in at(campaign, place):
        if "reroll" in market.row and tables.one_in_six(campaign):
            market.roll = campaign.dice.die(market.row["reroll"])
            yield _told(campaign, market)
