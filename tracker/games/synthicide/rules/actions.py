"""What a turn can be spent on, apart from attacks, advantages and powers."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because
from tracker.games.synthicide.rules import fights, movement, reminders, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.records import WILL

ACTIONS = {
    "move": "1 AC: 4 squares",
    "defend": "1 AC: cover +1",
    "stealth": "1 AC",
    "swap": "1 AC: take up another weapon",
    "other": "1 AC: a door, a switch",
    "shake-off": "1 AC: end Overpowered",
    "watch": "hold AC for a trigger; the turn ends",
}


def take(campaign: Campaign, who: Combatant, action: str, detail: str, hold: int | None) -> Events:
    """Take an action. `detail` is a swap's weapon, a watch's trigger, or else a remark."""
    match action:
        case "move":
            yield from movement.move(campaign, who)
        case "swap":
            yield from swap(campaign, who, _weapon_to_draw(campaign, who, detail))
        case "watch":
            yield from keep_watch(campaign, who, detail, hold)
        case "shake-off":
            if not who.overpowered:
                raise Refusal(f"{who} is not Overpowered.")
            who.overpowered = False
            cost = fights.spend(campaign, who, action, 1)
            yield Event(f"{who} shakes off Overpowered{cost}", who)
        case "defend":
            fights.current(campaign)
            cost = fights.spend(campaign, who, action, 1, once=True)
            yield Event(f"{who} defends, with cover {who.cover_now()}{cost}", who)
        case _:
            cost = fights.spend(campaign, who, action, 1, once=True)
            verb = "sneaks" if action == "stealth" else "acts"
            yield Event(f"{who} {verb}{because(detail)}{cost}", who)


def _weapon_to_draw(campaign: Campaign, who: Combatant, typed: str) -> Gear:
    """The weapon that is named, or else the first that is not in hand."""
    arms = who.arms(campaign)
    if typed:
        return arms[names.pick(typed, arms, f"weapon of {who}")]
    if not (spare := [each for each in arms.values() if who.has_stowed(campaign, each)]):
        raise Refusal(f"{who} carries no other weapon.")
    return spare[0]


def ready(campaign: Campaign, who: Combatant, weapon: Gear) -> Events:
    """Take up a weapon if it is carried and not yet in hand."""
    if who.has_stowed(campaign, weapon):
        yield from swap(campaign, who, weapon)


def swap(campaign: Campaign, who: Combatant, weapon: Gear) -> Events:
    held = who.in_hand(campaign)
    free_hand = len(held) < 2 and all(each.one_handed for each in held)
    deft = who.has("deft grip") and weapon.sort == "striking" and free_hand
    action, counters = ("draw", 0) if deft else ("other", 1)
    cost = fights.spend(campaign, who, action, counters, once=not deft)
    kept = [each.name for each in held if deft and weapon.one_handed and each.name != weapon.name]
    who.weapons = [weapon.name, *kept]
    yield Event(f"{who} takes up their {weapon}{cost}", who, weapon)
    yield from reminders.due(who, "ready", who.attacks(campaign)[weapon.name].properties, [weapon])


def keep_watch(campaign: Campaign, who: Combatant, trigger: str, hold: int | None) -> Events:
    """End the turn, holding AC to pay for actions out of turn until their next one."""
    fights.current(campaign)
    hold = hold or max(1, who.ac_left(campaign))
    fights.spend(campaign, who, "watch", hold, once=True)
    who.turn.held = hold
    yield Event(f"{who} keeps watch with {hold} AC{because(trigger)}", who)
    yield from fights.end_turn(campaign, who)


def techless_will(campaign: Campaign, sharper: Sharper, attribute: str) -> Events:
    if not fights.under_way(campaign):
        raise Refusal("Outside battle, Techless Will lasts for one roll. Add --will to the roll.")
    yield from rolls.use_up(campaign, sharper, WILL)
    yield rolls.hold_will(campaign, sharper, attribute)
