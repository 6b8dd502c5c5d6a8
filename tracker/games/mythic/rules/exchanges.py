"""An attack as it is declared: each side's skill and grade, and the odds."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.games.mythic.rules import d100, fights, force, gear, rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import FACES, UNANSWERED, Roll
from tracker.games.mythic.rules.gear import Gear
from tracker.games.mythic.rules.roll_records import lands
from tracker.games.mythic.rules.rolls import Attempt
from tracker.games.mythic.rules.tables import SIZES, step_of
from tracker.games.mythic.rules.talents import Use

DEFENCES = ("parry", "evade", "telekinesis", "none")
MANNERS = {
    "plain": "standard",
    "charge": "hard",
    "burst": "hard",
    "two-pistols": "hard",
    "full-auto": "formidable",
    "long-range": "standard",
}


class Terms(NamedTuple):
    """What the table says of an attack and its defence."""

    skill: str | None = None
    grade: str = "standard"
    augment: str | None = None
    manner: str = "plain"
    prepared: bool = False
    defence: str | None = None
    parry_with: str | None = None
    parry_size: str | None = None
    intensity: int | None = None


class Defence(NamedTuple):
    tried: Attempt
    how: str  # "evade", or the size of what parries
    talent: Use | None = None


class Exchange(NamedTuple):
    attack: Attempt
    weapon: Gear
    manner: str
    target: Being
    defence: Defence | None


def style_for(being: Being, weapon: Gear) -> tuple[str, int]:
    """The skill for a weapon, and by how many grades it is harder for not covering it."""
    if weapon.name in gear.natural(being):
        return "unarmed", 0
    styles = [s for s in being.combat_styles() if s != "force-combat-style" or s in being.held]
    lists = {s: [*map(names.fold, being.style_weapons.get(s, ()))] for s in styles}
    covering = [s for s in styles if names.fold(weapon.name) in lists[s]]
    covering = covering or [s for s in styles if not lists[s]]
    return max(covering or styles, key=being.skills().__getitem__), 0 if covering else 1


def declare(
    campaign: Campaign, attacker: Being, target: Being, weapon: Gear, terms: Terms
) -> Exchange:
    if attacker is target:
        raise Refusal(f"{attacker} needs someone else to attack.")
    penalties = [MANNERS[terms.manner]]
    if attacker.prone and not (weapon.range and terms.prepared):
        penalties.append("herculean" if weapon.range else "formidable")
    if target.prone and weapon.range:
        penalties.append("formidable")
    skill, harder = (terms.skill, 0) if terms.skill else style_for(attacker, weapon)
    if attacker.aiming and weapon.range:
        harder -= 2 if attacker.has_trait("deadshot") else 1
    grade = d100.stacked(terms.grade, penalties, 0)
    attack = rolls.attempt(campaign, attacker, skill, grade, terms.augment, harder)
    if defence := _defence(campaign, target, weapon, terms):
        attack, defending = rolls.matched(attack, defence.tried)
        defence = defence._replace(tried=defending)
    return Exchange(attack, weapon, terms.manner, target, defence)


def _defence(campaign: Campaign, target: Being, weapon: Gear, terms: Terms) -> Defence | None:
    """Unless told otherwise, a target who can parry does."""
    can_parry = not weapon.is_firearm or target.intensity("force-combat-style")
    ready = fights.reactions(campaign, target) and not (target.helpless or target.frenzy)
    parries = terms.parry_size or terms.parry_with or (can_parry and ready)
    kind = terms.defence or ("telekinesis" if terms.intensity else "parry" if parries else "none")
    if terms.intensity and kind != "telekinesis":
        raise Refusal("--intensity is for --defence telekinesis.")
    if kind == "none":
        return None
    if kind == "evade":
        return Defence(rolls.reaction(campaign, target, "evade"), "evade")
    grade = "formidable" if target.prone else "standard"
    if kind == "telekinesis":
        campaign.require(not weapon.range, "Telekinetic Parry", "It cannot parry a shot.")
        use = Use(target, "telekinetic-parry", terms.intensity or 1)
        force.check(campaign, use, force.Effort(reacting=True))
        size = step_of(SIZES, use.intensity)
        return Defence(rolls.reaction(campaign, target, use.discipline, grade), size, use)
    campaign.require(can_parry or terms.parry_size, "parrying", f"{target} cannot parry a shot.")
    arms = gear.arms(campaign, target)
    guard = next(each for each in arms.values() if not each.range)
    if terms.parry_with:
        guard = arms[names.pick(terms.parry_with, arms, f"weapon of {target}")]
    skill, harder = style_for(target, guard)
    tried = rolls.reaction(campaign, target, skill, grade, harder)
    return Defence(tried, terms.parry_size or guard.size)


def odds(exchange: Exchange) -> dict[str, float]:
    pairs = [(Roll(exchange.attack.target, face), UNANSWERED) for face in FACES]
    how = exchange.defence.how if exchange.defence else ""
    if exchange.defence:
        pairs = rolls.every_pair(exchange.attack, exchange.defence.tried)

    def outcome(attack: Roll, answer: Roll) -> str:
        if not lands(attack, answer, how):
            return "miss"
        return "parried" if how in SIZES and answer.succeeded else "hit"

    shown = ["hit", "parried", "miss"] if how in SIZES else ["hit", "miss"]
    return d100.chances((outcome(*pair) for pair in pairs), shown)
