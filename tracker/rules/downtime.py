"""Downtime: each character has a few activities to spend."""

from collections.abc import Iterator

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import Derived, Field
from tracker.core.game import announce
from tracker.core.words import count
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.settings import ACTIVITIES
from tracker.rules.sheets import Character, active_crew


class Downtime(Single):
    kind = "downtime"
    name: str = "the downtime"
    open: bool = False

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("open", self.open)
        yield Derived("activities", sum(each.activities for each in active_crew(campaign)))


def start(campaign: Campaign) -> Events:
    downtime = campaign.only(Downtime)
    if downtime.open:
        raise Refusal("A downtime is under way. `downtime end` ends it.")
    downtime.open = True
    for character in active_crew(campaign):
        character.activities = ACTIVITIES.of(campaign)
    yield Event("Downtime begins", downtime)
    yield from announce(campaign, "downtime start", downtime)


def end(campaign: Campaign) -> Events:
    downtime = campaign.only(Downtime)
    if not downtime.open:
        raise Refusal("No downtime is under way.")
    yield from announce(campaign, "downtime end", downtime)
    downtime.open = False
    unspent = sum(character.activities for character in active_crew(campaign))
    for character in campaign.all(Character):
        character.activities = 0
    lapsed = f", with {count(unspent, 'activity', 'activities')} unspent" if unspent else ""
    yield Event(f"Downtime ends{lapsed}", downtime)


def use_activity(campaign: Campaign, character: Character) -> None:
    under_way = campaign.only(Downtime).open
    campaign.require(
        under_way, "downtime", "No downtime is under way. `downtime start` begins one."
    )
    campaign.require(character.activities, "downtime", f"{character} has no activity left.")
    character.activities = max(0, character.activities - 1)


def spend(
    campaign: Campaign, character: Character, activity: str, clock: Clock | None, ticks: int = 1
) -> Events:
    """Spend an activity on anything named. With a clock, the work ticks it."""
    activity = names.proper(activity)
    if names.fold(activity) == "project" and clock is None:
        raise Refusal(f"Which project? Name its clock: downtime {character} project CLOCK.")
    use_activity(campaign, character)
    yield Event(
        f"{character} spends an activity: {activity} ({character.activities} left)", character
    )
    if clock:
        yield from clocks.tick(campaign, clock, ticks)
