"""What a turn can be spent on, apart from attacks and powers."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, count
from tracker.games.synthicide.rules import fights, reminders, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear
from tracker.games.synthicide.rules.records import WILL
from tracker.games.synthicide.rules.rolls import Check

ACTIONS = {
    "move": "1 AC: 4 squares",
    "defend": "1 AC: cover +1",
    "stealth": "1 AC",
    "swap": "1 AC: take up another weapon",
    "other": "1 AC: a door, a switch",
    "shake-off": "1 AC: end Overpowered",
    "watch": "hold AC for a trigger; the turn ends",
}
ADVANTAGES = {
    "forced-movement": "shift the foe 1 square, or 4 if you go along",
    "overpower": "the foe is Overpowered",
    "attack-bonus": "+2 on your next attack at them this round",
    "adjacent-takedown": "both are Overpowered and lose a turn",
    "ranged-takedown": "the same, but the foe may retreat",
}
ADVANTAGE_COST = 2
MISHAP_MARGIN = 5


def is_scoundrel(who: Combatant) -> bool:
    return isinstance(who, Sharper) and who.aspect == "scoundrel"


def attack_bonus(who: Combatant) -> int:
    """What the Attack Bonus advantage is worth to someone."""
    return 3 if is_scoundrel(who) else 2


def take(campaign: Campaign, who: Combatant, action: str, detail: str, hold: int | None) -> Events:
    """Take an action. `detail` is a swap's weapon, a watch's trigger, or else a remark."""
    match action:
        case "move":
            yield from move(campaign, who)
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


def move(campaign: Campaign, who: Combatant) -> Events:
    retreats = who.turn.takedown == "ranged" and "move" not in who.turn.taken
    campaign.require(retreats or not who.overpowered, "Overpowered", f"{who} cannot move.")
    free = retreats or who.turn.free_moves > 0
    squares = 6 if who.has("runner") and not free else 4
    who.turn.free_moves = max(0, who.turn.free_moves - 1)
    cost = fights.spend(campaign, who, "move", 0 if free else 1)
    yield Event(f"{who} moves up to {squares} squares{cost}", who)


def _weapon_to_draw(campaign: Campaign, who: Combatant, typed: str) -> Gear:
    """The weapon that is named, or else the first that is not in hand."""
    arms = who.arms(campaign)
    if typed:
        return arms[names.pick(typed, arms, f"weapon of {who}")]
    if not (spare := [each for each in arms.values() if not holds(campaign, who, each)]):
        raise Refusal(f"{who} carries no other weapon.")
    return spare[0]


def holds(campaign: Campaign, who: Combatant, weapon: Gear) -> bool:
    return any(held.name == weapon.name for held in who.in_hand(campaign))


def is_stowed(campaign: Campaign, who: Combatant, weapon: Gear) -> bool:
    """Whether a weapon is carried but not held. Fists and an NPC's typed attacks never are."""
    return weapon.name in who.arms(campaign) and not holds(campaign, who, weapon)


def ready(campaign: Campaign, who: Combatant, weapon: Gear) -> Events:
    """Take up a weapon if it is carried and not yet in hand."""
    if is_stowed(campaign, who, weapon):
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
    yield from _end_turn(campaign, who)


def techless_will(campaign: Campaign, sharper: Sharper, attribute: str) -> Events:
    if not fights.under_way(campaign):
        raise Refusal("Outside battle, Techless Will lasts for one roll. Add --will to the roll.")
    yield from rolls.use_up(campaign, sharper, WILL)
    yield rolls.hold_will(campaign, sharper, attribute)


def advantage_check(check: Check, effect: str) -> Check:
    """The check for an effect, with Mega Grip's bonus if that applies."""
    if effect == "adjacent-takedown" and check.who.has("mega grip"):
        check.modifiers["mega grip"] = 2
    return check


def gain_advantage(
    check: Check, foe: Combatant, effect: str, difficulty: int | None, *, along: bool, mishap: bool
) -> Events:
    """Gain Advantage, with a roll only if the GM sets a DIFF. Renewing a takedown costs no AC."""
    campaign, who = check.campaign, check.who
    fights.current(campaign)
    if who is foe:
        raise Refusal(f"{who} needs someone else to gain an advantage on.")
    renews = who.turn.takedown == "holder" and effect.endswith("takedown")
    cost = fights.spend(campaign, who, "advantage", 0 if renews else ADVANTAGE_COST, once=True)
    yield Event(f"{who} goes for {effect.replace('-', ' ')} on {foe}{cost}", who, foe)
    if is_scoundrel(who) and not renews:
        who.turn.free_moves += 1
        yield Event(f"{who} has a free move", who)
    if difficulty is not None:
        yield from rolls.attempt(check, difficulty)
    if difficulty is None or check.total >= difficulty:
        yield from _apply_effect(campaign, who, foe, effect, along)
    elif mishap and difficulty - check.total >= MISHAP_MARGIN:
        yield from _suffer_mishap(who, effect)


def _apply_effect(
    campaign: Campaign, who: Combatant, foe: Combatant, effect: str, along: bool
) -> Events:
    match effect:
        case "forced-movement":
            if along:
                yield from move(campaign, who)
            yield Event(f"{foe} is shifted {count(4 if along else 1, 'square')}", foe)
        case "overpower":
            foe.overpowered = True
            yield Event(f"{foe} is Overpowered", foe)
            yield from reminders.due(who, "overpower", about=[foe])
        case "attack-bonus":
            who.advantage_on = foe.id
            yield Event(f"{who} has {attack_bonus(who):+} on their next attack at {foe}", who, foe)
        case _:
            who.overpowered = foe.overpowered = True
            who.coming.takedown, foe.coming.takedown = "holder", effect.removesuffix("-takedown")
            yield Event(f"{who} and {foe} are Overpowered, and each loses a turn", who, foe)
            yield from _end_turn(campaign, who)


def _suffer_mishap(who: Combatant, effect: str) -> Events:
    if effect == "forced-movement" or effect.endswith("takedown"):
        who.turn.spent += 1
        yield Event(f"Mishap: {who} loses 1 AC", who)
    if effect == "overpower" or effect.endswith("takedown"):
        who.overpowered = True
        yield Event(f"Mishap: {who} is Overpowered", who)


def _end_turn(campaign: Campaign, who: Combatant) -> Events:
    if fights.current(campaign).turn == who.id:
        yield from fights.next_turn(campaign)
