"""Reading a date as people type it."""

import re
from typing import NamedTuple

from tracker.core import names
from tracker.core.calendar import DAY, HOUR, WEEK, date_system, day_of
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.months import Date, DateSystem
from tracker.core.words import brief, count, one_line

LONGEST_DATE = 200
# So many years always hold a 29 February.
LONGEST_WAIT = 9

_DAY = r"(?P<day>[0-9]{1,4})(?:st|nd|rd|th|\.)?"
_YEAR = r"(?P<year>-?[0-9]{1,7})"
_FORMS = (
    rf"(?:the )?{_DAY} (?:of )?(?P<month>.+)",
    rf"(?:the )?{_DAY} (?:of )?(?P<month>.+) {_YEAR}",
    r"(?P<month>.+)",
    rf"(?P<month>.+) {_DAY}",
    rf"(?P<month>.+) {_DAY} {_YEAR}",
)


class TypedDate(NamedTuple):
    year: int | None
    month: int
    day: int
    weekday: str = ""


class When(NamedTuple):
    minutes: int
    # Whether it was given by a month's name, as a festival is.
    dated: bool = False


def read(system: DateSystem, typed: str) -> TypedDate:
    """`12 Sowing`, `Sowing 12 412`, `412-02-12` or `Moon, 12 Sowing 412`."""
    text = one_line(typed[:LONGEST_DATE].replace(",", " "))
    readings = [(text, "")] + [
        (text[len(weekday) + 1 :], weekday)
        for weekday in system.weekdays
        if names.fold(text[: len(weekday)]) == names.fold(weekday)
        and text[len(weekday) :][:1] == " "
    ]
    for whole in (True, False):
        for rest, weekday in readings:
            if found := _in_numbers(system, rest) or _in_words(system, rest, whole=whole):
                return found._replace(weekday=weekday)
    months = [month.name for month in system.months]
    if word := re.sub(r"-?[0-9]\S*|\b(of|the)\b", "", text).strip():
        names.pick(word, months, "month")
    raise Refusal(f"'{brief(typed)}' is not a date. It goes as in: 1 {months[0]} 412")


def _in_numbers(system: DateSystem, text: str) -> TypedDate | None:
    if not (found := re.fullmatch(rf"{_YEAR}-([0-9]{{1,3}})-([0-9]{{1,4}})", text)):
        return None
    year, month, day = map(int, found.groups())
    if not 1 <= month <= len(system.months):
        raise Refusal(f"A year has {count(len(system.months), 'month')}, so no month {month}.")
    return TypedDate(year, month - 1, day)


def _in_words(system: DateSystem, text: str, *, whole: bool) -> TypedDate | None:
    """A month's own name may hold a number, so each way to split the text is tried."""
    months = [month.name for month in system.months]
    for found in filter(None, (re.fullmatch(form, text, re.IGNORECASE) for form in _FORMS)):
        parts = found.groupdict()
        fitting = names.matches(parts["month"], months)
        exact = [name for name in fitting if names.fold(name) == names.fold(parts["month"])]
        if len(exact if whole else fitting) == 1:
            year = int(parts["year"]) if "year" in parts else None
            return TypedDate(year, months.index(fitting[0]), int(parts.get("day", 1)))
    return None


def day_in(system: DateSystem, date: TypedDate, year: int) -> int:
    """The day of the campaign that a date is in one year."""
    if not 1 <= date.day <= (days := system.days_in(year, date.month)):
        month = f"{system.months[date.month].name} {year}"
        raise Refusal(f"{month} has {count(days, 'day')}, so no day {date.day}.")
    return system.day_of(Date(year, date.month, date.day))


def moment(campaign: Campaign, typed: str) -> When:
    """The start of a day, or the time given after it. With no year, it is the next such day."""
    text, time = _split_time(one_line(typed[:LONGEST_DATE]))
    today, system = campaign.now // DAY, date_system(campaign)
    word = names.fold(text)
    if not text and time is not None:
        return When(campaign.now + ((time - campaign.now) % DAY or DAY))
    if word in ("today", "tomorrow"):
        return When((today + (word == "tomorrow")) * DAY + (time or 0))
    if week := re.fullmatch(r"week ([0-9]{1,6})(?:,? day ([1-7]))?", word):
        return When((int(week[1]) - 1) * WEEK + (int(week[2] or 1) - 1) * DAY + (time or 0))
    if system is None:
        raise Refusal(
            f"'{brief(typed)}' is not a date. They go as in: {day_of(campaign, campaign.now)}. "
            "`calendar set` names the months."
        )
    if word not in (names.fold(month.name) for month in system.months):
        for day in range(today + 1, today + 1 + len(system.weekdays)):
            if names.fold(system.weekday_of(day)) == word:
                return When(day * DAY + (time or 0))
    return When(_next_day(system, read(system, text), today) * DAY + (time or 0), dated=True)


def _next_day(system: DateSystem, date: TypedDate, today: int) -> int:
    if date.year is not None:
        return day_in(system, date, date.year)
    this_year = system.date_of(today).year
    for year in range(this_year, this_year + LONGEST_WAIT):
        exists = date.day <= system.days_in(year, date.month)
        if exists and (day := day_in(system, date, year)) >= today:
            return day
    return day_in(system, date, this_year)


def _split_time(text: str) -> tuple[str, int | None]:
    if not (found := re.fullmatch(r"(.*?)(?:^|,? at |,? |,)([0-9]{1,2}):([0-9]{2})", text)):
        return text, None
    hour, minute = int(found[2]), int(found[3])
    if hour * HOUR >= DAY or minute >= HOUR:
        raise Refusal(f"{found[2]}:{found[3]} is not a time of day: 00:00 to 23:59.")
    return found[1], hour * HOUR + minute
