"""The battle grid."""

from typing import Literal

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, hidden, option, query, yields_to_names
from tracker.language.transaction import Transaction
from tracker.language.values import Named, Pick, Value, between
from tracker.rules import grid, scenes, squares
from tracker.rules.grid import Ground
from tracker.rules.scenes import Scene
from tracker.rules.sheets import Person
from tracker.rules.squares import Square

GROUNDS = {
    "wall": "bars the way and the view",
    "cover": "bars the way, and shields whoever is behind it",
    "rough": "bad footing",
    "clear": "open floor",
}
SIZE = Value(squares.size, "size", lambda campaign, given: ("12x8", "16x12", "26x26"))
SQUARE = Value(squares.square, "square")
of_scene = option("--scene", Named(Scene), "A prepared scene, and not the running one.")


@yields_to_names
@change("grid add", "grid add 12x8")
@argument("size", SIZE, spaced=True)
@of_scene
@hidden
def add(campaign: Campaign, size: tuple[int, int], scene: Scene | None, hidden: bool) -> Events:
    """Give a scene a battle grid of at most 26 by 26, or give its grid another size.

    Columns are letters, and rows are numbers.
    """
    return grid.add(campaign, scene or scenes.current(campaign), *size, hidden=hidden)


@yields_to_names
@change("grid mark", "grid mark c3,c4,e1-e5 wall", title="Mark the ground")
@argument("where", Value(squares.squares, "squares"), spaced=True)
@argument("what", Pick(GROUNDS, "ground"))
@option("--rating", between(1, grid.MOST_COVER), "How good the cover is.", default=grid.USUAL_COVER)
@of_scene
def mark(
    campaign: Campaign,
    where: list[Square],
    what: Ground | Literal["clear"],
    rating: int,
    scene: Scene | None,
) -> Events:
    """Draw walls, cover or rough ground, or clear them. Two squares with a dash are a block."""
    ground = None if what == "clear" else what
    return grid.mark(campaign, grid.chosen(campaign, scene), where, ground, rating)


@yields_to_names
@change("grid put", "grid put Ilse c4", title="Put on the grid")
@argument("who", Named(Person), spaced=True)
@argument("square", SQUARE)
@of_scene
def put(campaign: Campaign, who: Person, square: Square, scene: Scene | None) -> Events:
    """Place someone on any empty square, at no cost."""
    return grid.put(campaign, grid.chosen(campaign, scene), who, square)


@yields_to_names
@change("grid move", "grid move Ilse d5", title="Move on the grid")
@argument("who", Named(Person), spaced=True)
@argument("square", SQUARE)
def move(campaign: Campaign, who: Person, square: Square) -> Events:
    """Move someone round the walls, by their game's rules if it has any."""
    return grid.move(campaign, grid.chosen(campaign), who, square)


@yields_to_names
@change("grid lift", "grid lift Ilse", title="Take off the grid")
@argument("who", Named(Person), spaced=True)
@of_scene
def lift(campaign: Campaign, who: Person, scene: Scene | None) -> Events:
    """Take someone off the grid."""
    return grid.take_off(grid.chosen(campaign, scene), who)


@yields_to_names
@query("grid distance", "grid distance Ilse Anselm")
@argument("one", Named(Person))
@argument("other", Named(Person), spaced=True)
def distance(transaction: Transaction, one: Person, other: Person) -> str:
    """Print how many squares apart two people stand. A diagonal step counts as one."""
    board = grid.chosen(transaction.campaign)
    return str(grid.standing(board, one).distance(grid.standing(board, other)))
