"""What the grid says of an attack: its distance, sight, cover and ganging up."""

from tracker.core.campaign import Campaign
from tracker.games.synthicide.rules import positions, reactions
from tracker.games.synthicide.rules.modifiers import Attack
from tracker.rules import grid
from tracker.rules.grid import BattleGrid
from tracker.rules.squares import Square


def squares_of(board: BattleGrid, attack: Attack) -> tuple[Square, Square]:
    """The attacker's and the target's. A free attack may be made in passing."""
    who, target = attack.who, attack.target
    here, there = grid.standing(board, who), grid.standing(board, target)
    if not attack.reaction:
        return here, there
    met = reactions.met_on(board, target, who)
    return (here, met) if here.distance(met) == 1 else (reactions.met_on(board, who, target), there)


def is_blocked(campaign: Campaign, attack: Attack) -> bool:
    board = positions.grid_under(campaign, attack.who, attack.target)
    return bool(board and not board.is_in_sight(*squares_of(board, attack)))


def measured(campaign: Campaign, attack: Attack) -> Attack:
    """An attack with what was not declared read off the grid, if both stand on it."""
    who, target = attack.who, attack.target
    if not (board := positions.grid_under(campaign, who, target)):
        return attack
    here, there = squares_of(board, attack)
    cover = max(target.cover, board.cover_against(here, there))
    ganging_up = any(
        at.distance(there) <= 1 and positions.are_allies(campaign, who, other)
        for other, at in positions.others_standing(campaign, board, who, target)
    )
    return attack._replace(
        distance=attack.distance or here.distance(there),
        cover=cover if attack.cover is None else attack.cover,
        flanked=attack.flanked or ganging_up,
    )
