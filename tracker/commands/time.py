"""Time and downtime."""

import click

from tracker.core import calendar, names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import NUMBER, Asked, Choices, Given, Named, Value
from tracker.rules import downtime, upkeep
from tracker.rules.calendars import agenda, dates
from tracker.rules.calendars.periods import Period, period
from tracker.rules.clocks import Clock
from tracker.rules.sheets import Character

SPANS = {"1d": "a day", "1w": "a week", "8h": "a night", "1h": "an hour"}
SPAN = Value(calendar.duration, "time", lambda campaign, given: SPANS)


def _due(campaign: Campaign, given: Given) -> Choices:
    return {thing.name: calendar.date(campaign, at) for at, thing in agenda.coming(campaign)}


@change("time pass", "time pass 3d", rolls=True)
@text("span", Asked(lambda typed: period(typed) if typed else None, "time", lambda *_: SPANS))
@option("--until", Value(name="event|date", suggest=_due), "An event, a job or a date to stop at.")
@flag("--preview", "Only say what would happen.")
def time_pass(campaign: Campaign, span: Period | None, until: str | None) -> Events:
    """Let time pass (30m, 8h, 3d, 2w, 1mo, 1y), running all upkeep in date order."""
    if span and until is None:
        end = span.after(campaign, campaign.now)
    elif until is not None and not span:
        end = _moment(campaign, until)
    else:
        raise click.UsageError("`time pass` needs either SPAN or --until, as in: time pass 3d")
    if end <= campaign.now:
        now = calendar.date(campaign, campaign.now)
        raise Refusal(f"It is {now} already, and time passes only forwards.")
    if end - campaign.now > calendar.LONGEST_SPAN:
        raise Refusal(f"At most {calendar.short(calendar.LONGEST_SPAN)} can pass at once.")
    return upkeep.pass_time(campaign, end - campaign.now)


def _moment(campaign: Campaign, typed: str) -> int:
    """A whole name comes before a date, and a date before a part of a name."""
    due = {thing.id for _, thing in agenda.coming(campaign)} | set(campaign.ids_of("event"))
    things = {campaign.name_of(id_): campaign[id_] for id_ in sorted(due)}
    named = [thing for thing in campaign.candidates(typed, Thing, whole=True) if thing.id in due]
    if not named:
        try:
            return dates.moment(campaign, typed).minutes
        except Refusal:
            if not names.matches(typed, things) and any(map(str.isdigit, typed)):
                raise
    thing = named[0] if named else things[names.pick(typed, things, "event or date")]
    if (at := agenda.next_due(campaign, thing, campaign.now + 1)) is None:
        raise Refusal(f"{thing} has come already.")
    return at


@change("downtime start", "downtime start", rolls=True)
def start(campaign: Campaign) -> Events:
    """Start a downtime, giving each active character their activities."""
    return downtime.start(campaign)


@change("downtime end", "downtime end", rolls=True)
def end(campaign: Campaign) -> Events:
    """End the downtime. Unspent activities lapse."""
    return downtime.end(campaign)


@change("downtime", "downtime Ilse project refit")
@argument("who", Named(Character, lambda character: character.active))
@argument("activity", Value(suggest=lambda campaign, given: {"project": "work on a clock"}))
@argument("clock", Named(Clock), default=None, spaced=True)
@option("--ticks", NUMBER, "How far the work moves the clock.", default=1)
def spend(
    campaign: Campaign, who: Character, activity: str, clock: Clock | None, ticks: int
) -> Events:
    """Spend a downtime activity on a project's clock, or on anything that you name."""
    return downtime.spend(campaign, who, activity, clock, ticks)
