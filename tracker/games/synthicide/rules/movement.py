"""Moves and what they cost, on the grid or off it, and teleporting."""

from collections.abc import Iterator
from itertools import islice, repeat
from math import ceil

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import fights, positions, reactions, rolls
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.routes import Route, Routes
from tracker.rules import grid
from tracker.rules.grid import BattleGrid
from tracker.rules.squares import Square

STRIDE = 4
RUNNER_STRIDE = 6


def _may_retreat(who: Combatant) -> bool:
    return who.turn.takedown == "ranged" and "move" not in who.turn.taken


def free_moves(who: Combatant) -> int:
    """A Scoundrel's, or the one retreat from a Ranged Takedown."""
    return 1 if _may_retreat(who) else who.turn.free_moves


def strides(who: Combatant) -> Iterator[int]:
    """How far each of someone's next Moves goes. A free one is 4 squares even for a Runner."""
    yield from repeat(STRIDE, free_moves(who))
    yield from repeat(RUNNER_STRIDE if who.has("runner") else STRIDE)


def _is_held(who: Combatant, moves: int) -> bool:
    return who.overpowered and not (_may_retreat(who) and moves == 1)


def takes_turns(campaign: Campaign, who: Combatant) -> bool:
    fight = fights.under_way(campaign)
    return bool(fight and fight.includes(who))


def cost(who: Combatant, moves: int) -> int:
    return max(0, moves - free_moves(who))


def pay(campaign: Campaign, who: Combatant, moves: int) -> str:
    """Pay for some Moves, with the free ones first. Returns a note such as `(2 AC left)`."""
    campaign.require(not _is_held(who, moves), "Overpowered", f"{who} cannot move.")
    price = cost(who, moves)
    who.turn.free_moves = max(0, who.turn.free_moves - moves)
    return fights.spend(campaign, who, "move", price)


def move(campaign: Campaign, who: Combatant) -> Events:
    """One Move, to no square in particular."""
    squares = next(strides(who))
    yield Event(f"{who} moves up to {squares} squares{pay(campaign, who, 1)}", who)


def reach(campaign: Campaign, board: BattleGrid, who: Combatant) -> Iterator[Route]:
    """Where someone in a fight can go with what they have left, or hold."""
    has_turn = fights.current(campaign).turn == who.id
    moves = who.ac_left(campaign) + free_moves(who) if has_turn else who.turn.held
    if not who.standing(campaign) or _is_held(who, 1):
        moves = 0
    return Routes(campaign, board, who).within(islice(strides(who), moves))


def route_to(campaign: Campaign, board: BattleGrid, who: Combatant, to: Square) -> Route:
    """The way of fewest Moves, and among those the one past fewest Guards."""
    start = grid.standing(board, who)
    if to == start:
        raise Refusal(f"{who} is on {to} already.")
    positions.check_empty(campaign, board, who, to)
    routes = Routes(campaign, board, who)
    routes.taken.discard(to)  # it is empty by now, or the GM has ruled that it may be shared
    route = next((each for each in routes.within(strides(who)) if each.end == to), None)
    campaign.require(route, "a clear way", f"Walls, cover or foes bar every way to {to}.")
    if route:
        return route
    # The GM has overruled what bars the way, so it is a straight line.
    length = start.distance(to)
    moves = ceil(length / next(strides(who)))
    return Route(moves, guards=0, rough=0, length=length, diagonals=0, squares=(start, to))


def move_to(campaign: Campaign, board: BattleGrid, who: Combatant, to: Square) -> Events:
    """Take as many Moves as the way needs. They cost nothing to someone outside the turn order."""
    route = route_to(campaign, board, who, to)
    if takes_turns(campaign, who):
        paid = pay(campaign, who, route.moves)
    else:
        rolls.require_standing(campaign, who)
        campaign.require(not who.overpowered, "Overpowered", f"{who} cannot move.")
        paid = ""
    board.stand(who, to)
    yield Event(f"{who} moves {count(route.length, 'square')}, to {to}{paid}", who, board)
    if route.rough:
        yield Event(f"{who} crosses bad footing; the GM may call for a roll", who)
    yield from reactions.offer_guards(campaign, board, who, list(route.squares))


def teleport(campaign: Campaign, who: Combatant, to: Square, most: int, paid: str) -> Events:
    """Go to an empty square, whatever lies between."""
    board = grid.chosen(campaign)
    start = grid.standing(board, who)
    if to == start:
        raise Refusal(f"{who} is on {to} already.")
    positions.check_empty(campaign, board, who, to)
    length = count(start.distance(to), "square")
    too_far = f"{to} is {length} away, and this teleport goes {most}."
    campaign.require(start.distance(to) <= most, "teleport", too_far)
    board.stand(who, to)
    yield Event(f"{who} teleports {length}, to {to}{paid}", who, board)
    yield from reactions.offer_guards(campaign, board, who, [start, to])
