"""The cheapest way across the grid, a Move at a time."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.games.synthicide.rules import positions, reactions
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.rules import grid
from tracker.rules.grid import BattleGrid
from tracker.rules.squares import Square


class Route(NamedTuple):
    """Of two routes, the one that sorts first is the better. `squares` begin with the start."""

    moves: int
    guards: int
    rough: int
    length: int
    diagonals: int
    squares: tuple[Square, ...]

    @property
    def end(self) -> Square:
        return self.squares[-1]


class Routes:
    """Allies and the downed can be passed, but a Move does not end on anyone who is standing."""

    def __init__(self, campaign: Campaign, board: BattleGrid, who: Combatant) -> None:
        others = positions.others_standing(campaign, board, who)
        barred = {at for other, at in others if not positions.are_allies(campaign, who, other)}
        self.board, self.start = board, grid.standing(board, who)
        self.taken = {at for _, at in others}
        self.guards = [at for _, at in reactions.guards_against(campaign, board, who)]
        self.steps_from = cache(lambda at: [to for to in board.steps_from(at) if to not in barred])

    def within(self, strides: Iterable[int]) -> Iterator[Route]:
        """The best route to each square that Moves of these lengths reach, the cheapest first."""
        stops = [Route(0, 0, 0, 0, 0, (self.start,))]
        found = {self.start}
        for stride in strides:
            walked = self._one_move(stops, stride)
            stops = [
                each for each in walked if each.end not in found and each.end not in self.taken
            ]
            if not stops:
                return
            found.update(each.end for each in stops)
            yield from stops

    def _one_move(self, stops: list[Route], stride: int) -> Iterable[Route]:
        best = {each.end: each._replace(moves=each.moves + 1) for each in stops}
        latest = list(best.values())
        for _ in range(stride):
            better = {}
            for longer in (self._step(r, to) for r in latest for to in self.steps_from(r.end)):
                if longer.end not in best or longer < best[longer.end]:
                    best[longer.end] = better[longer.end] = longer
            latest = list(better.values())
        return best.values()

    def _step(self, route: Route, to: Square) -> Route:
        at = route.end
        return Route(
            route.moves,
            route.guards + sum(reactions.comes_adjacent(post, at, to) for post in self.guards),
            route.rough + (self.board.ground.get(str(to)) == "rough"),
            route.length + 1,
            route.diagonals + (at.column != to.column and at.row != to.row),
            (*route.squares, to),
        )
