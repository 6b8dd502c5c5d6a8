"""An attack, its parry or evasion, and the Special Effects that they earn."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import d100, damage, fights, gear, harm, rolls, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import FACES, UNANSWERED, Level, Roll
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.questions import RollDamage
from tracker.games.mythic.rules.records import Blow, lands
from tracker.games.mythic.rules.rolls import Attempt
from tracker.games.mythic.rules.tables import COMBAT
from tracker.rules.rolls import last_roll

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


def _style(being: Being, weapon: Gear) -> str:
    """Unarmed for a natural weapon, and otherwise their best Combat Style."""
    if weapon.name in gear.natural(being):
        return "unarmed"
    values = being.skills()
    styles = [skill for skill in values if skills.root(skill) == "combat-style"]
    styles += ["force-combat-style"] if "force-combat-style" in being.held.keys() & values else []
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
    attack = rolls.attempt(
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
    attack, defending = rolls.matched(attack, rolls.reaction(campaign, target, answer))
    return Exchange(attack, weapon, manner, target, defending, size)


def odds(exchange: Exchange) -> dict[str, float]:
    pairs = [(Roll(exchange.attack.target, face), UNANSWERED) for face in FACES]
    if exchange.defence:
        pairs = rolls.every_pair(exchange.attack, exchange.defence)

    def outcome(attack: Roll, answer: Roll) -> str:
        if not lands(attack, answer, exchange.answered_by):
            return "miss"
        return "parried" if exchange.parry_size and answer.succeeded else "hit"

    shown = ["hit", *(["parried"] if exchange.parry_size else []), "miss"]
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
    rolled, answer = rolls.cast(campaign, tried), UNANSWERED
    rolls.remember(campaign, rolled)
    grade = f", {tried.grade}" if tried.grade != "standard" else ""
    yield Event(
        f"{attacker} attacks {target} with {weapon}{grade}: {rolled}",
        attacker,
        target,
        weapon,
        fact=last_roll(campaign, f"{attacker} attacks {target}"),
    )
    if defence:
        fights.spend(campaign, target, reacting=True)
        answer = rolls.cast(campaign, defence)
        yield Event(f"{target} {'parries' if parry_size else 'evades'}: {answer}", target)
        if not (parry_size or target.able("enhanced-balance")):
            yield from harm.suffer(target, "prone")
    attacker.struck = target.id
    attacker.swing = Blow(
        weapon=weapon.name, manner=manner, roll=rolled, answer=answer, defence=exchange.answered_by
    )
    yield from _earnings(attacker, target, attacker.swing)


def _earnings(attacker: Being, target: Being, blow: Blow) -> Events:
    for side, earned in ((attacker, blow.effects), (target, blow.answer.effects_over(blow.roll))):
        if earned:
            yield Event(f"{side} earns {count(earned, 'Special Effect')}", side)


def reconsider(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Settle an attack anew, once Luck has changed one of its dice."""
    yield from _earnings(attacker, campaign.get(attacker.struck or 0, Being), blow)
    if blow.lands:
        yield _hit(attacker, blow)
    else:
        yield Event(f"{attacker} misses", attacker)
        yield from damage.finish(campaign, attacker, blow)


def _hit(attacker: Being, blow: Blow) -> Event:
    return Event(f"{attacker} hits", attacker, question=RollDamage(attacker, blow.effects))


def follow_up(
    campaign: Campaign, attacker: Being, effects: Sequence[str], at: str | None, *, hold: bool
) -> Events:
    """Finish an attack with as many of the effects as it earned, or wait for them to be chosen."""
    blow = attacker.swing
    assert blow
    if not blow.lands:
        yield from damage.finish(campaign, attacker, blow)
    elif hold and blow.effects and not effects:
        yield _hit(attacker, blow)
    else:
        critical = blow.roll.level is Level.CRITICAL
        usable = [each for each in effects if critical or each not in damage.CRITICAL_ONLY]
        yield from damage.strike(campaign, attacker, usable[: blow.effects], at, hold=hold)
