"""What falls due: events, jobs' deadlines, and the ticks of clocks that run on time."""

from collections.abc import Iterator
from typing import NamedTuple

from tracker.core.calendar import DAY
from tracker.core.campaign import Campaign
from tracker.core.things import Thing
from tracker.rules.calendars.events import CalendarEvent
from tracker.rules.clocks import Clock, held_by, open_clocks
from tracker.rules.jobs import Job, of_every_kind


class Due(NamedTuple):
    at: int
    thing: Thing


def next_due(campaign: Campaign, thing: Thing, start: int) -> int | None:
    """When a thing next falls due, at a moment or after it."""
    if isinstance(thing, CalendarEvent):
        return thing.first_from(campaign, start)
    moments: list[int] = []
    if isinstance(thing, Job) and thing.due is not None and not thing.finished:
        moments = [thing.due]
    elif isinstance(thing, Clock) and thing.every and not thing.closed:
        ticks = 0 if held_by(campaign, thing) else thing.size - thing.filled
        moments = [campaign.now + n * thing.every - thing.waited for n in range(1, ticks + 1)]
    return next((at for at in moments if at >= start), None)


def coming(campaign: Campaign) -> list[Due]:
    """The next time of each thing from today on, the soonest first."""
    found = []
    for thing in _timed(campaign):
        if isinstance(thing, CalendarEvent):
            at = thing.coming(campaign)
        else:
            at = next_due(campaign, thing, campaign.now - campaign.now % DAY)
        found += [] if at is None else [Due(at, thing)]
    return sorted(found, key=lambda due: due.at)


def during(campaign: Campaign, days: range) -> Iterator[Due]:
    """All that falls on some days, each thing once a day at most."""
    for thing in _timed(campaign):
        at = next_due(campaign, thing, days.start * DAY)
        while at is not None and at // DAY in days:
            yield Due(at, thing)
            at = next_due(campaign, thing, (at // DAY + 1) * DAY)


def _timed(campaign: Campaign) -> list[Thing]:
    return [*campaign.all(CalendarEvent), *of_every_kind(campaign), *open_clocks(campaign)]
