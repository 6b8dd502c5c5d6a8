"""Advancing, and the hauntings that stand in its way."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, listed, one_line
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.settings import (
    ADVANCE_BY,
    FACTION_HUNTS,
    LEADS,
    OBSESSION_BLOCKS,
    QUARRIES,
)
from tracker.games.hunt.rules.skills import BEST_TALENT, Motivated
from tracker.games.hunt.rules.tables import RANKS
from tracker.rules import scenes

ACTS_BEFORE_HAUNTED = 3


def price_of(campaign: Campaign, who: Motivated) -> tuple[str, int]:
    """Which count pays for an advance, and how much of it."""
    if not isinstance(who, Hunter):
        return "quarries", FACTION_HUNTS.of(campaign)
    tally = ADVANCE_BY.of(campaign)
    return tally, (LEADS if tally == "leads" else QUARRIES).of(campaign)


def earned(campaign: Campaign, who: Motivated) -> bool:
    tally, price = price_of(campaign, who)
    return bool(getattr(who, tally) >= price)


def credit(campaign: Campaign, who: Motivated, tally: str) -> Events:
    """Count one more of `quarries` or `leads`."""
    before = earned(campaign, who)
    setattr(who, tally, getattr(who, tally) + 1)
    if earned(campaign, who) and not before:
        who.just_earned = bool(scenes.running(campaign))
        yield Event(f"{who} has earned an advance", who)


def advance(campaign: Campaign, who: Motivated, skill: str, talent: str) -> Events:
    """One skill goes up a rank, and one talent is added or raised."""
    tally, price = price_of(campaign, who)
    have = getattr(who, tally)
    campaign.require(have >= price, "advancing", f"{who} has {have} of {price} {tally}.")
    campaign.require(not who.just_earned, "advancing", "Not in the scene that earned it.")
    if isinstance(who, Hunter):
        campaign.require(not who.hauntings, "Haunted", f"{who} must be redeemed first.")
        blocked = who.obsessions and OBSESSION_BLOCKS.of(campaign)
        campaign.require(not blocked, "Obsessed", f"{who} must end the obsession first.")
    ranks = list(RANKS)
    if (before := who.rank(skill)) == ranks[-1]:
        raise Refusal(f"{who} is gifted at {skill}, the highest rank. Choose another skill.")
    setattr(who, tally, max(0, have - price))
    who.ranks[skill] = ranks[ranks.index(before) + 1]
    yield Event(f"{who} advances: {skill} {before} → {who.rank(skill)}", who)
    if talent:
        yield from _raise_talent(campaign, who, talent)


def _raise_talent(campaign: Campaign, who: Motivated, typed: str) -> Events:
    known = names.matches(typed, who.talents)
    name = known[0] if len(known) == 1 else names.proper(typed.replace(",", " "))
    dice = who.talents.get(name, 0) + 1
    campaign.require(dice <= BEST_TALENT, "talents", f"{name} is +{BEST_TALENT} already.")
    similar = None if name in who.talents else names.near_miss(name, who.talents, 0.8)
    who.talents[name] = dice
    yield Event(f"{who} has the talent {name} +{dice}", who)
    if similar:
        yield Event(f"That is a new talent, and {similar} is not raised", who)


def change_maneuvers(campaign: Campaign, who: Motivated, maneuvers: list[str]) -> Events:
    who.maneuvers = [names.pick(name, who.allowed_maneuvers(), "maneuver") for name in maneuvers]
    who.motivations = who.motives_of_maneuvers()
    two = len(who.motivations) == len(maneuvers) == 2
    campaign.require(two, "motivations", "Take two maneuvers, each of a different motivation.")
    yield Event(f"{who} is now moved by {listed(who.motivations)}, with {listed(maneuvers)}", who)


def haunt(hunter: Hunter, by: str) -> Events:
    hunter.hauntings.append(by)
    yield Event(f"{hunter} is Haunted by {by}", hunter)


def act_despicably(hunter: Hunter, what: str) -> Events:
    hunter.despicable += 1
    tally = f"{hunter.despicable} of {ACTS_BEFORE_HAUNTED}"
    yield Event(f"{hunter} does something despicable ({tally}){because(one_line(what))}", hunter)
    if hunter.despicable >= ACTS_BEFORE_HAUNTED:
        hunter.despicable = 0
        yield from haunt(hunter, "despicable acts")


def redeem(hunter: Hunter, typed: str) -> Events:
    """Each haunting needs its own redemption."""
    if not hunter.hauntings:
        raise Refusal(f"{hunter} is not Haunted.")
    haunting = names.pick(typed, hunter.hauntings, "haunting") if typed else hunter.hauntings[0]
    hunter.hauntings.remove(haunting)
    still = "still" if hunter.hauntings else "no longer"
    yield Event(f"{hunter} is redeemed for {haunting}, and is {still} Haunted", hunter)
