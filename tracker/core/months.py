"""Named months and weekdays, and the date that each day of a campaign has among them."""

import datetime
from typing import Annotated, NamedTuple

import pydantic

from tracker.core.things import Model

MOST_MONTHS, LONGEST_MONTH, MOST_WEEKDAYS = 100, 1000, 30
GREGORIAN_MONTHS = {"January": 31, "February": 28, "March": 31, "April": 30, "May": 31, "June": 30}
GREGORIAN_MONTHS |= {"July": 31, "August": 31, "September": 30, "October": 31}
GREGORIAN_MONTHS |= {"November": 30, "December": 31}
GREGORIAN_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# Leap years repeat after this many years and days, which takes `datetime` to any year at all.
CYCLE_YEARS, CYCLE_DAYS = 400, 146_097


class Date(NamedTuple):
    year: int
    month: int  # the first is 0
    day: int  # the first is 1


class Month(Model):
    name: str = pydantic.Field(min_length=1)
    days: int = pydantic.Field(ge=1, le=LONGEST_MONTH)


class DateSystem(Model):
    """A `day` here is a day of the campaign, of which the first is 0."""

    months: Annotated[list[Month], pydantic.Field(min_length=1, max_length=MOST_MONTHS)]
    weekdays: Annotated[list[str], pydantic.Field(max_length=MOST_WEEKDAYS)] = []
    gregorian: bool = False
    # The days from the start of year 1 to the campaign's first day, and that day's weekday.
    start: int = 0
    start_weekday: int = 0

    @pydantic.model_validator(mode="after")
    def _gregorian_has_its_months(self) -> "DateSystem":
        if self.gregorian and [month.days for month in self.months] != [*GREGORIAN_MONTHS.values()]:
            raise ValueError("the Gregorian calendar has other months")
        return self

    def date_of(self, day: int) -> Date:
        if self.gregorian:
            cycles, left = divmod(self.start + day, CYCLE_DAYS)
            found = datetime.date.fromordinal(left + 1)
            return Date(found.year + cycles * CYCLE_YEARS, found.month - 1, found.day)
        years, left = divmod(self.start + day, sum(month.days for month in self.months))
        month = 0
        while left >= self.months[month].days:
            left, month = left - self.months[month].days, month + 1
        return Date(years + 1, month, left + 1)

    def day_of(self, date: Date) -> int:
        if self.gregorian:
            cycles, years = divmod(date.year - 1, CYCLE_YEARS)
            first = datetime.date(years + 1, date.month + 1, 1).toordinal() - 1
            before = cycles * CYCLE_DAYS + first
        else:
            lengths = [month.days for month in self.months]
            before = (date.year - 1) * sum(lengths) + sum(lengths[: date.month])
        return before + date.day - 1 - self.start

    def days_in(self, year: int, month: int) -> int:
        more_years, following = divmod(month + 1, len(self.months))
        end = self.day_of(Date(year + more_years, following, 1))
        return end - self.day_of(Date(year, month, 1))

    def months_after(self, day: int, months: int) -> int:
        """The same day of a later month, or the last day of one that is too short."""
        date = self.date_of(day)
        years, month = divmod(date.month + months, len(self.months))
        year = date.year + years
        return self.day_of(Date(year, month, min(date.day, self.days_in(year, month))))

    def weekday_of(self, day: int) -> str:
        if not self.weekdays:
            return ""
        return self.weekdays[(self.start_weekday + day) % len(self.weekdays)]

    def named(self, day: int) -> str:
        """`28 Thaw 412`."""
        date = self.date_of(day)
        return f"{date.day} {self.months[date.month].name} {date.year}"

    @property
    def listed_months(self) -> str:
        """`Thaw 30, Sowing 31`, or `gregorian`."""
        if self.gregorian:
            return "gregorian"
        return ", ".join(f"{month.name} {month.days}" for month in self.months)
