"""Places and the roads between them, laid out as lines of text.

The roads that lead out from the caravan are drawn as a tree on its side. A road that closes a loop
ends in the name of a place drawn elsewhere, in parentheses. What is too wide goes on below.
"""

import heapq
from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from rich.cells import cell_len

from tracker.core import words
from tracker.core.cells import Label
from tracker.views.glyphs import Line, clipped, width_of

MOST_PLACES = 24
STROKES = 4
# By whether a road is on the way to the destination, and whether supplies last along it.
_STROKE = {
    (True, True): Label("═", "accent"),
    (True, False): Label("╍", "bad"),
    (False, True): Label("─", "dim"),
    (False, False): Label("╌", "dim"),
}


class Stop(NamedTuple):
    """A place, or the caravan where it stands between two."""

    id: int
    name: Label


class Road(NamedTuple):
    """`start` is the end nearer to the caravan, and supplies last `fed` weeks from there."""

    start: int
    end: int
    weeks: int
    fed: int
    on_the_way: bool = False
    travelled: bool = False
    mark: str = ""

    def beyond(self, stop: int) -> int:
        return self.end if stop == self.start else self.start


class Chart(NamedTuple):
    """`here` is the stop that the caravan is at, if it is on the map."""

    stops: tuple[Stop, ...]
    roads: tuple[Road, ...]
    here: int | None = None


class _Branch(NamedTuple):
    name: Label
    onward: list["_Onward"]

    @property
    def depth(self) -> int:
        return 1 + max((each.end.depth for each in self.onward), default=0)


class _Onward(NamedTuple):
    strokes: Line
    end: _Branch

    def fits(self, room: int) -> bool:
        return width_of([*self.strokes, self.end.name]) <= room


@lru_cache(maxsize=8)
def draw(chart: Chart, width: int, height: int) -> list[Line]:
    """As many places as fit, those on the way first and then the nearest."""
    reached = list(_spread(chart))
    lines: list[Line] = []
    for kept in range(min(len(reached), MOST_PLACES), 0, -1):
        lines = _Layout(chart, dict(reached[:kept]), width).lines()
        if left_out := len(reached) - kept:
            lines.append([Label(f"and {words.count(left_out, 'place')} further off", "dim")])
        if len(lines) <= height:
            break
    return [clipped(line, width) for line in lines[:height]]


def _spread(chart: Chart) -> Iterator[tuple[int, Road | None]]:
    """Each stop with the road that first reaches it. The first of a network has none."""
    seen, order = set(), count()
    for first in sorted(chart.stops, key=lambda stop: stop.id != chart.here):
        frontier: list[tuple[bool, int, int, int, Road | None]] = [(False, 0, 0, first.id, None)]
        while frontier:
            _, weeks, _, stop, by = heapq.heappop(frontier)
            if stop in seen:
                continue
            seen.add(stop)
            yield stop, by
            for road in (road for road in chart.roads if stop in (road.start, road.end)):
                rank = (not road.on_the_way, weeks + road.weeks, next(order))
                heapq.heappush(frontier, (*rank, road.beyond(stop), road))


class _Layout:
    def __init__(self, chart: Chart, reached_by: dict[int, Road | None], width: int) -> None:
        self.width = width
        self.reached_by = reached_by
        self.names = {stop.id: stop.name for stop in chart.stops}
        self.roads = [road for road in chart.roads if {road.start, road.end} <= reached_by.keys()]
        self.tree = set(reached_by.values())

    def lines(self) -> list[Line]:
        """The caravan's network starts as far back along its travels as it can in one piece."""
        firsts = [stop for stop, by in self.reached_by.items() if by is None]
        networks = [min(map(self._from, reversed(self._behind(each))), key=len) for each in firsts]
        return [line for strips in networks for strip in strips for line in strip]

    def _behind(self, stop: int, by: Road | None = None) -> list[int]:
        """The longest run of stops that leads back from one, by roads that it has travelled."""
        runs = [
            self._behind(road.beyond(stop), road)
            for road in self._at(stop)
            if road in self.tree and road != by and road.travelled and not road.on_the_way
        ]
        return [stop, *max(runs, key=len, default=[])]

    def _at(self, stop: int) -> list[Road]:
        return [road for road in self.roads if stop in (road.start, road.end)]

    def _branch(self, stop: int, by: Road | None = None) -> _Branch:
        """The way comes first, then the road back to the caravan, then the longest branch."""
        ranked = []
        for road in self._at(stop):
            end, outward = road.beyond(stop), self.reached_by[stop] != road
            if road in self.tree and road != by:
                branch = self._branch(end, road)
            elif road not in self.tree and stop == road.start:
                branch = _Branch(_again(self.names[end]), [])
            else:
                continue
            rank = (not road.on_the_way, outward, -branch.depth, road not in self.tree)
            ranked.append((rank, _Onward(_strokes(road, outward=stop == road.start), branch)))
        ranked.sort(key=lambda each: each[0])
        return _Branch(self.names[stop], [onward for _, onward in ranked])

    def _from(self, stop: int) -> list[list[Line]]:
        """The strips of a network, each from the left edge. Drawing one may put off more."""
        waiting = [self._branch(stop)]
        return [_draw(strip, self.width, waiting, at_edge=True) for strip in waiting]


def _draw(
    branch: _Branch, room: int, put_off: list[_Branch], *, at_edge: bool = False
) -> list[Line]:
    """The first road goes straight on from the name, and the others hang under it."""
    straight, hanging = branch.onward[:1], branch.onward[1:]
    if not all(each.fits(room - cell_len(branch.name.text) - 1) for each in straight):
        straight, hanging = [], branch.onward
    if not (at_edge or all(each.fits(room - 1) for each in hanging)):
        put_off.append(_Branch(_again(branch.name), hanging))
        hanging = []
    leads = [[branch.name, Label(" ")]] * len(straight)
    leads += [[Label("└" if each is hanging[-1] else "├", "dim")] for each in hanging]
    lines: list[Line] = [] if straight else [[branch.name]]
    for number, (lead, onward) in enumerate(zip(leads, straight + hanging, strict=True), 1):
        margin = width_of(lead + onward.strokes)
        first, *others = _draw(onward.end, room - margin, put_off)
        rail = Label(("│" if number < len(leads) else "").ljust(margin), "dim")
        lines += [[*lead, *onward.strokes, *first], *([rail, *line] for line in others)]
    return lines


def _strokes(road: Road, *, outward: bool) -> Line:
    """`══3w╍╍▶ `: solid as far as the supplies last."""
    solid = STROKES * road.fed // road.weeks
    strokes = [_STROKE[road.on_the_way, number < solid] for number in range(STROKES)]
    strokes = strokes if outward else strokes[::-1]
    weeks = Label(f"{road.weeks}w{road.mark}", "warn" if road.mark else "plain")
    head = Label("▶ " if road.on_the_way else " ", strokes[-1].tone)
    return [*strokes[: STROKES // 2], weeks, *strokes[STROKES // 2 :], head]


def _again(name: Label) -> Label:
    return Label(name.text if name.text.startswith("[") else f"({name.text})", "dim")
