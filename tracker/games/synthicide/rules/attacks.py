"""Attacks, in which one die serves for both the hit and the damage."""

from collections.abc import Generator
from itertools import product

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import actions, fights, harm, reminders, resolve, rolls
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear, spelling
from tracker.games.synthicide.rules.modifiers import (
    Attack,
    defense_against,
    extra_damage,
    is_rapid_assault,
    to_hit,
)
from tracker.games.synthicide.rules.questions import MayCounter
from tracker.games.synthicide.rules.rolls import FACES, itemised
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules.rolls import last_roll, remember

MOST_ATTACKS = 3
UNLUCKY = 2


def make(campaign: Campaign, attack: Attack) -> Events:
    who = attack.who
    again = attack._replace(target=attack.other_target or attack.target, resolve=False)
    if attack.other_target and not attack.twice:
        raise Refusal("Only a double attack has another target. Add --twice.")
    if any(target is who or target.dead for target in (attack.target, again.target)):
        raise Refusal(f"{who} needs someone else to attack, and alive.")
    weapon = _weapon(campaign, attack)
    _check_reach(campaign, attack, weapon)
    if not attack.reaction:
        yield from actions.ready(campaign, who, weapon)
    second = _second_weapon(campaign, attack, weapon) if attack.twice else None
    cost = _react(campaign, attack, weapon) if attack.reaction else _pay(campaign, who)
    hit: list[Combatant] = []
    hit += yield from _strike(campaign, attack, weapon, cost)
    if second and not again.target.dead and who.standing(campaign):
        hit += yield from _strike(campaign, again, second, "")
    for target in {each.id: each for each in hit}.values():
        if attack.distance == 1 and _may_counter(campaign, target, who):
            yield Event(
                f"{target} may counter {who}", target, who, question=MayCounter(target, who)
            )


def odds(campaign: Campaign, attack: Attack) -> dict[str, float]:
    weapon = _weapon(campaign, attack)
    _check_reach(campaign, attack, weapon)
    need = (
        defense_against(campaign, attack, weapon)
        - weapon.att
        - sum(to_hit(attack, weapon).values())
    )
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
    """Pay for an attack: 1 AC for the turn's first, 2 for the second and 3 for the third."""
    made = who.turn.taken.count("attack") if fights.under_way(campaign) else 0
    campaign.require(made < MOST_ATTACKS, "three attacks", f"{who} has attacked {made} times.")
    return fights.spend(campaign, who, "attack", made + 1)


def _react(campaign: Campaign, attack: Attack, weapon: Gear) -> str:
    """Use up the round's Guard or Counter attack. Returns a note that says which."""
    who, reaction = attack.who, str(attack.reaction)
    rolls.require_standing(campaign, who)
    rule = f"{reaction} attacks"
    lacking = f"{who} holds no {reaction} weapon."
    campaign.require(_reacts_with(campaign, who, weapon, reaction), rule, lacking)
    campaign.require(attack.distance == 1, rule, f"A {reaction} attack is on an adjacent foe.")
    if fights.under_way(campaign):
        again = f"{who} has made a {reaction} attack this round."
        campaign.require(reaction not in who.reactions, rule, again)
        who.reactions.append(reaction)
    return f" (a {reaction} attack)"


def _reacts_with(campaign: Campaign, who: Combatant, weapon: Gear, reaction: str) -> bool:
    return reaction in weapon.properties and not actions.is_stowed(campaign, who, weapon)


def _may_counter(campaign: Campaign, who: Combatant, foe: Combatant) -> bool:
    """Whether someone who was hit in a fight can still make this round's Counter attack."""
    able = fights.under_way(campaign) and who.standing(campaign) and foe.standing(campaign)
    if not able or "counter" in who.reactions:
        return False
    return any(_reacts_with(campaign, who, w, "counter") for w in who.attacks(campaign).values())


def _second_weapon(campaign: Campaign, attack: Attack, weapon: Gear) -> Gear:
    """The weapon of a second strike: the same knife for Rapid Assault, or else the other hand's."""
    who, held = attack.who, attack.who.in_hand(campaign)
    paired = len(held) == 2 and all(each.one_handed for each in held)
    able = is_rapid_assault(who, weapon) or (who.has("two-fisted fighting") and paired)
    reason = "That takes Two-Fisted Fighting and two one-handed weapons, or Rapid Assault."
    campaign.require(able and not attack.reaction, "two attacks as one", reason)
    fights.spend(campaign, who, "a double attack", 0, once=True)
    other = (
        each.name for each in held if each.name != weapon.name and not is_rapid_assault(who, weapon)
    )
    second = who.attacks(campaign)[next(other, weapon.name)]
    _check_reach(campaign, attack._replace(swipe=0), second)
    return second


def _strike(
    campaign: Campaign, attack: Attack, weapon: Gear, cost: str
) -> Generator[Event, None, list[Combatant]]:
    """Roll one strike and deal its damage. Returns who was hit: the target, or nobody."""
    who, target = attack.who, attack.target
    if attack.resolve:
        yield from resolve.spend(campaign, who)
    die = DIE if attack.resolve else _roll(campaign, who)
    modifiers, defense = to_hit(attack, weapon), defense_against(campaign, attack, weapon)
    total = die + weapon.att + sum(modifiers.values())
    hits = attack.resolve or total >= defense
    damage = max(0, die + weapon.dmg + extra_damage(campaign, attack))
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
    if who.id in target.unseen_by:
        yield Event(f"{who} cannot see {target}; the GM says what that changes", who, target)
    if who.advantage_on == target.id:
        who.advantage_on = None
    if hits:
        if fights.under_way(campaign):
            who.turn.taken.append("hit")
        yield from harm.hit(campaign, target, damage, psychic=weapon.against == "nerve")
    if hits and damage and weapon.sort == "striking" and target.has("acid blood"):
        yield from _spray_acid(campaign, attack)
    return [target] if hits else []


def _roll(campaign: Campaign, who: Combatant) -> int:
    die = campaign.dice.die(DIE)
    return campaign.dice.die(DIE) if die <= UNLUCKY and who.has("lucky strikes") else die


def _spray_acid(campaign: Campaign, attack: Attack) -> Events:
    who, mutant = attack.who, attack.target
    burn = max(0, mutant.now(campaign, "toughness"))
    yield Event(f"{mutant}'s acid blood does {burn} damage to everyone adjacent", mutant)
    if attack.distance == 1 and not who.dead:
        yield from harm.wound(campaign, who, burn)
    yield from reminders.due(mutant, "cut")
