"""Resolve and Cynicism, and the awards that end a session."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.synthicide.rules.characters import MOST_CYNICISM, MOST_RESOLVE, Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.tables import DIE

MISDEEDS = {"harming innocents": 1, "wanton destruction": 3, "catastrophic evil": 7}


def spend(campaign: Campaign, who: Combatant, points: int = 1) -> Events:
    if not isinstance(who, Sharper):
        raise Refusal(f"{who} is an NPC, and only characters have Resolve.")
    short = f"{who} has {who.resolve} Resolve, not {points}."
    campaign.require(who.resolve >= points, "Resolve", short)
    who.resolve = max(0, who.resolve - points)
    yield Event(f"{who} spends {points} Resolve; {who.resolve} left", who)


def atone(campaign: Campaign, sharper: Sharper, points: int) -> Events:
    if points > sharper.cynicism:
        raise Refusal(f"{sharper} has {sharper.cynicism} Cynicism to lose, not {points}.")
    yield from spend(campaign, sharper, points)
    sharper.cynicism -= points
    yield Event(f"{sharper} Cynicism {sharper.cynicism + points} → {sharper.cynicism}", sharper)


def award(
    campaign: Campaign, sharper: Sharper, sacrifice: int, misdeed: str | None, motivated: bool
) -> Events:
    """Give a session's Resolve and Cynicism: for conduct first, and then for motivation."""
    sharper.awards_due = False
    if sacrifice:
        yield from _roll_sacrifice(campaign, sharper, sacrifice)
    if misdeed:
        before = sharper.cynicism
        sharper.cynicism = min(MOST_CYNICISM, before + MISDEEDS[misdeed])
        yield Event(f"{sharper} Cynicism {before} → {sharper.cynicism}, for {misdeed}", sharper)
    if motivated:
        if not sharper.motivation:
            raise Refusal(f"{sharper} has no motivation. Set one first.")
        yield _gain(sharper, sharper.origin("motivation")["resolve"], sharper.motivation)
    if not (sacrifice or misdeed or motivated):
        yield Event(f"{sharper} earns neither Resolve nor Cynicism", sharper)


def _roll_sacrifice(campaign: Campaign, sharper: Sharper, worth: int) -> Events:
    die = campaign.dice.die(DIE)
    rolled = f"{die} against Cynicism {sharper.cynicism}"
    if die > sharper.cynicism:
        yield _gain(sharper, worth, f"a sacrifice, {rolled}")
    else:
        yield Event(f"{sharper} is unmoved by their own sacrifice: {rolled}", sharper)


def _gain(sharper: Sharper, points: int, why: str) -> Event:
    before, sharper.resolve = sharper.resolve, min(MOST_RESOLVE, sharper.resolve + points)
    return Event(f"{sharper} Resolve {before} → {sharper.resolve}: {why}", sharper)
