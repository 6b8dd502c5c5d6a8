"""Guard and Counter: who may make a free attack, and when it is offered."""

from collections.abc import Iterator
from itertools import pairwise

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.synthicide.rules import fights, positions
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.questions import MayCounter, MayGuard
from tracker.rules import grid
from tracker.rules.grid import BattleGrid
from tracker.rules.squares import Square, square


def reacts_with(campaign: Campaign, who: Combatant, weapon: Gear, reaction: str) -> bool:
    return reaction in weapon.properties and not who.has_stowed(campaign, weapon)


def is_ready(campaign: Campaign, who: Combatant, reaction: str) -> bool:
    """Whether someone in a fight can still make this round's Guard or Counter attack."""
    if not (fights.under_way(campaign) and who.standing(campaign)) or reaction in who.reactions:
        return False
    return any(reacts_with(campaign, who, w, reaction) for w in who.attacks(campaign).values())


def offer_counter(campaign: Campaign, who: Combatant, foe: Combatant) -> Events:
    if foe.standing(campaign) and is_ready(campaign, who, "counter"):
        who.may_counter = foe.id
        yield Event(f"{who} may counter {foe}", who, foe, question=MayCounter(who, foe))


def on_offer(campaign: Campaign) -> Iterator[tuple[Combatant, str, Combatant]]:
    """The free attacks that can be made now: by whom, which, and on whom."""
    if not (battle := fights.under_way(campaign)):
        return
    for who in battle.combatants(campaign):
        for reaction, id_ in who.openings.items():
            foe = campaign.get(id_, Combatant)
            if is_ready(campaign, who, reaction) and foe.standing(campaign):
                yield who, reaction, foe


def guards_against(
    campaign: Campaign, board: BattleGrid, mover: Combatant
) -> list[tuple[Combatant, Square]]:
    """The foes who would get a Guard attack if someone came next to them."""
    ours = positions.side(campaign, mover)
    return [
        (person, at)
        for person, at in positions.others_standing(campaign, board, mover)
        if ours and not mover.hidden and positions.side(campaign, person) not in (ours, None)
        if isinstance(person, Combatant) and is_ready(campaign, person, "guard")
    ]


def comes_adjacent(guard: Square, start: Square, end: Square) -> bool:
    """A step between two squares beside a guard does not count."""
    return guard.distance(end) == 1 < guard.distance(start)


def offer_guards(
    campaign: Campaign,
    board: BattleGrid,
    mover: Combatant,
    squares: list[Square],
    beside: Combatant | None = None,
) -> Events:
    """Offer a Guard attack to each foe that a move came next to. `squares` include its first.

    `beside` is someone who moved with them.
    """
    mover.trail = []
    for guard, post in guards_against(campaign, board, mover):
        met = (end for start, end in pairwise(squares) if comes_adjacent(post, start, end))
        if guard is not beside and (at := next(met, None)):
            mover.trail.append(str(at))
            guard.may_guard = mover.id
            told = f"{guard} may guard against {mover} on {at}"
            yield Event(told, guard, mover, question=MayGuard(guard, mover))


def met_on(board: BattleGrid, mover: Combatant, other: Combatant) -> Square:
    """Where someone stands for a free attack: beside the other if their last move passed there."""
    post = grid.standing(board, other)
    passed = (at for at in map(square, mover.trail) if at.distance(post) == 1)
    return next(passed, grid.standing(board, mover))
