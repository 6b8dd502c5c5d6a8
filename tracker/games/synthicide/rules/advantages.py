"""Gain Advantage: its five effects and their mishaps."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import fights, movement, positions, reminders, rolls, shoves
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check, Effort
from tracker.games.synthicide.rules.shoves import Shove
from tracker.rules import grid
from tracker.rules.squares import Square

EFFECTS = {
    "forced-movement": "shift the foe 1 square, or 4 if you go along",
    "overpower": "the foe is Overpowered",
    "attack-bonus": "+2 on your next attack at them this round",
    "adjacent-takedown": "both are Overpowered and lose a turn",
    "ranged-takedown": "the same, but the foe may retreat",
}
COST = 2
MISHAP_MARGIN = 5


class Advantage(NamedTuple):
    """A try at gaining Advantage. With no `difficulty` it needs no roll.

    `to` is where the foe is forced, and `approach` where a Scoundrel's free move first takes them.
    """

    who: Combatant
    foe: Combatant
    effect: str
    difficulty: int | None = None
    attribute: str = "combat"
    along: bool = False
    no_mishap: bool = False
    to: Square | None = None
    approach: Square | None = None


def is_scoundrel(who: Combatant) -> bool:
    return isinstance(who, Sharper) and who.aspect == "scoundrel"


def attack_bonus(who: Combatant) -> int:
    """What the Attack Bonus advantage is worth to someone."""
    return 3 if is_scoundrel(who) else 2


def check_for(campaign: Campaign, tried: Advantage, effort: Effort) -> Check:
    check = Check(campaign, tried.who, tried.attribute, effort, tried.foe)
    if tried.effect == "adjacent-takedown" and tried.who.has("mega grip"):
        check.modifiers["mega grip"] = 2
    return check


def gain(campaign: Campaign, tried: Advantage, effort: Effort) -> Events:
    """Gain Advantage, with a roll only if the GM sets a DIFF. Renewing a takedown costs no AC."""
    who, foe, effect, difficulty = tried.who, tried.foe, tried.effect, tried.difficulty
    fights.current(campaign)
    if who is foe:
        raise Refusal(f"{who} needs someone else to gain an advantage on.")
    renews = who.turn.takedown == "holder" and effect.endswith("takedown")
    free_move = is_scoundrel(who) and not renews
    if free_move:
        who.turn.free_moves += 1
    cost = fights.spend(campaign, who, "advantage", 0 if renews else COST, once=True)
    if tried.approach:
        yield from _approach(campaign, who, tried.approach)
    check, shove = check_for(campaign, tried, effort), _on_the_grid(campaign, tried)
    yield Event(f"{who} goes for {effect.replace('-', ' ')} on {foe}{cost}", who, foe)
    if free_move and not tried.approach:
        yield Event(f"{who} has a free move", who)
    if difficulty is not None:
        yield from rolls.attempt(check, difficulty)
    if difficulty is None or check.total >= difficulty:
        yield from shoves.make(campaign, who, foe, shove) if shove else _apply(campaign, tried)
    elif not tried.no_mishap and difficulty - check.total >= MISHAP_MARGIN:
        yield from _suffer_mishap(who, effect)


def _approach(campaign: Campaign, who: Combatant, to: Square) -> Events:
    if not is_scoundrel(who):
        raise Refusal(f"Only a Scoundrel has a free move. Move {who} with `grid move` first.")
    return movement.move_to(campaign, grid.chosen(campaign), who, to)


def _on_the_grid(campaign: Campaign, tried: Advantage) -> Shove | None:
    """Refuse what their squares do not allow, and plan any Forced Movement."""
    who, foe = tried.who, tried.foe
    apart = positions.distance(campaign, who, foe)
    if tried.effect == "adjacent-takedown" and apart:
        campaign.require(apart == 1, "takedown", f"{foe} is {apart} squares away, not adjacent.")
    if tried.effect != "forced-movement":
        if tried.to:
            raise Refusal("Only forced movement takes --to.")
        return None
    on_grid = tried.to or apart is not None
    return shoves.plan(campaign, who, foe, tried.to, along=tried.along) if on_grid else None


def _apply(campaign: Campaign, tried: Advantage) -> Events:
    who, foe = tried.who, tried.foe
    match tried.effect:
        case "forced-movement":
            if tried.along:
                yield from movement.move(campaign, who)
            yield Event(f"{foe} is shifted {count(shoves.farthest(tried.along), 'square')}", foe)
        case "overpower":
            foe.overpowered = True
            yield Event(f"{foe} is Overpowered", foe)
            yield from reminders.due(who, "overpower", about=[foe])
        case "attack-bonus":
            who.advantage_on = foe.id
            yield Event(f"{who} has {attack_bonus(who):+} on their next attack at {foe}", who, foe)
        case takedown:
            who.overpowered = foe.overpowered = True
            who.coming.takedown, foe.coming.takedown = "holder", takedown.removesuffix("-takedown")
            yield Event(f"{who} and {foe} are Overpowered, and each loses a turn", who, foe)
            yield from fights.end_turn(campaign, who)


def _suffer_mishap(who: Combatant, effect: str) -> Events:
    if effect == "forced-movement" or effect.endswith("takedown"):
        who.turn.spent += 1
        yield Event(f"Mishap: {who} loses 1 AC", who)
    if effect == "overpower" or effect.endswith("takedown"):
        who.overpowered = True
        yield Event(f"Mishap: {who} is Overpowered", who)
