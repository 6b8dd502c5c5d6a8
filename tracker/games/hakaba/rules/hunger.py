"""Hunger by the week and thirst by the day. Neither kills: that is the GM's to say."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.hakaba.rules import harm, settings
from tracker.games.hakaba.rules.characters import Hero

# Each want's unit, and the condition that it brings.
WANTS = {"hunger": ("week", "starving"), "thirst": ("day", "parched")}


def go_short(campaign: Campaign, eaters: list[Hero], shortfall: int) -> Events:
    """Leave heroes unfed, in order, until the shortfall is made up. The rest are fed."""
    for hero in eaters:
        unfed = shortfall > 0 and hero.appetite > 0
        shortfall -= hero.appetite
        if unfed:
            yield from deprive(campaign, hero, "hunger")
        else:
            yield from relieve(hero, "hunger")


def deprive(campaign: Campaign, hero: Hero, want: str) -> Events:
    unit, condition = WANTS[want]
    so_far = getattr(hero, want) + 1
    setattr(hero, want, so_far)
    dying = f", and is dying of {want}" if so_far >= settings.DYING_AFTER.of(campaign) else ""
    yield Event(f"{hero} has had {count(so_far, unit)} of {want}{dying}", hero)
    if so_far >= settings.WEAK_AFTER.of(campaign) and condition not in hero.conditions:
        yield from harm.afflict(campaign, hero, "physical", condition)


def relieve(hero: Hero, want: str) -> Events:
    if getattr(hero, want):
        setattr(hero, want, 0)
        hero.conditions = [each for each in hero.conditions if each != WANTS[want][1]]
        yield Event(f"{hero}'s {want} is over", hero)


def weak(campaign: Campaign, hero: Hero) -> bool:
    return max(hero.hunger, hero.thirst) >= settings.WEAK_AFTER.of(campaign)
