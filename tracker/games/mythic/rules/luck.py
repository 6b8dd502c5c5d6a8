"""Luck Points that change a die: of a skill, a contest, an attack, a defence, damage or a wound."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.mythic.rules import attacks, damage, harm, rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Roll
from tracker.games.mythic.rules.records import Blow, LastRoll
from tracker.rules.rolls import last_roll


def change_fate(campaign: Campaign, being: Being, *, swap: bool) -> Events:
    """Roll their last die again, or read its digits the other way round."""
    attacker = _assailant(campaign, being)
    if attacker and (blow := attacker.blow) and blow.defence and blow.damage is None:
        yield from _pay(campaign, being, blow, swap=swap)
        blow.answer = _changed(campaign, blow.answer, swap=swap)
        yield Event(f"{being}'s defence is now {blow.answer}", being)
        yield from attacks.reconsider(campaign, attacker, blow)
    elif blow := being.swing:
        yield from _pay(campaign, being, blow, swap=swap)
        yield from _change_attack(campaign, being, blow, swap=swap)
    elif (last := being.last) and (not last.ordeal or harm.is_fresh(being, last.ordeal)):
        yield from _pay(campaign, being, last, swap=swap)
        was, last.roll = last.roll, _changed(campaign, last.roll, swap=swap)
        rolls.remember(campaign, last.roll)
        yield Event(
            f"{being}'s {last.skill} is now {last.roll}",
            being,
            fact=last_roll(campaign, f"{being} tries their luck at {last.skill}"),
        )
        if last.ordeal:
            harm.recover(being, last.ordeal)
            yield from harm.bear(being, last)
        else:
            yield from _judge_again(campaign, being, last, was)
    else:
        raise Refusal(
            f"{being} has no roll to change. An attack can be changed until its damage is dealt."
        )


def foil(campaign: Campaign, being: Being) -> Events:
    """Make a foe reroll a hit that is being held, or its damage if that has been rolled."""
    attacker = _assailant(campaign, being)
    if not (attacker and (blow := attacker.blow)):
        yield from rolls.spend_luck(campaign, being, "to make a foe reroll")
        return
    _claim(campaign, being, blow)
    yield from rolls.spend_luck(campaign, being, f"to make {attacker} reroll", attacker)
    yield from _change_attack(campaign, attacker, blow, swap=False)


def _assailant(campaign: Campaign, being: Being) -> Being | None:
    """Whose hit on them still waits for its damage."""
    return next((b for b in campaign.all(Being) if b.blow and b.struck == being.id), None)


def _claim(campaign: Campaign, being: Being, rolled: Blow | LastRoll) -> None:
    fresh = being.id not in rolled.lucky
    campaign.require(fresh, "one Luck Point an action", "That roll has had its luck.")
    rolled.lucky.append(being.id)


def _pay(campaign: Campaign, being: Being, rolled: Blow | LastRoll, *, swap: bool) -> Events:
    _claim(campaign, being, rolled)
    yield from rolls.spend_luck(campaign, being, "to swap the digits" if swap else "to reroll")


def _changed(campaign: Campaign, roll: Roll, *, swap: bool) -> Roll:
    swapped = int(f"{roll.face % 100:02}"[::-1]) or 100
    return Roll(roll.target, swapped if swap else campaign.dice.die(100))


def _change_attack(campaign: Campaign, attacker: Being, blow: Blow, *, swap: bool) -> Events:
    if blow.damage is not None:
        if swap:
            raise Refusal("Damage has no digits to swap. `luck NAME reroll` rolls it again.")
        yield damage.roll(campaign, attacker, blow)
        yield from damage.deal(campaign, attacker, blow)
        return
    blow.roll = _changed(campaign, blow.roll, swap=swap)
    rolls.remember(campaign, blow.roll)
    yield Event(
        f"{attacker}'s attack is now {blow.roll}",
        attacker,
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
