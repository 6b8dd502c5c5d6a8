"""A hit's damage: Special Effects, the parry, the location and the armour."""

from collections.abc import Sequence

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules import fights, gear, harm
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.questions import FoilDamage
from tracker.games.mythic.rules.records import Blow
from tracker.games.mythic.rules.tables import SIZES, up

CRITICAL_ONLY = ("maximize-damage", "bypass-armour")


def strike(
    campaign: Campaign, attacker: Being, effects: Sequence[str], at: str | None, *, hold: bool
) -> Events:
    """Roll a hit's damage and deal it. If `hold`, stop between for a target who might use Luck."""
    if not (blow := attacker.blow) or attacker.struck is None:
        raise Refusal(f"{attacker} has no hit waiting for its damage. `attack` makes one.")
    if blow.damage is None:
        _choose(campaign, attacker, blow, effects, at)
        yield roll(campaign, attacker, blow)
        target = campaign.get(attacker.struck, Being)
        if hold and _worth_luck(target, blow):
            question = FoilDamage(target, attacker)
            yield Event(
                f"{target} has {count(target.luck, 'Luck Point')}", target, question=question
            )
            return
    yield from deal(campaign, attacker, blow)


def _choose(
    campaign: Campaign, attacker: Being, blow: Blow, effects: Sequence[str], at: str | None
) -> None:
    earned = f"{attacker} earned {count(blow.effects, 'Special Effect')}."
    campaign.require(len(effects) <= blow.effects, "Special Effects", earned)
    for effect in set(effects) & set(CRITICAL_ONLY):
        critical = blow.roll.level is Level.CRITICAL
        campaign.require(critical, "Special Effects", f"{effect} takes a critical.")
    if "choose-location" in effects and not at:
        raise Refusal("choose-location needs --at, to say which.")
    target = campaign.get(attacker.struck or 0, Being)
    blow.chosen, blow.at = list(effects), at and harm.locate(campaign, target, at)


def _worth_luck(target: Being, blow: Blow) -> bool:
    """Whether a character who can still spend a point on it could take a Serious Wound."""
    weakest = min(target.hp(at) + target.protection(at) for at in target.locations)
    able = target.kind == "character" and target.luck > 0 and target.id not in blow.lucky
    return able and (blow.damage or 0) >= weakest


def roll(campaign: Campaign, attacker: Being, blow: Blow) -> Event:
    """The weapon's dice, then the Damage Modifier's."""
    formula, blow.damage = _rolled(campaign, attacker, blow)
    adding = f" with {listed(blow.chosen)}" if blow.chosen else ""
    return Event(f"Damage {formula}{adding}: {blow.damage}", attacker)


def deal(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """The parry takes its share, and then the location is rolled."""
    attacker.swing, raw = None, blow.damage or 0
    target = campaign.get(attacker.struck or 0, Being)
    weapon = gear.weapon_of(campaign, attacker, blow.weapon)
    if damage := _past_parry(weapon, blow, raw):
        if damage != raw:
            yield Event(f"{target}'s parry stops half", target)
        shifts = "marksman" in blow.chosen or (attacker.able("deadshot") and bool(weapon.range))
        where = _aimed(campaign, target, blow, shifts=shifts)
        yield from _wound(campaign, target, damage, where, blow)
    elif raw:
        yield Event(f"{target}'s parry stops it all", target)
    if (excess := raw - target.total("siz")) > 0:
        yield Event(f"{target} is knocked back {up(excess, 5)} m", target)
    yield from finish(campaign, attacker, blow)


def _rolled(campaign: Campaign, attacker: Being, blow: Blow) -> tuple[str, int]:
    weapon, effects = gear.weapon_of(campaign, attacker, blow.weapon), blow.chosen
    formula = notation.parse(weapon.damage or gear.FIST)
    throws = [formula.roll(campaign.dice) for _ in range(1 + ("impale" in effects))]
    total, faces = max(throws)
    sides = [term.sides for term in formula.terms for _ in range(term.dice)]
    gains = sorted((top - face for top, face in zip(sides, faces, strict=False)), reverse=True)
    total += sum(max(0, gain) for gain in gains[: effects.count("maximize-damage")])
    muscle = not weapon.range or weapon.thrown
    if modifier := attacker.damage_modifier(blow.manner == "charge") if muscle else "":
        total += notation.parse(modifier).roll(campaign.dice).total
    return formula.text + modifier, max(0, up(total, 2) if blow.manner == "long-range" else total)


def _past_parry(weapon: Gear, blow: Blow, damage: int) -> int:
    if not blow.parried_by:
        return damage
    larger = SIZES.index(weapon.size) + (blow.manner == "charge") - SIZES.index(blow.parried_by)
    return 0 if larger <= 0 else damage - up(damage, 2) if larger == 1 else damage


def _aimed(campaign: Campaign, target: Being, blow: Blow, *, shifts: bool) -> str:
    wanted = harm.locate(campaign, target, blow.at) if blow.at else ""
    hit = wanted if "choose-location" in blow.chosen else harm.locate(campaign, target)
    return wanted if shifts and wanted and _adjacent(hit, wanted) else hit


def _adjacent(one: str, other: str) -> bool:
    def joins(location: str) -> str:
        return "abdomen" if location == "tail" or location.endswith("leg") else "chest"

    return joins(one) == other or joins(other) == one


def _wound(campaign: Campaign, target: Being, damage: int, at: str, blow: Blow) -> Events:
    effects = blow.chosen
    armour = 0 if "bypass-armour" in effects else target.protection(at)
    worn = target.armour.get(at, 0)
    if "sunder" in effects and (sundered := min(worn, max(0, damage - armour))):
        target.armour[at], damage = worn - sundered, damage - sundered
        yield Event(f"{target}'s {at} armour {worn} → {target.armour[at]}", target)
    yield from harm.harm(campaign, target, damage, at, armour, blow.roll)
    if damage <= armour or target.dead:
        return
    if "bleed" in effects and not target.droid:
        yield from harm.suffer(target, "bleeding")
    if "stun-location" in effects:
        yield from harm.reel(target, damage - armour)
    if "drop-foe" in effects:
        yield from harm.knock_out(target, up(60, target.healing_rate or 1))


def finish(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """A miss that Luck turns into a hit has cost its turn already."""
    if not blow.turn_passed:
        blow.turn_passed = True
        yield from fights.finish_turn(campaign, attacker)
