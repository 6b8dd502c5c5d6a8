"""A hit's damage: its dice, the parry, the location and the armour."""

from collections.abc import Sequence

from tracker.core import notation
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.mythic.rules import effects, fights, gear, harm, held, reminders
from tracker.games.mythic.rules.being import Being, is_leg
from tracker.games.mythic.rules.effects import OFFENSIVE
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.harm import Hit
from tracker.games.mythic.rules.questions import RerollDamage
from tracker.games.mythic.rules.roll_records import Blow
from tracker.games.mythic.rules.tables import SIZES


def target_of(campaign: Campaign, attacker: Being) -> Being:
    return campaign.get(attacker.struck or 0, Being)


def strike(
    campaign: Campaign, attacker: Being, chosen: Sequence[str], at: str | None, *, hold: bool
) -> Events:
    """Roll a hit's damage and deal it. If `hold`, stop between for a target who might use Luck."""
    if not (blow := attacker.blow) or attacker.struck is None:
        raise Refusal(f"{attacker} has no hit waiting for its damage. `attack` makes one.")
    target, weapon = target_of(campaign, attacker), gear.weapon_of(campaign, attacker, blow.weapon)
    if blow.damage is None:
        effects.require_earned(campaign, attacker, chosen, blow.roll, blow.effects, OFFENSIVE)
        effects.require_weapon(campaign, chosen, weapon)
        if "choose-location" in chosen and not at:
            raise Refusal("choose-location needs --at, to say which.")
        blow.chosen, blow.at = list(chosen), at and harm.locate(campaign, target, at)
        if not held.deflects(campaign, target, weapon.energy_type):
            yield roll(campaign, attacker, blow)
        if hold and _is_worth_luck(campaign, target, weapon, blow):
            said = f"{target} has {count(target.luck, 'Luck Point')}"
            yield Event(said, target, attacker, question=RerollDamage(target, attacker))
            return
    yield from deal(campaign, attacker, blow)


def _is_worth_luck(campaign: Campaign, target: Being, weapon: Gear, blow: Blow) -> bool:
    """Whether a character who can still spend a point on it could take a Serious Wound."""
    if not target.is_offered_luck or target.id in blow.lucky:
        return False
    damage = past_parry(weapon, blow, blow.damage or 0)
    places = [blow.at] if blow.at and "choose-location" in blow.chosen else target.locations
    hits = (_hit(target, weapon, blow, damage, at) for at in places)
    return any(harm.gets_through(campaign, target, h) >= max(1, target.hp(h.at)) for h in hits)


def roll(campaign: Campaign, attacker: Being, blow: Blow) -> Event:
    """Roll the weapon's dice, then the Damage Modifier's."""
    weapon = gear.weapon_of(campaign, attacker, blow.weapon)
    formula = notation.parse(weapon.damage or gear.FIST)
    throws = [formula.roll(campaign.dice) for _ in range(2 if "impale" in blow.chosen else 1)]
    total, faces = max(throws)
    if formula.pools and not faces and "maximize-damage" in blow.chosen:
        raise Refusal("Maximize Damage needs each face. Give --dice, not --got.")
    sides = [pool.faces[-1] for pool in formula.pools for _ in range(pool.size)]
    gains = sorted((top - face for top, face in zip(sides, faces, strict=False)), reverse=True)
    total += sum(gains[: blow.chosen.count("maximize-damage")])
    modifier = "" if weapon.is_firearm else attacker.damage_modifier(blow.charge_steps)
    if modifier:
        total += notation.parse(modifier).roll(campaign.dice).total
    blow.damage = max(0, divided_up(total, 2) if blow.manner == "long-range" else total)
    adding = f" with {listed(blow.chosen)}" if blow.chosen else ""
    said = f"Damage {formula.text}{modifier}{adding}: {blow.damage}"
    return Event(said, attacker, attacker.struck, weapon)


def deal(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Apply the parry and the wound, then each Special Effect, and last any knockback."""
    attacker.swing, raw, wound = None, blow.damage or 0, 0
    target, weapon = target_of(campaign, attacker), gear.weapon_of(campaign, attacker, blow.weapon)
    target.setbacks = []
    if held.deflects(campaign, target, weapon.energy_type):
        raw = 0
        yield Event(f"{weapon.energy_type.title()} energy is deflected from {target}", target)
    if damage := past_parry(weapon, blow, raw):
        if damage != raw:
            yield Event(f"{target}'s parry stops half", target)
        hit = _hit(target, weapon, blow, damage, _location(campaign, attacker, weapon, blow))
        if "sunder" in blow.chosen and (worn := target.armour.get(hit.at, 0)):
            sundered = min(worn, harm.gets_through(campaign, target, hit))
            target.armour[hit.at], hit = worn - sundered, hit._replace(damage=damage - sundered)
            yield Event(f"{target}'s {hit.at} armour {worn} → {worn - sundered}", target)
        wound = harm.gets_through(campaign, target, hit)
        yield from harm.harm(campaign, target, hit)
        if weapon.range:
            yield from reminders.due(campaign, attacker, "shot")
    elif raw:
        yield Event(f"{target}'s parry stops it all", target)
    yield from effects.after_hit(campaign, attacker, target, blow.chosen, blow.roll, wound)
    yield from effects.after_defence(campaign, target, attacker, blow.theirs, blow.answer)
    yield from effects.knock_back(campaign, target, raw)
    yield from finish(campaign, attacker, blow)


def sizes_larger(weapon: Gear, blow: Blow) -> int:
    """By how many sizes the weapon is larger than what has parried it."""
    return SIZES.index(weapon.size) + blow.charge_steps - SIZES.index(blow.parried_by)


def past_parry(weapon: Gear, blow: Blow, damage: int) -> int:
    if not blow.parried_by or "circumvent-parry" in blow.chosen:
        return damage
    if "enhance-parry" in blow.theirs or (larger := sizes_larger(weapon, blow)) <= 0:
        return 0
    return damage - divided_up(damage, 2) if larger == 1 else damage


def _hit(target: Being, weapon: Gear, blow: Blow, damage: int, at: str) -> Hit:
    armour = 0 if "bypass-armour" in blow.chosen else target.protection(at)
    return Hit(damage, at, armour, weapon.energy_type, blow.roll)


def _location(campaign: Campaign, attacker: Being, weapon: Gear, blow: Blow) -> str:
    target = target_of(campaign, attacker)
    wanted = harm.locate(campaign, target, blow.at) if blow.at else ""
    hit = wanted if "choose-location" in blow.chosen else harm.locate(campaign, target)
    shifts = "marksman" in blow.chosen or (attacker.has_trait("deadshot") and bool(weapon.range))
    return wanted if shifts and wanted and _adjacent(hit, wanted) else hit


def _adjacent(one: str, other: str) -> bool:
    def joins(location: str) -> str:
        return "abdomen" if is_leg(location) else "chest"

    return joins(one) == other or joins(other) == one


def finish(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Pass the turn, once. A miss that Luck turns into a hit has passed it already."""
    if not blow.turn_passed:
        blow.turn_passed = True
        yield from fights.finish_turn(campaign, attacker)
