"""An attack, its parry or evasion, its Special Effects and its damage."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.rules import names, notation
from tracker.rules.campaign import Campaign
from tracker.rules.errors import Refusal
from tracker.rules.events import Event, Events
from tracker.rules.games.mythic import checks, d100, fights, gear, skills, wounds
from tracker.rules.games.mythic.being import Being
from tracker.rules.games.mythic.checks import Attempt
from tracker.rules.games.mythic.d100 import FACES, UNANSWERED, Level, Roll
from tracker.rules.games.mythic.gear import Gear
from tracker.rules.games.mythic.records import Blow, lands
from tracker.rules.games.mythic.tables import COMBAT, SIZES, up
from tracker.rules.parts import Offer
from tracker.rules.words import count, listed

DEFENCES = ("parry", "evade", "none")
MANNERS = {
    "plain": "standard",
    "charge": "hard",
    "burst": "hard",
    "two-pistols": "hard",
    "full-auto": "formidable",
    "long-range": "standard",
}
EFFECTS: dict[str, str] = COMBAT["effects"]
CRITICAL_ONLY = ("maximize-damage", "bypass-armour")


class Exchange(NamedTuple):
    """An attack as declared, before any die is rolled."""

    attack: Attempt
    weapon: Gear
    manner: str
    target: Being
    defence: Attempt | None
    parry_size: str

    @property
    def answered_by(self) -> str:
        return (self.parry_size or "evade") if self.defence else ""


def weapon_of(campaign: Campaign, being: Being, typed: str | None) -> Gear:
    arms = gear.arms(campaign, being)
    if not typed:
        return next(iter(arms.values()))
    if names.matches(typed, arms):
        return arms[names.pick(typed, arms, "weapon")]
    return gear.lookup(campaign, names.proper(typed))


def _style(being: Being, weapon: Gear) -> str:
    """Unarmed for a natural weapon, and otherwise their best Combat Style."""
    if weapon.name in gear.natural(being):
        return "unarmed"
    values = being.skills()
    styles = [skill for skill in values if skills.root(skill) == "combat-style"]
    styles += ["force-combat-style"] * ("force-combat-style" in being.held.keys() & values)
    return max(styles, key=values.__getitem__)


def declare(
    campaign: Campaign,
    attacker: Being,
    target: Being,
    weapon: Gear,
    *,
    skill: str | None,
    grade: str,
    augment: str | None,
    manner: str,
    defence: str | None,
    parry_size: str | None,
) -> Exchange:
    """Unless told otherwise, a target who can parry does."""
    if attacker is target:
        raise Refusal(f"{attacker} needs someone else to attack.")
    grade = d100.stacked(grade, [MANNERS[manner]], 0)
    aim = (1 + attacker.able("deadshot")) * (attacker.aiming and bool(weapon.range))
    attack = checks.attempt(
        campaign, attacker, skill or _style(attacker, weapon), grade, augment, -aim
    )
    can_parry = not weapon.range or weapon.thrown or target.intensity("force-combat-style")
    ready = fights.reactions(campaign, target) and not (target.helpless or target.frenzy)
    defence = defence or ("parry" if parry_size or (can_parry and ready) else "none")
    if defence == "none":
        return Exchange(attack, weapon, manner, target, None, "")
    size, answer = "", "evade"
    if defence == "parry":
        campaign.require(can_parry or parry_size, "parrying", f"{target} cannot parry a shot.")
        guard = next(each for each in gear.arms(campaign, target).values() if not each.range)
        size, answer = parry_size or guard.size, _style(target, guard)
    attack, defending = checks.matched(attack, checks.reaction(campaign, target, answer))
    return Exchange(attack, weapon, manner, target, defending, size)


def odds(exchange: Exchange) -> dict[str, float]:
    pairs = [(Roll(exchange.attack.target, face), UNANSWERED) for face in FACES]
    if exchange.defence:
        pairs = checks.every_pair(exchange.attack, exchange.defence)

    def outcome(attack: Roll, answer: Roll) -> str:
        if not lands(attack, answer, exchange.answered_by):
            return "miss"
        return "parried" if exchange.parry_size and answer.succeeded else "hit"

    shown = ["hit", *["parried"] * bool(exchange.parry_size), "miss"]
    return d100.chances((outcome(*pair) for pair in pairs), shown)


def attack(campaign: Campaign, exchange: Exchange) -> Events:
    """Roll both sides. A hit is left on the attacker as a blow, for `strike` to finish."""
    tried, weapon, manner, target, defence, parry_size = exchange
    attacker = tried.being
    if not weapon.damage:
        raise Refusal(f"{weapon} has no damage yet. Give --damage once, and the campaign keeps it.")
    turns = count(attacker.reeling, "more turn")
    reeling = attacker.reeling and fights.fight_of(campaign, attacker)
    campaign.require(not reeling, "Serious Wounds", f"{attacker} cannot attack for {turns}.")
    campaign.require(not attacker.blow, "a hit deals damage", f"`strike {attacker}` comes first.")
    fights.spend(campaign, attacker)
    attacker.aiming, attacker.swing = False, None
    rolled, answer = checks.cast(campaign, tried), UNANSWERED
    checks.remember(campaign, rolled)
    grade = f", {tried.grade}" * (tried.grade != "standard")
    yield Event(f"{attacker} attacks {target} with {weapon}{grade}: {rolled}")
    if defence:
        fights.spend(campaign, target, reacting=True)
        answer = checks.cast(campaign, defence)
        yield Event(f"{target} {'parries' if parry_size else 'evades'}: {answer}")
        if not (parry_size or target.able("enhanced-balance")):
            yield from wounds.suffer(target, "prone")
    attacker.struck = target.id
    attacker.swing = Blow(
        weapon=weapon.name, manner=manner, roll=rolled, answer=answer, defence=exchange.answered_by
    )
    yield from _earnings(attacker, target, attacker.swing)


def _earnings(attacker: Being, target: Being, blow: Blow) -> Events:
    for side, earned in ((attacker, blow.effects), (target, blow.answer.effects_over(blow.roll))):
        if earned:
            yield Event(f"{side} earns {count(earned, 'Special Effect')}")


def reconsider(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Settle an attack anew, once Luck has changed one of its dice."""
    yield from _earnings(attacker, campaign.get(attacker.struck or 0, Being), blow)
    if blow.lands:
        yield _hit(attacker, blow)
    else:
        yield Event(f"{attacker} misses")
        yield from _finish(campaign, attacker, blow)


def _hit(attacker: Being, blow: Blow) -> Event:
    label = "Choose Special Effects and roll damage" if blow.effects else "Roll damage"
    offer = Offer("", label, ["strike", attacker.ref, "--hold"], form=True)
    return Event(f"{attacker} hits", offer=offer)


def _finish(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """A miss that Luck turns into a hit has cost its turn already."""
    if not blow.turn_passed:
        blow.turn_passed = True
        yield from fights.finish_turn(campaign, attacker)


def follow_up(
    campaign: Campaign, attacker: Being, effects: Sequence[str], at: str | None, *, hold: bool
) -> Events:
    """Finish an attack with as many of the effects as it earned, or wait for them to be chosen."""
    blow = attacker.swing
    assert blow
    if not blow.lands:
        yield from _finish(campaign, attacker, blow)
    elif hold and blow.effects and not effects:
        yield _hit(attacker, blow)
    else:
        critical = blow.roll.level is Level.CRITICAL
        usable = [each for each in effects if critical or each not in CRITICAL_ONLY]
        yield from strike(campaign, attacker, usable[: blow.effects], at, hold=hold)


def strike(
    campaign: Campaign, attacker: Being, effects: Sequence[str], at: str | None, *, hold: bool
) -> Events:
    """Roll a hit's damage and deal it. If `hold`, stop between for a target who might use Luck."""
    if not (blow := attacker.blow) or attacker.struck is None:
        raise Refusal(f"{attacker} has no hit waiting for its damage. `attack` makes one.")
    if blow.damage is None:
        _choose(campaign, attacker, blow, effects, at)
        yield roll_damage(campaign, attacker, blow)
        target = campaign.get(attacker.struck, Being)
        if hold and _worth_luck(target, blow):
            spend, decline = ["luck", target.ref, "foe"], ["strike", attacker.ref]
            offer = Offer("", "Spend one to have it rerolled", spend, otherwise=decline)
            yield Event(f"{target} has {count(target.luck, 'Luck Point')}", offer=offer)
            return
    yield from deal_damage(campaign, attacker, blow)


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
    blow.chosen, blow.at = list(effects), at and wounds.locate(campaign, target, at)


def _worth_luck(target: Being, blow: Blow) -> bool:
    """Whether a character who can still spend a point on it could take a Serious Wound."""
    weakest = min(target.hp(at) + target.protection(at) for at in target.locations)
    able = target.kind == "character" and target.luck > 0 and target.id not in blow.lucky
    return able and (blow.damage or 0) >= weakest


def roll_damage(campaign: Campaign, attacker: Being, blow: Blow) -> Event:
    """The weapon's dice, then the Damage Modifier's."""
    formula, blow.damage = _damage(campaign, attacker, blow)
    adding = f" with {listed(blow.chosen)}" * bool(blow.chosen)
    return Event(f"Damage {formula}{adding}: {blow.damage}", attacker)


def deal_damage(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """The parry takes its share, and then the location is rolled."""
    attacker.swing, raw = None, blow.damage or 0
    target = campaign.get(attacker.struck or 0, Being)
    weapon = weapon_of(campaign, attacker, blow.weapon)
    if damage := _past_parry(weapon, blow, raw):
        if damage != raw:
            yield Event(f"{target}'s parry stops half")
        shifts = "marksman" in blow.chosen or (attacker.able("deadshot") and bool(weapon.range))
        where = _aimed(campaign, target, blow, shifts=shifts)
        yield from _wound(campaign, target, damage, where, blow)
    elif raw:
        yield Event(f"{target}'s parry stops it all")
    if (excess := raw - target.total("siz")) > 0:
        yield Event(f"{target} is knocked back {up(excess, 5)} m")
    yield from _finish(campaign, attacker, blow)


def _damage(campaign: Campaign, attacker: Being, blow: Blow) -> tuple[str, int]:
    weapon, effects = weapon_of(campaign, attacker, blow.weapon), blow.chosen
    formula = notation.parse(weapon.damage or gear.FIST)
    throws = [formula.roll(campaign.dice) for _ in range(1 + ("impale" in effects))]
    total, faces = max(throws)
    sides = [term.sides for term in formula.terms for _ in range(term.dice)]
    gains = sorted((top - face for top, face in zip(sides, faces, strict=False)), reverse=True)
    total += sum(max(0, gain) for gain in gains[: effects.count("maximize-damage")])
    muscle = not weapon.range or weapon.thrown
    if modifier := attacker.damage_modifier(blow.manner == "charge") * muscle:
        total += notation.parse(modifier).roll(campaign.dice).total
    return formula.text + modifier, max(0, up(total, 2) if blow.manner == "long-range" else total)


def _past_parry(weapon: Gear, blow: Blow, damage: int) -> int:
    if not blow.parried_by:
        return damage
    larger = SIZES.index(weapon.size) + (blow.manner == "charge") - SIZES.index(blow.parried_by)
    return 0 if larger <= 0 else damage - up(damage, 2) if larger == 1 else damage


def _aimed(campaign: Campaign, target: Being, blow: Blow, *, shifts: bool) -> str:
    wanted = wounds.locate(campaign, target, blow.at) if blow.at else ""
    hit = wanted if "choose-location" in blow.chosen else wounds.locate(campaign, target)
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
        yield Event(f"{target}'s {at} armour {worn} → {target.armour[at]}")
    yield from wounds.harm(campaign, target, damage, at, armour, blow.roll)
    if damage <= armour or target.dead:
        return
    if "bleed" in effects and not target.droid:
        yield from wounds.suffer(target, "bleeding")
    if "stun-location" in effects:
        yield from wounds.reel(target, damage - armour)
    if "drop-foe" in effects:
        yield from wounds.knock_out(target, up(60, target.healing_rate or 1))
