"""What the grid shows of the game's rules: where someone can go, and how a shot stands."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.cells import Label, Tone
from tracker.core.words import count
from tracker.games.synthicide.rules import aim, attacks, modifiers, movement, positions
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.modifiers import Attack
from tracker.games.synthicide.rules.routes import Route
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules.squares import Square
from tracker.views.actions import Action, call, form


def reach(campaign: Campaign, who: Combatant) -> dict[Square, Label] | None:
    """None outside the turn order, where a move is free."""
    board = positions.grid_under(campaign, who)
    if not (board and movement.takes_turns(campaign, who)):
        return None
    return {route.end: _priced(who, route) for route in movement.reach(campaign, board, who)}


def _priced(who: Combatant, route: Route) -> Label:
    cost = movement.cost(who, route.moves)
    words = [count(route.length, "square"), f"{cost} AC" if cost else "free"]
    words += ["draws a Guard attack"] if route.guards else []
    words += ["bad footing"] if route.rough else []
    tone: Tone = "warn" if route.guards else "good" if route.moves == 1 else "dim"
    return Label(", ".join(words), tone)


def teleports(campaign: Campaign, who: Sharper, to: Square) -> Iterator[Action]:
    if who.has("teleport") and positions.grid_under(campaign, who):
        yield form("z", "teleport", call("power", who, "teleport", to=str(to)))


def shot(campaign: Campaign, who: Combatant, target: Combatant) -> str:
    attack, weapon = attacks.aimed(campaign, Attack(who, target))
    if aim.is_blocked(campaign, attack):
        return "out of sight"
    if not weapon.reaches(attack.squares):
        return "out of reach"
    defense = target.number(campaign, f"{weapon.against}-defense")
    cover = modifiers.defense_against(campaign, attack, weapon) - defense
    need = max(1, attacks.die_needed(campaign, attack, weapon))
    words = [f"cover {cover}" if cover else "", "ganging up" if attack.flanked else ""]
    return ", ".join(filter(None, [*words, f"hits on {need}+" if need <= DIE else "cannot hit"]))
