"""Special Effects: which may be taken, and those that follow a hit or a defence."""

from collections.abc import Sequence
from typing import Any

from tracker.core import names
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import reminders, rolls, setbacks, status
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level, Roll
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.tables import COMBAT

Effects = dict[str, dict[str, Any]]
OFFENSIVE: Effects = COMBAT["effects"]
DEFENSIVE: Effects = COMBAT["their-effects"]
RULE = "Special Effects"


def named(typed: str, among: Effects) -> str:
    """The effect that is meant. One that the tracker does not run keeps its typed name."""
    found = names.matches(typed, among)
    return names.pick(typed, found, "Special Effect") if found else names.proper(typed)


def allows(roll: Roll, effect: str, among: Effects) -> bool:
    return roll.level is Level.CRITICAL or not among.get(effect, {}).get("critical")


def as_far_as_earned(wanted: Sequence[str], roll: Roll, earned: int, among: Effects) -> list[str]:
    return [each for each in wanted if allows(roll, each, among)][:earned]


def require_earned(
    campaign: Campaign, being: Being, chosen: Sequence[str], roll: Roll, earned: int, among: Effects
) -> None:
    too_many = f"{being} earned {count(earned, 'Special Effect')}."
    campaign.require(len(chosen) <= earned, RULE, too_many)
    for effect in chosen:
        campaign.require(allows(roll, effect, among), RULE, f"{effect} takes a critical.")


def require_weapon(campaign: Campaign, chosen: Sequence[str], weapon: Gear) -> None:
    if "drop-foe" in chosen:
        campaign.require(weapon.is_firearm, RULE, "drop-foe takes a firearm's shot.")


def after_hit(
    campaign: Campaign,
    attacker: Being,
    target: Being,
    chosen: Sequence[str],
    roll: Roll,
    wound: int,
) -> Events:
    """Each effect in the order chosen. `wound` is the damage that got through."""
    for effect in dict.fromkeys(chosen):
        if effect not in OFFENSIVE:
            yield from _left_to_the_gm(attacker, effect, OFFENSIVE)
        elif effect == "trip":
            yield from _trip(campaign, target, roll)
        elif wound and not target.dead and (cost := _wounding(target, effect, wound)):
            tried = rolls.reaction(campaign, target, "endurance")
            yield from setbacks.resist(campaign, tried, effect, roll, cost)
    if wound and "stun-location" in chosen:
        yield from reminders.due(campaign, attacker, "stun")


def _wounding(target: Being, effect: str, wound: int) -> Events | None:
    """What an effect does to someone who loses the Endurance roll, if it calls for one."""
    if effect == "bleed" and not target.droid:
        return status.suffer(target, "bleeding")
    if effect == "stun-location":
        return status.reel(target, wound)
    return _drop(target) if effect == "drop-foe" else None


def _drop(target: Being) -> Events:
    minutes = divided_up(60, target.healing_rate or 1)
    yield from status.knock_out(target, minutes)
    # Luck on the wound's own Endurance roll must not wake them.
    if earlier := target.last and target.last.ordeal:
        earlier.out = max(earlier.out, minutes)


def after_defence(
    campaign: Campaign, defender: Being, attacker: Being, chosen: Sequence[str], roll: Roll
) -> Events:
    for effect in dict.fromkeys(chosen):
        if effect not in DEFENSIVE:
            yield from _left_to_the_gm(defender, effect, DEFENSIVE)
            continue
        yield Event(f"{defender} takes {effect} against {attacker}", defender, attacker)
        if effect == "trip":
            yield from _trip(campaign, attacker, roll)
        elif effect == "arise":
            yield from status.stand_up(defender)


def _trip(campaign: Campaign, being: Being, roll: Roll) -> Events:
    if not being.dead:
        tried = rolls.best(campaign, being, dict.fromkeys(("brawn", "evade", "acrobatics"), 0))
        yield from setbacks.resist(campaign, tried, "trip", roll, status.suffer(being, "prone"))


def _left_to_the_gm(being: Being, effect: str, among: Effects) -> Events:
    guess = names.near_miss(effect, among, 0.75)
    words = f"which is not run, though {guess} is" if guess else "a Special Effect to apply by hand"
    return reminders.remind(being, "effect", {effect: {"when": "effect", "reminder": words}})


def knock_back(campaign: Campaign, being: Being, damage: int) -> Events:
    """Damage above SIZ, before parry and armour, moves them and may knock them over."""
    if (excess := damage - being.total("siz")) <= 0:
        return
    yield Event(f"{being} is knocked back {divided_up(excess, 5)} m", being)
    if being.dead:
        return
    if being.unconscious:
        yield from status.suffer(being, "prone")
        return
    tried = rolls.best(campaign, being, {"athletics": 0, "acrobatics": -1})
    rolled = rolls.roll_die(campaign, tried)
    yield rolls.roll_event(tried, rolled)
    if not rolled.succeeded:
        yield from setbacks.suffer(tried, "knockback", rolled, None, status.suffer(being, "prone"))
