"""Routes between places, measured in weeks, and the shortest way along them."""

import heapq
from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Choice, Field, Number, Text
from tracker.core.things import Names, Needs
from tracker.rules.caravan import TERRAINS
from tracker.rules.oracles import tables

LONGEST_ROUTE = 52


class TableName(Text):
    """One of the user's tables. Imported ones have no id, so it is kept by name."""

    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else tables.find(campaign, typed).path


class Route(Nameless):
    """A road that runs both ways."""

    kind = "route"
    game = "hakaba"
    noun = "route"
    creation_fields = ("terrain",)
    stepped = "weeks"

    start: Needs = 0
    end: Needs = 0
    weeks: int = 1
    terrain: str = "grassland"
    misfortunes: str = ""
    encounters: str = ""
    crossings: int = 0

    def title(self, campaign: Names) -> str:
        return f"{campaign.name_of(self.start)} – {campaign.name_of(self.end)}"

    def conceal(self) -> None:
        super().conceal()
        self.misfortunes = self.encounters = ""

    def joins(self, place: int | None) -> bool:
        return place in (self.start, self.end)

    def beyond(self, place: int | None) -> int:
        return self.end if place == self.start else self.start

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Number(self, "weeks", 1, LONGEST_ROUTE, firm=True)
        yield Choice(self, "terrain", TERRAINS)
        yield from table_fields(self)
        yield Number(self, "crossings", firm=True)


def table_fields(home: object, group: str = "") -> Iterator[Field]:
    for key in ("misfortunes", "encounters"):
        about = "A table of your own, in place of the general one."
        yield TableName(home, key, about=about, group=group, secret=True)


def routes_from(campaign: Campaign, place: int) -> list[Route]:
    return [route for route in campaign.all(Route) if route.joins(place)]


def check_new(campaign: Campaign, route: Route) -> None:
    if route.start == route.end:
        raise Refusal("A route joins two different places.")
    for other in routes_from(campaign, route.start):
        if other.joins(route.end):
            raise Refusal(f"{other.title(campaign)} is a route already. Set {other.ref} instead.")


def ways_from(campaign: Campaign, start: int) -> dict[int, list[Route]]:
    """The routes of the quickest way to each place that has one. Hidden routes are not used."""
    known = {route.id: route for route in campaign.all(Route) if not route.hidden}
    frontier: list[tuple[int, int, list[int]]] = [(0, start, [])]
    ways: dict[int, list[Route]] = {}
    while frontier:
        weeks, place, taken = heapq.heappop(frontier)
        if place not in ways:
            ways[place] = [known[id_] for id_ in taken]
            for route in (route for route in known.values() if route.joins(place)):
                onward = (weeks + route.weeks, route.beyond(place), [*taken, route.id])
                heapq.heappush(frontier, onward)
    return ways


def way(campaign: Campaign, start: int, end: int) -> list[Route] | None:
    return ways_from(campaign, start).get(end)


def known_way(campaign: Campaign, start: int, end: int) -> list[Route]:
    if (routes := way(campaign, start, end)) is None:
        ends = f"{campaign.name_of(start)} to {campaign.name_of(end)}"
        raise Refusal(f"No route leads from {ends}. `route add` joins two places.")
    return routes


def length(routes: list[Route]) -> int:
    return sum(route.weeks for route in routes)


def by_week(routes: list[Route]) -> list[Route]:
    """The route of each week along a way."""
    return [route for route in routes for _ in range(route.weeks)]
