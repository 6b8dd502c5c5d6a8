"""Battles, and what is done in them."""

from collections.abc import Mapping

from tracker.commands.grid import SQUARE
from tracker.core import words
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.synthicide.commands.values import (
    ANYONE,
    ATTRIBUTE,
    DIFFICULTY,
    FIGHTER,
    SHARPER,
    TARGET,
    effort,
    modifier,
    named,
    several,
)
from tracker.games.synthicide.rules import actions, advantages, attacks, fights, movement, rolls
from tracker.games.synthicide.rules.advantages import Advantage
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import BEST_COVER, Combatant
from tracker.games.synthicide.rules.fields import described
from tracker.games.synthicide.rules.modifiers import Attack
from tracker.games.synthicide.rules.rolls import Effort
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Named, Pick, Value, between
from tracker.rules import grid
from tracker.rules.sheets import Npc, Person
from tracker.rules.squares import Square


@change("fight start", "fight start Enforcer", rolls=True)
@text("enemies", several(Npc))
@option("--ambush", Pick(("crew", "enemies"), "side"), "The side that springs an ambush.")
def start(campaign: Campaign, enemies: str, ambush: str | None) -> Events:
    """Roll the turn order for the crew, the scene's enemies and any more that are named.
    Guard stands for Guard 1, Guard 2 and so on.

    Real dice go to the crew, oldest first, and then to the enemies.
    """
    return fights.start(campaign, named(campaign, enemies, Npc), ambush)


@change("fight next", "fight next", title="Next turn", rolls=True)
def next_(campaign: Campaign) -> Events:
    """End this turn and begin the next, with its Action Counters."""
    return fights.next_turn(campaign)


@change("fight join", "fight join Enforcer", rolls=True)
@argument("who", FIGHTER, spaced=True)
@flag("--ally", "An NPC is on the crew's side.")
def join(campaign: Campaign, who: Person, ally: bool) -> Events:
    """Roll a latecomer's place in the turn order."""
    yield from fights.enlist(campaign, [who])
    yield from fights.join(campaign, campaign.get(who.id, Combatant), ally=ally)


@change("fight leave", "fight leave Marcu", title="Leave the fight", rolls=True)
@argument("who", Named(Combatant), spaced=True)
def leave(campaign: Campaign, who: Combatant) -> Events:
    """Take someone out of the turn order."""
    return fights.leave(campaign, who)


@change("fight end", "fight end")
def end(campaign: Campaign) -> Events:
    """End the fight, and all that lasts only as long. The scene goes on."""
    return fights.end(campaign, fights.current(campaign))


@change("grid move", "grid move Marcu d5", title="Move")
@argument("who", ANYONE, spaced=True)
@argument("square", SQUARE)
def move(campaign: Campaign, who: Combatant, square: Square) -> Events:
    """Move by the cheapest way, at 1 AC for each 4 squares. A foe on the way may Guard."""
    return movement.move_to(campaign, grid.chosen(campaign), who, square)


def _weapons(campaign: Campaign, given: Given) -> Choices:
    who = campaign.find(given.get("who", ""), Combatant)
    return {name: described(attack) for name, attack in who.attacks(campaign).items()}


def _enlisted(campaign: Campaign, *people: Person) -> tuple[list[Event], Combatant, Combatant]:
    """Two people as combatants, and the events of giving a sheet to any who lacked one."""
    events = list(fights.enlist(campaign, people))
    who, foe = (campaign.get(each.id, Combatant) for each in people)
    return events, who, foe


def _attack_odds(campaign: Campaign, declared: Attack) -> Mapping[str, float]:
    _, attacker, foe = _enlisted(campaign, declared.who, declared.target)
    return attacks.odds(campaign, declared._replace(who=attacker, target=foe))


@change("attack", "attack Marcu Enforcer --distance 5", odds=_attack_odds)
@argument("who", FIGHTER)
@argument("target", TARGET, spaced=True)
@option(
    "--with weapon", Value(name="weapon", suggest=_weapons), "The weapon, if not the one in hand."
)
@option("--distance", between(1, 1000), "In squares. If not given, the grid's, or else 1.")
@option(
    "--cover",
    between(0, BEST_COVER),
    "The target's cover, if not the grid's or their sheet's. Defend adds to it.",
)
@flag("--flanked", "An ally is beside the target: +1. The grid knows by itself.")
@flag("--unaware", "The target does not see it coming.")
@flag("--resolve", "Spend 1 Resolve: it hits, and the die counts as 10.")
@option("--reaction", Pick(("guard", "counter"), "reaction"), "Free, out of turn, once a round.")
@flag("--twice", "Two attacks as one, by Two-Fisted Fighting or Rapid Assault.")
@option("--other-target", TARGET, "Whom the second of the two is on, if not the same foe.")
@option("--swipe", between(0, 2), "ATT that Brutal Swipe trades for twice the DMG.", default=0)
@modifier
def attack(campaign: Campaign, declared: Attack) -> Events:
    """Attack, with one d10 for both the hit and the damage."""
    events, attacker, foe = _enlisted(campaign, declared.who, declared.target)
    yield from events
    if other := declared.other_target:
        yield from fights.enlist(campaign, [other])
        other = campaign.get(other.id, Combatant)
    yield from attacks.make(
        campaign, declared._replace(who=attacker, target=foe, other_target=other)
    )


def _details(campaign: Campaign, given: Given) -> Choices:
    return _weapons(campaign, given) if given.get("action") == "swap" else {}


@change("action", "action Marcu move", rolls=True)
@argument("who", ANYONE)
@argument("action", Pick(actions.ACTIONS, "action"))
@option(
    "--detail",
    Value(suggest=_details),
    "A swap's weapon, a watch's trigger, or a remark.",
    default="",
)
@option("--hold", between(1, 20), "The AC to keep watch with, if not all that are left.")
def action(
    campaign: Campaign, who: Combatant, action: str, detail: str, hold: int | None
) -> Events:
    """Spend Action Counters on anything but an attack, an advantage or a power."""
    return actions.take(campaign, who, action, words.one_line(detail), hold)


def _advantage_odds(campaign: Campaign, tried: Advantage, effort: Effort) -> Mapping[str, float]:
    if tried.difficulty is None:
        return {"success": 1}
    *_, foe = _enlisted(campaign, tried.who, tried.foe)
    check = advantages.check_for(campaign, tried._replace(foe=foe), effort)
    return rolls.odds(check, tried.difficulty)


@change(
    "advantage", "advantage Marcu Enforcer overpower", title="Gain Advantage", odds=_advantage_odds
)
@argument("who", ANYONE)
@argument("foe", TARGET, spaced=True)
@argument("effect", Pick(advantages.EFFECTS, "effect"))
@option("--difficulty", DIFFICULTY, "The DIFF, if the GM calls for a roll.")
@option("--attribute", ATTRIBUTE, "What is rolled.", default="combat")
@option("--to", SQUARE, "Where forced movement takes the foe, if not straight back.")
@option("--from approach", SQUARE, "Where a Scoundrel's free move takes them first.")
@flag("--along", "Spend a move to go along with forced movement.")
@flag("--no-mishap", "Missing by 5 or more brings no mishap.")
@effort
def advantage(campaign: Campaign, tried: Advantage, effort: Effort) -> Events:
    """Gain Advantage on a foe, for 2 AC."""
    events, _, foe = _enlisted(campaign, tried.who, tried.foe)
    yield from events
    yield from advantages.gain(campaign, tried._replace(foe=foe), effort)


@change("will", "will Marcu speed", title="Techless Will")
@argument("who", SHARPER, spaced=True)
@argument("attribute", ATTRIBUTE)
def will(campaign: Campaign, who: Sharper, attribute: str) -> Events:
    """Use a Skinbag's Techless Will in a fight: +3 to an attribute until their next turn."""
    return actions.techless_will(campaign, who, attribute)
