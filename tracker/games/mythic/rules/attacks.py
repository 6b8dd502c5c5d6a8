"""Rolling an attack and its defence, and choosing the Special Effects that they earn."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import (
    damage,
    effects,
    fights,
    force,
    gear,
    reminders,
    rolls,
    status,
)
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level
from tracker.games.mythic.rules.effects import DEFENSIVE, OFFENSIVE
from tracker.games.mythic.rules.exchanges import Defence, Exchange
from tracker.games.mythic.rules.questions import ChooseTheirEffects, RollDamage
from tracker.games.mythic.rules.roll_records import Blow, EarnedEffects
from tracker.rules.rolls import last_roll


class Plan(NamedTuple):
    """What is chosen before the dice. With `hold`, anything else is asked for after them."""

    effect: Sequence[str] = ()
    their_effect: Sequence[str] = ()
    at: str | None = None
    hold: bool = False


def attack(campaign: Campaign, exchange: Exchange, plan: Plan) -> Events:
    tried, weapon, manner, target, defence = exchange
    attacker = tried.being
    if not weapon.damage:
        raise Refusal(f"{weapon} has no damage yet. Give --damage once, and the campaign keeps it.")
    effects.require_weapon(campaign, plan.effect, weapon)
    turns = count(attacker.reeling, "more turn")
    reeling = attacker.reeling and fights.fight_of(campaign, attacker) and not attacker.last_act
    campaign.require(not reeling, "Serious Wounds", f"{attacker} cannot attack for {turns}.")
    campaign.require(not attacker.blow, "a hit deals damage", f"`strike {attacker}` comes first.")
    fights.spend(campaign, attacker)
    rolled = rolls.new_roll(campaign, tried)
    rolls.remember(campaign, rolled)
    yield Event(
        f"{attacker} attacks {target} with {weapon}{tried.grade_said}: {rolled}",
        attacker,
        target,
        weapon,
        fact=last_roll(campaign, f"{attacker} attacks {target}"),
    )
    if manner == "charge":
        yield from reminders.due(campaign, attacker, "charge")
    blow = Blow(weapon=weapon.name, manner=manner, roll=rolled, skill=tried.skill)
    attacker.aiming, attacker.struck, attacker.swing = False, target.id, blow
    if defence:
        yield from _defend(campaign, attacker, blow, defence)
    yield from _earn_effects(attacker, target, blow)
    yield from _follow_up(campaign, attacker, blow, plan)
    if not blow.lands or blow.parried_by:
        campaign.dice.spare_the_rest()


def _defend(campaign: Campaign, attacker: Being, blow: Blow, defence: Defence) -> Events:
    target = defence.tried.being
    fights.spend(campaign, target, reacting=True)
    blow.answer, blow.answer_skill = rolls.new_roll(campaign, defence.tried), defence.tried.skill
    blow.defence = defence.how
    verb = "evades" if defence.how == "evade" else "parries"
    means = f" by telekinesis, as {defence.how}" if defence.talent else ""
    yield Event(
        f"{target} {verb}{means}{defence.tried.grade_said}: {blow.answer}", target, attacker
    )
    if defence.talent:
        yield from force.pay_for_parry(campaign, defence.talent, blow.answer)
    yield from _land_after_evading(campaign, attacker, blow)


def _land_after_evading(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Evading leaves one prone, but for Enhanced Balance and Daredevil."""
    if blow.defence != "evade":
        return
    target = damage.target_of(campaign, attacker)
    daredevil = "daredevil" in target.style_traits
    if gear.weapon_of(campaign, attacker, blow.weapon).range:
        stays_up = daredevil and blow.answer.succeeded
    else:
        stays_up = daredevil or "force-combat-style" in target.held
    if not (stays_up or target.has_trait("enhanced-balance")):
        blow.dived = blow.dived or not target.prone
        yield from status.suffer(target, "prone")
    elif blow.dived:
        blow.dived = False
        yield from status.stand_up(target)


def _earn_effects(attacker: Being, target: Being, blow: Blow) -> Events:
    target.earned = None
    if blow.their_effects:
        target.earned = EarnedEffects(
            attacker=attacker.id, roll=blow.answer, count=blow.their_effects
        )
    for side, earned in ((attacker, blow.effects), (target, blow.their_effects)):
        if earned:
            yield Event(f"{side} earns {count(earned, 'Special Effect')}", attacker, target)


def _follow_up(campaign: Campaign, attacker: Being, blow: Blow, plan: Plan) -> Events:
    """Finish an attack with as many of the effects as were earned, or wait for a choice."""
    target = damage.target_of(campaign, attacker)
    wanted = [e for e in plan.their_effect if e != "enhance-parry" or blow.lands]
    if theirs := effects.as_far_as_earned(wanted, blow.answer, blow.their_effects, DEFENSIVE):
        blow.theirs, target.earned = theirs, None
    if not blow.lands:
        yield from _miss(campaign, attacker, blow)
    elif plan.hold and not plan.effect and blow.effects:
        yield _ask_for_damage(attacker, blow)
    elif (
        plan.hold
        and target.earned
        and not campaign.dice.typed
        and _could_enhance_parry(campaign, attacker, blow)
    ):
        yield _ask_for_theirs(target, attacker, held=True)
    else:
        chosen = effects.as_far_as_earned(plan.effect, blow.roll, blow.effects, OFFENSIVE)
        yield from damage.strike(campaign, attacker, chosen, plan.at, hold=plan.hold)
        if target.earned:
            yield _ask_for_theirs(target, attacker)


def _could_enhance_parry(campaign: Campaign, attacker: Being, blow: Blow) -> bool:
    weapon = gear.weapon_of(campaign, attacker, blow.weapon)
    critical = blow.parried_by and blow.answer.level is Level.CRITICAL
    return bool(critical) and damage.sizes_larger(weapon, blow) > 0


def _miss(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    target = damage.target_of(campaign, attacker)
    if blow.theirs:
        attacker.swing = None
        yield from effects.after_defence(campaign, target, attacker, blow.theirs, blow.answer)
    elif target.earned:
        yield _ask_for_theirs(target, attacker)
    yield from damage.finish(campaign, attacker, blow)


def _ask_for_damage(attacker: Being, blow: Blow) -> Event:
    question = RollDamage(attacker, blow.effects)
    return Event(f"{attacker} hits", attacker, attacker.struck, question=question)


def _ask_for_theirs(target: Being, attacker: Being, *, held: bool = False) -> Event:
    question = ChooseTheirEffects(target, attacker if held else None)
    return Event(f"{target} may take a Special Effect", target, attacker, question=question)


def take_their_effects(campaign: Campaign, defender: Being, chosen: Sequence[str]) -> Events:
    """Take what a defence has earned. A hit that waited for this then deals its damage."""
    if not (earned := defender.earned):
        raise Refusal(f"{defender} has no Special Effect to take from a defence.")
    effects.require_earned(campaign, defender, chosen, earned.roll, earned.count, DEFENSIVE)
    attacker, defender.earned = campaign.get(earned.attacker, Being), None
    if attacker.struck == defender.id and (blow := attacker.blow):
        blow.theirs = list(chosen)
        yield from damage.strike(campaign, attacker, (), None, hold=True)
        return
    if "enhance-parry" in chosen:
        raise Refusal("enhance-parry is taken before a hit's damage, and none is waiting.")
    # Luck can no longer turn the miss into a hit.
    attacker.swing = attacker.blow
    yield from effects.after_defence(campaign, defender, attacker, chosen, earned.roll)


def reconsider(campaign: Campaign, attacker: Being, blow: Blow) -> Events:
    """Settle an attack anew, once Luck has changed one of its dice."""
    target = damage.target_of(campaign, attacker)
    if not blow.turn_passed:
        yield from _land_after_evading(campaign, attacker, blow)
    yield from _earn_effects(attacker, target, blow)
    if not blow.lands:
        yield Event(f"{attacker} misses", attacker, target)
        yield from _miss(campaign, attacker, blow)
    elif target.earned:
        yield _ask_for_theirs(target, attacker, held=True)
    else:
        yield _ask_for_damage(attacker, blow)
