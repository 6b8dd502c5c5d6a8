"""Attacks, in which one die serves for both the hit and the damage."""

from collections.abc import Generator
from itertools import product

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.synthicide.rules import (
    actions,
    aim,
    fights,
    harm,
    positions,
    reactions,
    reminders,
    resolve,
    rolls,
)
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.gear import Gear, spelling
from tracker.games.synthicide.rules.modifiers import (
    Attack,
    defense_against,
    extra_damage,
    is_rapid_assault,
    to_hit,
)
from tracker.games.synthicide.rules.rolls import FACES, itemised
from tracker.games.synthicide.rules.tables import DIE
from tracker.rules.rolls import last_roll, remember

MOST_ATTACKS = 3
UNLUCKY = 2


def make(campaign: Campaign, declared: Attack) -> Events:
    who, other = declared.who, declared.other_target or declared.target
    if declared.other_target and not declared.twice:
        raise Refusal("Only a double attack has another target. Add --twice.")
    if any(target is who or target.dead for target in (declared.target, other)):
        raise Refusal(f"{who} needs someone else to attack, and alive.")
    attack, weapon = aimed(campaign, declared)
    again = aim.measured(campaign, declared._replace(target=other, resolve=False))
    _check_reach(campaign, attack, weapon)
    if not attack.reaction:
        yield from actions.ready(campaign, who, weapon)
    second = _second_weapon(campaign, again, weapon) if attack.twice else None
    paid = _react(campaign, attack, weapon) if attack.reaction else _pay(campaign, who)
    hits: list[Attack] = []
    if (yield from _strike(campaign, attack, weapon, paid)):
        hits.append(attack)
    goes_on = not other.dead and who.standing(campaign)
    if second and goes_on and (yield from _strike(campaign, again, second, "")):
        hits.append(again)
    for target in {hit.target.id: hit.target for hit in hits if hit.squares == 1}.values():
        yield from reactions.offer_counter(campaign, target, who)


def aimed(campaign: Campaign, declared: Attack) -> tuple[Attack, Gear]:
    """An attack as the grid completes it, and its weapon.

    On the grid, the first weapon in hand that reaches is used unless one is named.
    """
    attack, known = aim.measured(campaign, declared), declared.who.attacks(campaign)
    if attack.weapon:
        name = names.pick(spelling(attack.weapon, known), known, f"weapon of {attack.who}")
        return attack, known[name]
    weapons = list(known.values())
    fitting = [each for each in weapons if attack.reaction in each.properties]
    if attack.distance != declared.distance:
        held = (each for each in weapons if not attack.who.has_stowed(campaign, each))
        fitting += [each for each in held if each.reaches(attack.squares)]
    return attack, (fitting or weapons)[0]


def die_needed(campaign: Campaign, attack: Attack, weapon: Gear) -> int:
    bonus = weapon.att + sum(to_hit(attack, weapon).values())
    return defense_against(campaign, attack, weapon) - bonus


def cost(campaign: Campaign, who: Combatant) -> int:
    """1 AC for the turn's first attack, 2 for the second and 3 for the third."""
    return 1 + (who.turn.taken.count("attack") if fights.under_way(campaign) else 0)


def can_swipe(who: Combatant, weapon: Gear) -> bool:
    return who.has("brutal swipe") and weapon.sort == "striking"


def can_strike_twice(campaign: Campaign, who: Combatant, weapon: Gear) -> bool:
    held = who.in_hand(campaign)
    paired = len(held) == 2 and all(each.one_handed for each in held)
    return is_rapid_assault(who, weapon) or (who.has("two-fisted fighting") and paired)


def odds(campaign: Campaign, declared: Attack) -> dict[str, float]:
    attack, weapon = aimed(campaign, declared)
    _check_reach(campaign, attack, weapon)
    need = die_needed(campaign, attack, weapon)
    lucky = attack.who.has("lucky strikes")
    dice = [again if lucky and die <= UNLUCKY else die for die, again in product(FACES, FACES)]
    hit = 1 if attack.resolve else sum(die >= need for die in dice) / len(dice)
    return {"hit": hit, "miss": 1 - hit}


def _check_reach(campaign: Campaign, attack: Attack, weapon: Gear) -> None:
    too_far = f"{attack.who}'s {weapon} reaches {count(weapon.limit or 0, 'square')}."
    campaign.require(weapon.reaches(attack.squares), "reach", too_far)
    unseen = f"A wall is between {attack.who} and {attack.target}."
    campaign.require(not aim.is_blocked(campaign, attack), "line of sight", unseen)
    swipes = can_swipe(attack.who, weapon)
    reason = "That takes Brutal Swipe and a striking weapon."
    campaign.require(swipes or not attack.swipe, "Brutal Swipe", reason)


def _pay(campaign: Campaign, who: Combatant) -> str:
    made = cost(campaign, who) - 1
    campaign.require(made < MOST_ATTACKS, "three attacks", f"{who} has attacked {made} times.")
    return fights.spend(campaign, who, "attack", made + 1)


def _react(campaign: Campaign, attack: Attack, weapon: Gear) -> str:
    """Use up the round's Guard or Counter attack. Returns a note that says which."""
    who, reaction = attack.who, str(attack.reaction)
    rolls.require_standing(campaign, who)
    rule = f"{reaction} attacks"
    lacking = f"{who} holds no {reaction} weapon."
    campaign.require(reactions.reacts_with(campaign, who, weapon, reaction), rule, lacking)
    campaign.require(attack.squares == 1, rule, f"A {reaction} attack is on an adjacent foe.")
    if fights.under_way(campaign):
        again = f"{who} has made a {reaction} attack this round."
        campaign.require(reaction not in who.reactions, rule, again)
        who.reactions.append(reaction)
    return f" (a {reaction} attack)"


def _second_weapon(campaign: Campaign, attack: Attack, weapon: Gear) -> Gear:
    """The weapon of a second strike: the same knife for Rapid Assault, or else the other hand's."""
    who, held = attack.who, attack.who.in_hand(campaign)
    able = can_strike_twice(campaign, who, weapon)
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
    campaign: Campaign, attack: Attack, weapon: Gear, paid: str
) -> Generator[Event, None, bool]:
    """Roll one strike and deal its damage. Returns whether it hit."""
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
        f"{who} attacks {target} with {weapon}: {rolled}, {verdict}{paid}",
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
    if not target.standing(campaign):
        yield from _fall_in_passing(campaign, attack)
    if hits and damage and weapon.sort == "striking" and target.has("acid blood"):
        yield from _spray_acid(campaign, attack)
    return hits


def _roll(campaign: Campaign, who: Combatant) -> int:
    die = campaign.dice.die(DIE)
    return campaign.dice.die(DIE) if die <= UNLUCKY and who.has("lucky strikes") else die


def _spray_acid(campaign: Campaign, attack: Attack) -> Events:
    who, mutant = attack.who, attack.target
    burn = max(0, mutant.now(campaign, "toughness"))
    yield Event(f"{mutant}'s acid blood does {burn} damage to everyone adjacent", mutant)
    others = [
        each for each in positions.all_in_area(campaign, "acid blood", mutant) if each is not who
    ]
    for each in [who, *others] if attack.squares == 1 and not who.dead else others:
        yield from harm.wound(campaign, each, burn)
    if not positions.grid_under(campaign, mutant):
        yield from reminders.due(mutant, "cut")


def _fall_in_passing(campaign: Campaign, attack: Attack) -> Events:
    """Whoever a free attack brings down in the middle of a move gets no farther."""
    target = attack.target
    if board := positions.grid_under(campaign, attack.who, target):
        _, there = aim.squares_of(board, attack)
        if there != board.square_of(target):
            board.stand(target, there)
            yield Event(f"{target} falls on {there}", target, board)
