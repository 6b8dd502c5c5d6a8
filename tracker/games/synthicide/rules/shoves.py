"""Forced Movement on the grid."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import movement, positions, reactions
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.rules import grid
from tracker.rules.grid import BattleGrid
from tracker.rules.squares import Square


class Shove(NamedTuple):
    """The squares that each of the two passes, from the one that they start on."""

    board: BattleGrid
    ours: list[Square]
    theirs: list[Square]


def farthest(along: bool) -> int:
    return movement.STRIDE if along else 1


def plan(
    campaign: Campaign, who: Combatant, foe: Combatant, to: Square | None, *, along: bool
) -> Shove:
    """The foe goes toward `to`, or else straight back, until something is in the way."""
    board, most = grid.chosen(campaign), farthest(along)
    here, there = grid.standing(board, who), grid.standing(board, foe)
    apart = f"{who} must be next to {foe} to go along."
    campaign.require(not along or here.distance(there) <= 1, "forced movement", apart)
    if to == there:
        raise Refusal(f"{foe} is on {to} already.")
    if to:
        positions.check_empty(campaign, board, foe, to)
        too_far = f"{foe} can be shifted {count(most, 'square')}, and {to} is {there.distance(to)}."
        campaign.require(there.distance(to) <= most, "forced movement", too_far)
    across, down = _heading(here, there)
    goal = to or there.moved(across * most, down * most)
    taken = {at for _, at in positions.others_standing(campaign, board, who, foe)}
    shove = Shove(board, [here], [there])
    while shove.theirs[-1] != goal and _step(shove, goal, taken, along):
        pass
    for person, squares in ((who, shove.ours), (foe, shove.theirs)):
        if len(squares) > 1 and squares[-1] not in (here, there):
            positions.check_empty(campaign, board, person, squares[-1])
    return shove


def _heading(start: Square, end: Square) -> tuple[int, int]:
    return max(-1, min(1, end.column - start.column)), max(-1, min(1, end.row - start.row))


def _step(shove: Shove, goal: Square, taken: set[Square], along: bool) -> bool:
    """Add a step if there is room. Whoever goes along keeps abreast, or else falls in behind."""
    here, there = shove.ours[-1], shove.theirs[-1]
    heading = _heading(there, goal)
    theirs = there.moved(*heading)
    if theirs in taken or theirs == here or theirs not in shove.board.steps_from(there):
        return False
    if along:
        free = [at for at in shove.board.steps_from(here) if at not in taken]
        if not (ours := next((at for at in (here.moved(*heading), there) if at in free), None)):
            return False
        shove.ours.append(ours)
    shove.theirs.append(theirs)
    return True


def make(campaign: Campaign, who: Combatant, foe: Combatant, shove: Shove) -> Events:
    board, ours, theirs = shove
    if len(theirs) == 1:
        yield Event(f"{foe} has no room to be shifted", foe)
        return
    board.stand(foe, theirs[-1])
    shifted = count(len(theirs) - 1, "square")
    yield Event(f"{foe} is shifted {shifted}, to {theirs[-1]}", foe, board)
    if along := len(ours) > 1:
        board.stand(who, ours[-1])
        yield Event(f"{who} goes along to {ours[-1]}{movement.pay(campaign, who, 1)}", who, foe)
        yield from reactions.offer_guards(campaign, board, who, ours, foe)
    yield from reactions.offer_guards(campaign, board, foe, theirs, who if along else None)
