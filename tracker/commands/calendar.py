"""The calendar and its events."""

import click

from tracker.core.calendar import date_system
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.language.declarations import argument, change, hidden, option, pairs
from tracker.language.values import Asked, Pick, Value
from tracker.rules import editing
from tracker.rules.calendars import events, naming
from tracker.rules.calendars.dates import When
from tracker.rules.calendars.events import CalendarEvent
from tracker.rules.calendars.periods import Period, period
from tracker.rules.editing import Pairs

KINDS = {"own": "months of your own", "gregorian": "with leap years", "none": "weeks and days"}
REPEATS = {"none": "only once", "1y": "yearly", "1mo": "monthly", "1w": "weekly"}


@change(
    "calendar set",
    'calendar set --months "Thaw 30, Sowing 31" --today "28 Thaw 412"',
    title="Set the calendar",
)
@argument("kind", Pick(KINDS, "calendar"), default="own")
@option("--months", Asked(name="months"), "Each with its days, as in: Thaw 30, Sowing 31")
@option("--weekdays", Asked(name="weekdays"), "As in: Sun, Moon, Tide")
@option("--today", Asked(name="date"), "As in 28 Thaw 412, or 1926-02-27. A weekday may lead it.")
@click.option("--unless-known", is_flag=True, hidden=True)
def set_(
    campaign: Campaign,
    kind: str,
    months: str | None,
    weekdays: str | None,
    today: str | None,
    unless_known: bool,
) -> Events:
    """Name the days, changing no elapsed time: with months of your own, or `gregorian`.

    What is left out stays as it is. `calendar set none` goes back to weeks and days.
    """
    if unless_known and date_system(campaign):
        return iter([Event("There is a calendar here already, and it stays as it is")])
    if kind == "none":
        return naming.clear_calendar(campaign)
    if kind == "gregorian" and months:
        raise click.UsageError("The Gregorian calendar has its own months. Leave --months out.")
    return naming.amend_calendar(campaign, kind if kind == "gregorian" else months, weekdays, today)


@change("event add", 'event add "Lantern Fair" --in 3d --every 1y')
@argument("name", spaced=True)
@pairs("event")
@option("--on", Asked(name="date"), "Its date, as in 12 Sowing, or a time from now, as in 3d.")
@option("--every", Asked(name="time", suggest=lambda *_: REPEATS), "How often it comes.")
@option("--in wait", Value(period, "time"), "How long from now, as in 3d, 2w, 1mo or 1y.")
@hidden
def add(
    campaign: Campaign,
    name: str,
    pairs: Pairs,
    on: str | None,
    every: str | None,
    wait: Period | None,
    hidden: bool,
) -> Events:
    """Put an event on the calendar. Time passing announces it."""
    if wait and on is None:
        at, dated = When(wait.after(campaign, campaign.now))
    elif on is not None and not wait:
        at, dated = events.when(campaign, on)
    else:
        raise click.UsageError("Say when it comes, with either --on DATE or --in 3d.")
    event = CalendarEvent(name=name, hidden=hidden, at=at, dated=dated)
    effects = editing.fill(campaign, event, {"every": every or "", **pairs})
    yield from events.add(campaign, event)
    yield from effects
