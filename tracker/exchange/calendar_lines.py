"""The commands that carry a calendar and its events to another campaign."""

from tracker.core.calendar import DAY, LONGEST_SPAN, date, date_system, short
from tracker.core.campaign import Campaign
from tracker.core.months import DateSystem
from tracker.language.lines import Word
from tracker.rules.calendars.events import CalendarEvent, days_until


def calendar_set(system: DateSystem, today: int) -> list[str]:
    words = ["calendar", "set"]
    words += ["gregorian"] if system.gregorian else ["--months", Word(system.listed_months)]
    words += ["--weekdays", Word(", ".join(system.weekdays) or "none")]
    return [*words, "--today", Word(f"{system.weekday_of(today)} {system.named(today)}".strip())]


def event_add(campaign: Campaign, event: CalendarEvent) -> list[str]:
    """One on a named date keeps that date, and any other the time that is left."""
    coming = event.coming(campaign)
    words = ["event", "add", Word(event.name)]
    if coming is None or (event.dated and date_system(campaign)) or _is_far(campaign, coming):
        words += ["--on", Word(date(campaign, event.at))]
    elif days := days_until(campaign, coming):
        words += ["--in", short(days * DAY)]
    else:
        left = coming - campaign.now
        words += ["--in", short(left)] if left > 0 else ["--on", "today"]
    words += ["--every", event.every.short] if event.every else []
    words += ["--hidden"] if event.hidden else []
    return [*words, "--force"] if coming is None else words


def _is_far(campaign: Campaign, moment: int) -> bool:
    return days_until(campaign, moment) * DAY > LONGEST_SPAN
