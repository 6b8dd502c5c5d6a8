"""Luck Points that change a die, and the last act after a Major Wound."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.mythic.rules import (
    attacks,
    damage,
    fights,
    force,
    harm,
    healing,
    resistance,
    rolls,
    setbacks,
)
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.roll_records import Blow, LastRoll, Setback
from tracker.rules.rolls import last_roll

USES = {
    "reroll": "roll your last die again",
    "swap": "swap its digits",
    "action": "an Action Point, when you have none",
    "soften": "make a Major Wound Serious",
    "foe": "make a foe reroll a hit on you, or its damage",
    "last-act": "act once after a Major Wound",
}


def open_rolls(campaign: Campaign, being: Being) -> dict[str, Blow | LastRoll]:
    """The rolls that Luck could still change, by name, with the one that is assumed first."""
    found: dict[str, Blow | LastRoll] = {}
    attacker, last = _assailant(campaign, being), being.last
    if attacker and (blow := attacker.blow) and blow.defence and blow.damage is None:
        found["defence"] = blow
    if being.blow:
        found["attack"] = being.blow
    resisted: dict[str, LastRoll] = {each.name: each for each in reversed(being.setbacks)}
    if last and last.ordeal and harm.is_unchanged(being, last.ordeal):
        resisted = {"wound": last, **resisted}
    found |= sorted(resisted.items(), key=lambda pair: pair[1].won or bool(pair[1].lucky))
    if being.swing:
        found["attack"] = being.swing
    if last and not last.ordeal:
        found.setdefault(last.skill, last)
    return found


def change_roll(campaign: Campaign, being: Being, typed: str | None, *, swap: bool) -> Events:
    """Roll one of their dice again, or read its digits the other way round."""
    if not (found := open_rolls(campaign, being)):
        raise Refusal(
            f"{being} has no roll to change. An attack can be changed until its damage is dealt."
        )
    name = names.pick(typed, found, f"roll of {being}") if typed else next(iter(found))
    kept = found[name]
    _claim(campaign, being, kept)
    yield from rolls.spend_luck(campaign, being, "to swap the digits" if swap else "to reroll")
    if isinstance(kept, LastRoll):
        yield from _change_skill_roll(campaign, being, kept, swap=swap)
    elif name == "defence" and (attacker := _assailant(campaign, being)):
        kept.answer = _changed(campaign, being, kept.answer_skill, kept.answer, swap=swap)
        yield Event(f"{being}'s defence is now {kept.answer}", being, attacker)
        yield from attacks.reconsider(campaign, attacker, kept)
    else:
        yield from _change_attack(campaign, being, kept, swap=swap)


def _change_skill_roll(campaign: Campaign, being: Being, last: LastRoll, *, swap: bool) -> Events:
    was, had_won = last.roll, last.won
    last.roll = _changed(campaign, being, last.skill, was, swap=swap)
    rolls.remember(campaign, last.roll)
    yield Event(
        f"{being}'s {last.skill} is now {last.roll}",
        being,
        fact=last_roll(campaign, f"{being} tries their luck at {last.skill}"),
    )
    if isinstance(last, Setback):
        if last.won and not had_won:
            yield from setbacks.take_back(being, last)
            yield from resistance.escape(campaign, being, last)
    elif last.ordeal:
        if last.won != had_won:
            yield from harm.undo_endurance(being, last.ordeal)
            yield from harm.apply_endurance(being, last)
    elif last.talent:
        fights.require_able(campaign, being)
        yield from force.settle(campaign, being, last.talent, last.roll)
    elif last.treatment:
        if last.roll.succeeded:
            being.last = None
            yield from healing.give(campaign, last.treatment, being)
    else:
        yield from _judge_again(campaign, being, last, was)


def make_foe_reroll(campaign: Campaign, being: Being) -> Events:
    """Make a foe reroll a hit that is being held, or its damage if that has been rolled."""
    attacker = _assailant(campaign, being)
    if not (attacker and (blow := attacker.blow)):
        yield from rolls.spend_luck(campaign, being, "to make a foe reroll")
        return
    _claim(campaign, being, blow)
    yield from rolls.spend_luck(campaign, being, f"to make {attacker} reroll", attacker)
    yield from _change_attack(campaign, attacker, blow, swap=False)


def last_act(campaign: Campaign, being: Being) -> Events:
    """Their next action is free of turn, cost and wound. Then they fall unconscious."""
    campaign.require(being.major_wounds(), "a last act", f"{being} has no Major Wound.")
    yield from rolls.spend_luck(campaign, being, "to act once after a Major Wound")
    being.last_act = True


def _assailant(campaign: Campaign, being: Being) -> Being | None:
    """Whose hit on them still waits for its damage."""
    return next((b for b in campaign.all(Being) if b.blow and b.struck == being.id), None)


def _claim(campaign: Campaign, being: Being, rolled: Blow | LastRoll) -> None:
    fresh = being.id not in rolled.lucky
    campaign.require(fresh, "one Luck Point an action", "That roll has had its luck.")
    rolled.lucky.append(being.id)


def _changed(campaign: Campaign, being: Being, skill: str, roll: Roll, *, swap: bool) -> Roll:
    swapped = int(f"{roll.face % 100:02}"[::-1]) or 100
    changed = Roll(roll.target, swapped if swap else campaign.dice.die(100))
    rolls.note_fumble(being, skill, changed, replacing=roll)
    return changed


def _change_attack(campaign: Campaign, attacker: Being, blow: Blow, *, swap: bool) -> Events:
    if blow.damage is not None:
        if swap:
            raise Refusal("Damage has no digits to swap. `luck NAME reroll` rolls it again.")
        yield damage.roll(campaign, attacker, blow)
        yield from damage.deal(campaign, attacker, blow)
        return
    blow.roll = _changed(campaign, attacker, blow.skill, blow.roll, swap=swap)
    rolls.remember(campaign, blow.roll)
    yield Event(
        f"{attacker}'s attack is now {blow.roll}",
        attacker,
        attacker.struck,
        fact=last_roll(campaign, f"{attacker}'s attack is rolled again"),
    )
    yield from attacks.reconsider(campaign, attacker, blow)


def _judge_again(campaign: Campaign, being: Being, last: LastRoll, was: Roll) -> Events:
    """Settle a contest anew, leaving the rival free to answer with Luck of their own."""
    if not last.against or being.rival is None:
        return
    rival = campaign.get(being.rival, Being)
    if rival.last and rival.rival == being.id and rival.last.against == was:
        rival.last.against = last.roll
    yield rolls.verdict(campaign, (being, rival), last.roll, last.against, last.differential)
