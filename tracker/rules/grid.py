"""A scene's battle grid: its walls and cover, and who stands where."""

from collections import deque
from collections.abc import Container, Iterator
from typing import Annotated, Literal

import pydantic

from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field
from tracker.core.things import Model, Names, Needs, Thing
from tracker.core.words import count, listed
from tracker.rules import scenes
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.squares import MOST_SQUARES, Square, between, square

Ground = Literal["wall", "cover", "rough"]
USUAL_COVER = 2
MOST_COVER = 4
SquareName = Annotated[str, pydantic.Field(pattern=r"^[a-z]([1-9]|1[0-9]|2[0-6])$")]
Side = Annotated[int, pydantic.Field(ge=1, le=MOST_SQUARES)]


class Token(Model):
    who: int
    at: SquareName


class BattleGrid(Nameless):
    kind = "grid"
    noun = "grid"

    scene: Needs = 0
    columns: Side = 1
    rows: Side = 1
    ground: dict[SquareName, Ground] = {}
    cover: dict[SquareName, int] = {}  # the rating of each cover square
    tokens: list[Token] = []

    def title(self, campaign: Names) -> str:
        return f"the grid of {campaign.name_of(self.scene)}"

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("size", f"{self.columns}x{self.rows}")
        standing = [f"{campaign.name_of(token.who)} {token.at}" for token in self.tokens]
        yield Derived("positions", standing)

    def referred(self) -> Iterator[int]:
        yield from (token.who for token in self.tokens)
        yield from super().referred()

    def forget(self, gone: set[int]) -> bool:
        self.tokens = [token for token in self.tokens if token.who not in gone]
        return super().forget(gone)

    def has(self, at: Square) -> bool:
        return 0 <= at.column < self.columns and 0 <= at.row < self.rows

    def is_obstructed(self, at: Square) -> bool:
        return not self.has(at) or self.ground.get(str(at)) in ("wall", "cover")

    def square_of(self, who: Thing) -> Square | None:
        return next((square(token.at) for token in self.tokens if token.who == who.id), None)

    def people(self, campaign: Campaign) -> list[tuple[Person, Square]]:
        return [(campaign.get(token.who, Person), square(token.at)) for token in self.tokens]

    def stand(self, who: Thing, at: Square) -> None:
        """Change someone's square with no check. They keep their place in the list."""
        if token := next((each for each in self.tokens if each.who == who.id), None):
            token.at = str(at)
        else:
            self.tokens.append(Token(who=who.id, at=str(at)))

    def distance(self, one: Thing, other: Thing) -> int | None:
        """None, unless both stand on it."""
        here, there = self.square_of(one), self.square_of(other)
        return here.distance(there) if here and there else None

    def is_in_sight(self, start: Square, end: Square) -> bool:
        return all(self.ground.get(str(each)) != "wall" for each in between(start, end))

    def cover_against(self, attacker: Square, target: Square) -> int:
        """The best cover that is next to the target and in the line of attack."""
        beside = (each for each in between(attacker, target) if each.distance(target) == 1)
        return max((self.cover.get(str(each), 0) for each in beside), default=0)

    def steps_from(self, at: Square) -> list[Square]:
        """A diagonal step cannot cut the corner of an obstruction."""
        return [
            to
            for to in at.neighbours()
            if not any(
                map(self.is_obstructed, (to, Square(at.column, to.row), Square(to.column, at.row)))
            )
        ]

    def paths(self, start: Square, barred: Container[Square] = ()) -> dict[Square, list[Square]]:
        """A shortest way to each square that can be reached, without its first square."""
        found: dict[Square, list[Square]] = {start: []}
        waiting = deque([start])
        while waiting:
            at = waiting.popleft()
            for to in self.steps_from(at):
                if to not in found and to not in barred:
                    found[to] = [*found[at], to]
                    waiting.append(to)
        return found


def of_scene(campaign: Campaign, scene: Scene | None) -> BattleGrid | None:
    ids = campaign.having("grid", "scene", scene.id) if scene else []
    return campaign.get(ids[0], BattleGrid) if ids else None


def in_play(campaign: Campaign) -> BattleGrid | None:
    """The running scene's grid."""
    return of_scene(campaign, scenes.running(campaign)) if campaign.ids_of("grid") else None


def chosen(campaign: Campaign, scene: Scene | None = None) -> BattleGrid:
    """The grid of a scene, or else of the running one."""
    scene = scene or scenes.current(campaign)
    if grid := of_scene(campaign, scene):
        return grid
    raise Refusal(f"{scene} has no grid. `grid add 12x8` gives it one.")


def add(
    campaign: Campaign, scene: Scene, columns: int, rows: int, *, hidden: bool = False
) -> Events:
    """A scene that has a grid keeps it, at the new size."""
    # That of a hidden scene is revealed along with it.
    new = BattleGrid(scene=scene.id, hidden=hidden and not scene.hidden)
    grid = of_scene(campaign, scene) or campaign.add(new)
    grid.columns, grid.rows = columns, rows
    if off := [person for person, at in grid.people(campaign) if not grid.has(at)]:
        raise Refusal(f"That would leave {listed(off)} off the grid. Move them first.")
    grid.ground = {at: what for at, what in grid.ground.items() if grid.has(square(at))}
    grid.cover = {at: rating for at, rating in grid.cover.items() if at in grid.ground}
    yield Event(f"{scene} has a grid of {columns} by {rows} squares", scene, grid)


def mark(
    campaign: Campaign, grid: BattleGrid, marked: list[Square], what: Ground | None, rating: int
) -> Events:
    """Make some squares walls, cover or rough ground, or with None clear them."""
    for at in marked:
        check_within(grid, at)
        grid.ground.pop(str(at), None)
        grid.cover.pop(str(at), None)
        if what:
            grid.ground[str(at)] = what
        if what == "cover":
            grid.cover[str(at)] = rating
    for person, at in grid.people(campaign):
        if at in marked and grid.is_obstructed(at):
            raise Refusal(f"{person} stands on {at}. Move them first.")
    where = listed(marked) if len(marked) <= 4 else count(len(marked), "square")
    said = f"cover {rating}" if what == "cover" else what or "clear"
    yield Event(f"On the grid, {where}: {said}", grid.scene, grid)


def check_within(grid: BattleGrid, at: Square) -> None:
    if not grid.has(at):
        last = Square(grid.columns - 1, grid.rows - 1)
        raise Refusal(f"{at} is off the grid, which runs from a1 to {last}.")


def check_empty(
    campaign: Campaign, grid: BattleGrid, who: Thing, at: Square, downed: Container[int] = ()
) -> None:
    """Someone who is down can be stood on, in a game that says who is."""
    check_within(grid, at)
    if grid.is_obstructed(at):
        raise Refusal(f"{at} is marked as {grid.ground[str(at)]}. Choose an empty square.")
    for other, theirs in grid.people(campaign):
        if theirs == at and other is not who and other.id not in downed:
            campaign.require(False, "one to a square", f"{other} stands on {at}.")


def standing(grid: BattleGrid, who: Thing) -> Square:
    if at := grid.square_of(who):
        return at
    raise Refusal(f"{who} is not on the grid. `grid put` places them.")


def put(campaign: Campaign, grid: BattleGrid, who: Person, at: Square) -> Events:
    check_empty(campaign, grid, who, at)
    grid.stand(who, at)
    yield Event(f"{who} stands on {at}", who, grid.scene, grid)


def take_off(grid: BattleGrid, who: Person) -> Events:
    standing(grid, who)
    grid.forget({who.id})
    yield Event(f"{who} leaves the grid", who, grid.scene, grid)


def move(campaign: Campaign, grid: BattleGrid, who: Person, to: Square) -> Events:
    """In a game with no rules for it, a move costs nothing and needs only a way round the walls."""
    start = standing(grid, who)
    if to == start:
        raise Refusal(f"{who} is on {to} already.")
    check_empty(campaign, grid, who, to)
    way = grid.paths(start).get(to)
    campaign.require(way, "walls", f"There is no way from {start} to {to}.")
    grid.stand(who, to)
    length = len(way) if way else start.distance(to)
    yield Event(f"{who} moves {count(length, 'square')}, to {to}", who, grid.scene, grid)
