"""Game time, counted in minutes from the campaign's start."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Derived, Field, Number
from tracker.core.months import DateSystem
from tracker.core.words import brief, count

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
LONGEST_SPAN = 520 * WEEK
UNITS = {"week": WEEK, "day": DAY, "hour": HOUR, "minute": 1}

_PART = r"([0-9]{1,9})\s*(w(?:ks?|eeks?)?|d(?:ays?)?|h(?:rs?|ours?)?|m(?:ins?|inutes?)?)[\s,]*"
_LETTERS = {unit[0]: minutes for unit, minutes in UNITS.items()}


class Span(NamedTuple):
    """A stretch of time that does not run past a midnight."""

    start: int
    end: int

    @property
    def minutes(self) -> int:
        return self.end - self.start

    @property
    def ends_day(self) -> bool:
        return self.end % DAY == 0

    @property
    def ends_week(self) -> bool:
        return self.end % WEEK == 0


class Calendar(Single):
    kind = "calendar"
    name: str = "the calendar"
    minutes: int = 0
    system: DateSystem | None = None

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Derived("date", date(campaign, self.minutes))
        yield _Part(self, "day", DAY, None)
        yield _Part(self, "hour", HOUR, 24)
        yield Derived("week", self.minutes // WEEK)
        if system := self.system:
            today = system.date_of(self.minutes // DAY)
            yield Derived("weekday", system.weekday_of(self.minutes // DAY), whole=True)
            yield Derived("month", system.months[today.month].name, quiet=True)
            yield Derived("year", today.year, quiet=True)
            yield Derived("months", system.listed_months, whole=True)
            yield Derived("weekdays", ", ".join(system.weekdays), whole=True)


class _Part(Number):
    """The day or hour. Setting it corrects the calendar and runs no upkeep."""

    def __init__(self, calendar: Calendar, name: str, unit: int, cycle: int | None) -> None:
        super().__init__(calendar, name, 0, cycle and cycle - 1, firm=True)
        self.calendar, self.unit, self.cycle = calendar, unit, cycle

    @property
    def value(self) -> int:
        whole = self.calendar.minutes // self.unit
        return whole % self.cycle if self.cycle else whole

    def store(self, value: int) -> None:
        self.calendar.minutes += (value - self.value) * self.unit


class Duration(Field):
    """A length of time, or none."""

    def parse(self, campaign: Campaign, typed: str) -> int | None:
        return None if typed.lower() in NOTHING else duration(typed)

    def text(self) -> str:
        return "" if self.value is None else short(self.value)

    def data(self) -> object:
        return self.text() or None


class Deadline(Duration):
    """A moment, typed and shown as the time left until it."""

    def __init__(self, campaign: Campaign, home: object, key: str, *, quiet: bool = False) -> None:
        super().__init__(home, key, quiet=quiet)
        self.now = campaign.now

    def parse(self, campaign: Campaign, typed: str) -> int | None:
        left = super().parse(campaign, f"{typed}d" if typed.isdecimal() else typed)
        return None if left is None else campaign.now + left

    def text(self) -> str:
        if self.value is None:
            return ""
        return short(self.value - self.now) if self.value > self.now else "passed"


def duration(typed: str) -> int:
    """The minutes in `8h`, `3d`, `2w`, `1w2d` or `3 days`."""
    text = typed[:100].strip().lower()
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Refusal(f"'{brief(typed)}' is not a length of time. Try 30m, 8h, 3d or 2w.")
    minutes = sum(int(amount) * _LETTERS[unit[0]] for amount, unit in re.findall(_PART, text))
    if not 0 < minutes <= LONGEST_SPAN:
        raise Refusal(f"A length of time is from 1m to {short(LONGEST_SPAN)}.")
    return minutes


def _parts(minutes: int) -> Iterator[tuple[int, str]]:
    for unit, size in UNITS.items():
        amount, minutes = divmod(minutes, size)
        if amount:
            yield amount, unit


def short(minutes: int) -> str:
    """`1w2d`."""
    return "".join(f"{amount}{unit[0]}" for amount, unit in _parts(minutes)) or "0m"


def spelled(minutes: int) -> str:
    """`1 week 2 days`."""
    return " ".join(count(amount, unit) for amount, unit in _parts(minutes)) or "no time"


def date_system(campaign: Campaign) -> DateSystem | None:
    """The campaign's named months and weekdays, if it has any."""
    system: DateSystem | None = campaign.single("calendar", "system")
    return system


def date(campaign: Campaign, minutes: int) -> str:
    """`28 Thaw 412` or `week 6, day 2`, with the time of day if it is past the day's start."""
    if system := date_system(campaign):
        day = system.named(minutes // DAY)
    else:
        day = f"week {minutes // WEEK + 1}, day {minutes % WEEK // DAY + 1}"
    return f"{day}, {minutes % DAY // HOUR:02}:{minutes % HOUR:02}" if minutes % DAY else day


def day_of(campaign: Campaign, minutes: int) -> str:
    """The date without the time of day."""
    return date(campaign, minutes - minutes % DAY)
