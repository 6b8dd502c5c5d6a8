"""A new character's starting values, and remarks on where they stray from the budget."""

from collections.abc import Collection

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.scum.rules import settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.tables import table
from tracker.rules.downtime import Downtime

STARTING_DOTS = 7
HIGHEST_STARTING_SKILL = 2


def begin(campaign: Campaign, who: Outlaw) -> None:
    who.devotion = settings.MOST_DEVOTION.of(campaign)
    if campaign.only(Downtime).open:
        who.activities = who.activities_due(campaign)
    if who.playbook:
        who.skills = dict(table("playbooks")[who.playbook]["dots"])


def review(who: Outlaw, given: Collection[str]) -> Events:
    if "trauma" not in given:
        who.trauma = len(who.traumas)
    dots = sum(who.skills.values())
    if dots < STARTING_DOTS:
        yield Event(f"{who} has {count(STARTING_DOTS - dots, 'dot')} left to place", who)
    elif dots > STARTING_DOTS:
        yield Event(f"{who} has {dots} dots, where a new character has {STARTING_DOTS}", who)
    if high := [skill for skill, dots in who.skills.items() if dots > HIGHEST_STARTING_SKILL]:
        yield Event(f"{who} starts above the usual {HIGHEST_STARTING_SKILL} in {listed(high)}", who)
    if len(who.abilities) > 1:
        yield Event(
            f"{who} has {len(who.abilities)} special abilities, where a new character has 1", who
        )
    if len(who.vices) > 2:
        yield Event(f"{who} has {len(who.vices)} vices, where a new character has 1 or 2", who)
