"""Setting the calendar, which names the days and changes no elapsed time."""

import re

from tracker.core import names
from tracker.core.calendar import DAY, Calendar, date
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.months import (
    GREGORIAN_MONTHS,
    GREGORIAN_WEEKDAYS,
    LONGEST_MONTH,
    MOST_MONTHS,
    MOST_WEEKDAYS,
    Date,
    DateSystem,
    Month,
)
from tracker.core.words import brief, one_line
from tracker.rules.calendars import dates, events


def read_calendar(months: str, weekdays: str, today: str, elapsed_days: int = 0) -> DateSystem:
    """A calendar from the texts that `calendar set` takes. `months` may be `gregorian`."""
    system = _gregorian() if names.fold(months) == "gregorian" else _own_months(months)
    if weekdays.strip():
        system.weekdays = _distinct(_parts(weekdays, MOST_WEEKDAYS, "weekdays"), "weekdays")
    typed = dates.read(system, today)
    if typed.year is None:
        raise Refusal(f"Today's date needs its year, as in: 1 {system.months[0].name} 412")
    system.start = dates.day_in(system, typed, typed.year) - elapsed_days
    if typed.weekday:
        system.start_weekday = system.weekdays.index(typed.weekday) - elapsed_days
    else:
        # The first day of the Gregorian year 1 is a Monday.
        year = 1 if system.gregorian else typed.year
        system.start_weekday = -system.day_of(Date(year, 0, 1))
    system.start_weekday %= len(system.weekdays) or 1
    return system


def set_calendar(campaign: Campaign, months: str, weekdays: str, today: str) -> Events:
    """Name the days, from the texts that `calendar set` takes. `months` may be `gregorian`."""
    yield from _replace(campaign, read_calendar(months, weekdays, today, campaign.now // DAY))


def amend_calendar(
    campaign: Campaign, months: str | None, weekdays: str | None, today: str | None
) -> Events:
    """Set the calendar, keeping from the present one whatever is not given."""
    day, old = campaign.now // DAY, campaign.only(Calendar).system
    if old is None:
        if months is None or today is None:
            lacking = "its months, or the word gregorian" if months is None else "today's date"
            raise Refusal(
                f"A calendar needs {lacking}, as in: "
                'calendar set --months "Thaw 30, Sowing 31" --today "28 Thaw 412"'
            )
        return set_calendar(campaign, months, weekdays or "", today)
    months = old.listed_months if months is None else months
    same_kind = old.gregorian == (names.fold(months) == "gregorian")
    keeps_week = weekdays is None and same_kind
    weekdays = ", ".join(old.weekdays) if keeps_week else weekdays or ""
    if today is None:
        today = f"{old.weekday_of(day) if keeps_week else ''} {old.named(day)}"
    return set_calendar(campaign, months, "" if weekdays.lower() == "none" else weekdays, today)


def clear_calendar(campaign: Campaign) -> Events:
    if campaign.only(Calendar).system is None:
        raise Refusal("No calendar is set.")
    return _replace(campaign, None)


def _replace(campaign: Campaign, system: DateSystem | None) -> Events:
    named = events.named_dates(campaign)
    campaign.only(Calendar).system = system
    weekday = system.weekday_of(campaign.now // DAY) if system else ""
    today = ", ".join(filter(None, (weekday, date(campaign, campaign.now))))
    yield Event(f"The calendar is {'set' if system else 'put away'}: today is {today}")
    yield from events.keep_dates(campaign, named)


def _gregorian() -> DateSystem:
    months = [Month(name=name, days=days) for name, days in GREGORIAN_MONTHS.items()]
    return DateSystem(months=months, weekdays=list(GREGORIAN_WEEKDAYS), gregorian=True)


def _own_months(typed: str) -> DateSystem:
    months = []
    for part in _parts(typed, MOST_MONTHS, "months"):
        if not (found := re.fullmatch(r"(.*[^ :=])[ :=]+([0-9]{1,9})", part)):
            raise Refusal(f"'{brief(part)}' should be a month and its days, as in: Thaw 30")
        name, days = found[1], int(found[2])
        if not 1 <= days <= LONGEST_MONTH:
            raise Refusal(f"A month has 1 to {LONGEST_MONTH:,} days, and {name} has {days:,}.")
        months.append(Month(name=name, days=days))
    _distinct([month.name for month in months], "months")
    return DateSystem(months=months)


def _parts(typed: str, most: int, what: str) -> list[str]:
    parts = [part for part in map(one_line, re.split(r"[,\n]", typed)) if part]
    if not 1 <= len(parts) <= most:
        raise Refusal(f"A calendar has 1 to {most} {what}, with commas between them.")
    return [names.proper(part) for part in parts]


def _distinct(given: list[str], what: str) -> list[str]:
    folded = [names.fold(name) for name in given]
    for place, name in enumerate(given):
        if folded[place] in folded[:place]:
            raise Refusal(f"Two {what} are called {name}. Give each its own name.")
        if not re.search(r"[^\d\s-]", name):
            raise Refusal(f"{what.capitalize()} need names, and '{name}' is only a number.")
    return given
