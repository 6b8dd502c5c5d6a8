"""The known places and routes as a chart: where the caravan is, its way, and its reach."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.words import printable
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.planning import Reach
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.views.map_layout import Chart, Road, Stop
from tracker.views.listing import GM_MARK, name_cell


def chart(campaign: Campaign, convoy: Convoy | None) -> Chart:
    """Between places, the caravan is a stop of its own that parts its route in two."""
    routes = campaign.all(Route)
    places = dict.fromkeys(end for route in routes for end in (route.start, route.end))
    if convoy is None:
        stops = [Stop(place, _name(campaign, place, None, None)) for place in places]
        return Chart(tuple(stops), tuple(map(_plain, routes)))
    here = convoy.id if convoy.road(campaign) else convoy.at
    stops = [Stop(place, _name(campaign, place, here, convoy.bound)) for place in places]
    if here == convoy.id:
        stops.append(Stop(convoy.id, Label("[caravan]", "accent")))
    return Chart(tuple(stops), tuple(_roads(campaign, convoy, routes)), here)


def _name(campaign: Campaign, place: int, here: int | None, bound: int | None) -> Label:
    text, tone = name_cell(campaign[place], tone="strong" if place == bound else "plain")
    name = " ".join(printable(text).split())
    return Label(f"[{name}]", "accent") if place == here else Label(name, tone)


def _plain(route: Route) -> Road:
    road = Road(route.start, route.end, route.weeks, route.weeks, travelled=bool(route.crossings))
    return road._replace(mark=GM_MARK) if route.hidden else road


def _roads(campaign: Campaign, convoy: Convoy, routes: list[Route]) -> Iterator[Road]:
    ways, reach, leg = convoy.ways(campaign), Reach(campaign, convoy), convoy.road(campaign)
    journey = ways.get(convoy.bound or 0, [])

    def measured(road: Road, route: Route, before: list[Route]) -> Road:
        way = before + [route] * road.weeks
        fed = max(0, reach.along(way) - len(before))
        return road._replace(fed=fed, on_the_way=way == journey[: len(way)])

    for route in routes:
        road = _plain(route)
        if route is leg:
            ahead = route.beyond(convoy.at)
            halves = {ahead: convoy.weeks_to_go(route), route.beyond(ahead): convoy.progress}
            turned = convoy.turns_back(campaign)
            for end, weeks in halves.items():
                half = measured(road._replace(start=convoy.id, end=end, weeks=weeks), route, [])
                on_the_way = bool(journey) and (end == ahead) != turned
                yield half._replace(on_the_way=on_the_way, travelled=end != ahead)
        elif ends := [end for end in (route.start, route.end) if end in ways]:
            near = min(ends, key=lambda end: len(ways[end]))
            yield measured(road._replace(start=near, end=route.beyond(near)), route, ways[near])
        else:
            yield road
