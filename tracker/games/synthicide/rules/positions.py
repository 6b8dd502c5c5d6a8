"""What the grid says of those who stand on it: who is near, and who is on whose side.

Someone hidden helps and hinders nobody, or the players could read their square off a roll.
"""

from tracker.core.campaign import Campaign
from tracker.core.words import count
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.tables import TRAITS
from tracker.rules import grid, scenes
from tracker.rules.grid import BattleGrid
from tracker.rules.sheets import Person
from tracker.rules.squares import Square
from tracker.rules.turns import Fight


def grid_under(campaign: Campaign, *people: Person) -> BattleGrid | None:
    """The running scene's grid, if they all stand on it."""
    board = grid.in_play(campaign)
    return board if board and all(map(board.square_of, people)) else None


def distance(campaign: Campaign, one: Person, other: Person) -> int | None:
    board = grid.in_play(campaign)
    return board.distance(one, other) if board else None


def side(campaign: Campaign, person: Person) -> str | None:
    """An NPC who is neither an enemy of the scene nor in its fight is on no side."""
    scene = scenes.current(campaign)
    if person.id in scene.enemies:
        return "enemies"
    fights = isinstance(scene, Fight) and scene.includes(person)
    return "crew" if fights or person.kind == "character" else None


def are_allies(campaign: Campaign, one: Person, other: Person) -> bool:
    ours = side(campaign, one)
    return ours is not None and ours == side(campaign, other)


def is_down(campaign: Campaign, person: Person) -> bool:
    return isinstance(person, Combatant) and not person.standing(campaign)


def others_standing(
    campaign: Campaign, board: BattleGrid, *but: Person
) -> list[tuple[Person, Square]]:
    """Everyone else who is on their feet and in the open."""
    return [
        (person, at)
        for person, at in board.people(campaign)
        if not (person in but or person.hidden or is_down(campaign, person))
    ]


def check_empty(campaign: Campaign, board: BattleGrid, who: Person, at: Square) -> None:
    downed = [person.id for person, _ in board.people(campaign) if is_down(campaign, person)]
    grid.check_empty(campaign, board, who, at, downed)


def area(trait: str) -> int:
    """How many squares a trait reaches from whoever has it. Walls do not stop it."""
    return int(TRAITS[trait]["area"])


def is_in_area(campaign: Campaign, trait: str, who: Person, other: Person) -> bool:
    """Off the grid, the GM has judged that they are."""
    return (distance(campaign, who, other) or 0) <= area(trait)


def require_in_area(campaign: Campaign, trait: str, who: Person, other: Person) -> None:
    apart = count(distance(campaign, who, other) or 0, "square")
    too_far = f"{other} is {apart} away, and {trait} reaches {area(trait)}."
    campaign.require(is_in_area(campaign, trait, who, other), trait, too_far)


def all_in_area(campaign: Campaign, trait: str, who: Person) -> list[Combatant]:
    """Those on the grid whom someone's trait reaches, the hidden and the downed among them."""
    board = grid_under(campaign, who)
    return [
        person
        for person, _ in (board.people(campaign) if board else ())
        if isinstance(person, Combatant) and person is not who and not person.dead
        if is_in_area(campaign, trait, who, person)
    ]
