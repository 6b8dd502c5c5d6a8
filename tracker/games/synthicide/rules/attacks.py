"""Attacks, in which one die serves for both the hit and the damage."""

from itertools import product
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import actions, fights, harm, resolve, rolls
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear, spelling
from tracker.games.synthicide.rules.rolls import FACES, itemised
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules.rolls import last_roll, remember

MOST_ATTACKS = 3
UNLUCKY = 2


class Attack(NamedTuple):
    """An attack as it is declared."""

    who: Combatant
    target: Combatant
    weapon: str | None = None
    distance: int = 1
    cover: int | None = None
    flanked: bool = False
    unaware: bool = False
    modifier: int = 0
    resolve: bool = False
    reaction: str | None = None
    twice: bool = False
    swipe: int = 0


def make(campaign: Campaign, attack: Attack) -> Events:
    who, target = attack.who, attack.target
    if who is target or target.dead:
        raise Refusal(f"{who} needs someone else to attack, and alive.")
    weapon = _weapon(campaign, attack)
    _check_reach(campaign, attack, weapon)
    if attack.reaction:
        cost = _react(campaign, who, weapon, attack.reaction)
    else:
        yield from actions.ready(campaign, who, weapon)
        cost = _pay(campaign, who)
    second = _second_weapon(campaign, attack, weapon) if attack.twice else None
    yield from _strike(campaign, attack, weapon, cost)
    if second and not target.dead and who.standing(campaign):
        yield from _strike(campaign, attack._replace(resolve=False), second, "")


def odds(campaign: Campaign, attack: Attack) -> dict[str, float]:
    weapon = _weapon(campaign, attack)
    _check_reach(campaign, attack, weapon)
    need = _defense(campaign, attack, weapon) - weapon.att - sum(_to_hit(attack, weapon).values())
    lucky = attack.who.has("lucky strikes")
    dice = [again if lucky and die <= UNLUCKY else die for die, again in product(FACES, FACES)]
    hit = 1 if attack.resolve else sum(die >= need for die in dice) / len(dice)
    return {"hit": hit, "miss": 1 - hit}


def _weapon(campaign: Campaign, attack: Attack) -> Gear:
    known = attack.who.attacks(campaign)
    if attack.weapon:
        return known[names.pick(spelling(attack.weapon, known), known, f"weapon of {attack.who}")]
    fitting = (each for each in known.values() if attack.reaction in each.properties)
    return next(fitting, next(iter(known.values())))


def _check_reach(campaign: Campaign, attack: Attack, weapon: Gear) -> None:
    if limit := weapon.limit:
        too_far = f"{attack.who}'s {weapon} reaches {count(limit, 'square')}."
        campaign.require(attack.distance <= limit, "reach", too_far)
    swipes = attack.who.has("brutal swipe") and weapon.sort == "striking"
    reason = "That takes Brutal Swipe and a striking weapon."
    campaign.require(swipes or not attack.swipe, "Brutal Swipe", reason)


def _pay(campaign: Campaign, who: Combatant) -> str:
    """Each attack in a turn costs 1 AC more than the one before."""
    made = who.turn.taken.count("attack") if fights.raging(campaign) else 0
    campaign.require(made < MOST_ATTACKS, "three attacks", f"{who} has attacked {made} times.")
    return fights.spend(campaign, who, "attack", made + 1)


def _react(campaign: Campaign, who: Combatant, weapon: Gear, reaction: str) -> str:
    rolls.require_standing(campaign, who)
    rule = f"{reaction} attacks"
    ready = weapon.name not in who.arms(campaign) or actions.holds(campaign, who, weapon)
    lacking = f"{who} holds no {reaction} weapon."
    campaign.require(ready and reaction in weapon.properties, rule, lacking)
    if fights.raging(campaign):
        again = f"{who} has made a {reaction} attack this round."
        campaign.require(reaction not in who.reactions, rule, again)
        who.reactions.append(reaction)
    return f" (a {reaction} attack)"


def _second_weapon(campaign: Campaign, attack: Attack, weapon: Gear) -> Gear:
    """Rapid Assault strikes again with the knife, and Two-Fisted Fighting with the other hand."""
    who, held = attack.who, attack.who.in_hand(campaign)
    paired = len(held) == 2 and all(each.one_handed for each in held)
    able = _assaults(who, weapon) or (who.has("two-fisted fighting") and paired)
    reason = "That takes Two-Fisted Fighting and two one-handed weapons, or Rapid Assault."
    campaign.require(able and not attack.reaction, "two attacks as one", reason)
    fights.spend(campaign, who, "a double attack", 0, once=True)
    other = (each.name for each in held if each.name != weapon.name and not _assaults(who, weapon))
    return who.attacks(campaign)[next(other, weapon.name)]


def _assaults(who: Combatant, weapon: Gear) -> bool:
    return who.has("rapid assault") and weapon.is_a("knife")


def _exposed(attack: Attack) -> bool:
    """Whether the target is Overpowered or unaware of the attacker."""
    return attack.target.overpowered or attack.unaware or attack.target.id in attack.who.unseen_by


def _to_hit(attack: Attack, weapon: Gear) -> dict[str, int]:
    who, target = attack.who, attack.target
    advantage = 3 if actions.is_scoundrel(who) else 2
    return who.penalties() | {
        "ally": int(attack.flanked),
        "foe overpowered": int(target.overpowered),
        "range": weapon.range_penalty(attack.distance),
        "opportunist": int(_exposed(attack) and who.has_ability("opportunist")),
        "advantage": advantage * (who.advantage_on == target.id),
        "two-fisted": -2 * (attack.twice and not _assaults(who, weapon)),
        "swipe": -attack.swipe,
        "rallied": int(who.turn.rallied),
        "modifier": attack.modifier,
    }


def _extra_damage(campaign: Campaign, attack: Attack) -> int:
    who, target = attack.who, attack.target
    exposed = _exposed(attack)
    return (
        who.penalties().get("unfed", 0)
        + 2 * (exposed and actions.is_scoundrel(who))
        + (exposed and who.has_ability("opportunist"))
        + 2 * (who.duels(campaign) and "hit" not in who.turn.taken)
        + 2 * attack.swipe
        + who.turn.rallied
        + (target.studied and who.kind == "character")
    )


def _defense(campaign: Campaign, attack: Attack, weapon: Gear) -> int:
    """Cover raises only Armor Defense."""
    defense = attack.target.number(campaign, f"{weapon.against}-defense")
    return defense + attack.target.cover_now(attack.cover) if weapon.against == "armor" else defense


def _strike(campaign: Campaign, attack: Attack, weapon: Gear, cost: str) -> Events:
    who, target = attack.who, attack.target
    if attack.resolve:
        yield from resolve.spend(campaign, who)
    die = DIE if attack.resolve else _roll(campaign, who)
    modifiers, defense = _to_hit(attack, weapon), _defense(campaign, attack, weapon)
    total = die + weapon.att + sum(modifiers.values())
    hits = attack.resolve or total >= defense
    damage = max(0, die + weapon.dmg + _extra_damage(campaign, attack))
    remember(campaign, [die], total=total, outcome="hit" if hits else "miss")
    rolled = f"{die}{weapon.att:+}{itemised(modifiers)} = {total} against {defense}"
    verdict = f"a hit for {damage}" if hits else "a miss"
    yield Event(
        f"{who} attacks {target} with {weapon}: {rolled}, {verdict}{cost}",
        who,
        target,
        weapon,
        fact=last_roll(campaign, f"{who} attacks {target}"),
    )
    if who.advantage_on == target.id:
        who.advantage_on = None
    if hits:
        who.turn.taken += ["hit"] if fights.raging(campaign) else []
        yield from harm.hit(campaign, target, damage, psychic=weapon.against == "nerve")
    if hits and damage and weapon.sort == "striking" and target.has("acid blood"):
        yield from _spray_acid(campaign, attack)


def _roll(campaign: Campaign, who: Combatant) -> int:
    die = campaign.dice.die(DIE)
    return campaign.dice.die(DIE) if die <= UNLUCKY and who.has("lucky strikes") else die


def _spray_acid(campaign: Campaign, attack: Attack) -> Events:
    burn = max(0, attack.target.now(campaign, "toughness"))
    yield Event(
        f"{attack.target}'s acid blood does {burn} damage to everyone adjacent", attack.target
    )
    if attack.distance <= 1 and not attack.who.dead:
        yield from harm.wound(campaign, attack.who, burn)
