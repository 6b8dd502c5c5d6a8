"""Passing time: every game's upkeep, a day at a time, so that it all happens in date order."""

from collections.abc import Iterator

from tracker.core.calendar import DAY, Calendar, Span, date, spelled
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import games_in
from tracker.rules import clocks, conditions, jobs, supplies
from tracker.rules.calendars.events import announcements
from tracker.rules.questions import PassTheRest


def pass_time(campaign: Campaign, minutes: int) -> Events:
    """Time that would kill someone stops short of it, unless the GM forces it."""
    calendar = campaign.only(Calendar)
    start, end = calendar.minutes, calendar.minutes + minutes
    games = games_in(campaign)
    happened: list[tuple[int, Event]] = []
    for span in _days(start, end):
        if peril := next(filter(None, (game.peril(campaign, span) for game in games)), None):
            if span.start > start and not campaign.forced:
                rest = PassTheRest(end - span.start)
                stop = Event(f"Time stops short: {peril.text}", *peril.about, question=rest)
                happened.append((end, stop))
                break
            campaign.require(False, "time stops short of a death", f"{peril.text}.")
        calendar.minutes = span.end
        told = list(conditions.time_passes(campaign))
        told += clocks.upkeep(campaign, span)
        told += jobs.upkeep(campaign, span)
        told += supplies.upkeep(campaign, span)
        for game in games:
            told += game.upkeep(campaign, span)
        happened += ((span.end, event) for event in told)
    happened += announcements(campaign, start, calendar.minutes)
    today = date(campaign, calendar.minutes)
    yield Event(f"Time passes: {spelled(calendar.minutes - start)}, to {today}")
    yield from (event for _, event in sorted(happened, key=lambda each: each[0]))


def _days(start: int, end: int) -> Iterator[Span]:
    while start < end:
        span = Span(start, min(end, (start // DAY + 1) * DAY))
        yield span
        start = span.end
