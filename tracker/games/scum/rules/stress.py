"""Stress, trauma, and the ways out of play."""

from collections import Counter

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import because
from tracker.games.scum.rules.questions import NameTrauma
from tracker.games.scum.rules.records import OutlawRecord

PUSH = 2
# The least stash for each way of life in retirement.
RETIREMENTS = {"fine": 40, "modest": 21, "meager": 11, "poor": 0}


def take(campaign: Campaign, who: OutlawRecord, stress: int, why: str = "") -> Events:
    """Marking the last box brings a trauma and empties the track. Negative stress is shed."""
    most = who.most_stress(campaign)
    before, who.stress = who.stress, max(0, min(most, who.stress + stress))
    if who.stress != before:
        yield Event(f"{who} stress {before} → {who.stress} of {most}{because(why)}", who)
    if who.stress == most and stress > 0:
        who.stress, who.sated = 0, True
        yield Event(f"{who} is out of the scene, and comes back with no stress", who)
        yield from set_trauma(campaign, who, who.trauma + 1)


def set_trauma(campaign: Campaign, who: OutlawRecord, trauma: int) -> Events:
    """The last trauma retires a character."""
    before, who.trauma, most = who.trauma, trauma, who.most_trauma(campaign)
    who.traumas = who.traumas[:trauma]
    question = NameTrauma(who) if max(before, len(who.traumas)) < trauma < most else None
    yield Event(f"{who} trauma {before} → {trauma} of {most}", who, question=question)
    yield from retire_at_last_trauma(campaign, who)


def retire_at_last_trauma(campaign: Campaign, who: OutlawRecord) -> Events:
    if who.trauma >= who.most_trauma(campaign) and who.active:
        yield from retire(who)


def name_trauma(campaign: Campaign, who: OutlawRecord, trauma: str) -> Events:
    """Name a trauma that has no name yet, or else take a new one."""
    campaign.require(trauma not in who.traumas, "trauma", f"{who} is {trauma} already.")
    who.traumas.append(trauma)
    yield Event(f"{who} is now {trauma}", who)
    if len(who.traumas) > who.trauma:
        yield from set_trauma(campaign, who, len(who.traumas))


def rewrite_traumas(campaign: Campaign, who: OutlawRecord, traumas: int | list[str]) -> Events:
    """Set the number of traumas or their names, and make the other agree."""
    if isinstance(traumas, int):
        yield from set_trauma(campaign, who, traumas)
        return
    unnamed = max(0, who.trauma - len(who.traumas))
    for trauma in [each for each in who.traumas if each not in traumas]:
        who.traumas.remove(trauma)
        yield Event(f"{who} is no longer {trauma}", who)
    for trauma in (Counter(traumas) - Counter(who.traumas)).elements():
        yield from name_trauma(campaign, who, trauma)
    if who.trauma > len(who.traumas) + unnamed:
        yield from set_trauma(campaign, who, len(who.traumas) + unnamed)


def retire(who: OutlawRecord) -> Events:
    life = next((life for life, least in RETIREMENTS.items() if who.stash >= least), "poor")
    who.status, who.fate = "retired", f"retired to a {life} life"
    yield Event(f"{who} retires to a {life} life, with {who.stash} in the stash", who)
