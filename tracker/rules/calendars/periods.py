"""Lengths of time that may hold years and months, whose days depend on the calendar."""

import re

import pydantic

from tracker.core.calendar import DAY, LONGEST_SPAN, date_system, duration, short, spelled
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.things import Model
from tracker.core.words import count

# In a campaign with no named months.
PLAIN_YEAR, PLAIN_MONTH = 365 * DAY, 30 * DAY
MOST_YEARS_OR_MONTHS = 9999

_YEARS = r"(?:([0-9]{1,4})\s*y(?:rs?|ears?)?[\s,]*)?"
_MONTHS = r"(?:([0-9]{1,4})\s*mo(?:s|nths?)?[\s,]*)?"


class Period(Model):
    years: int = pydantic.Field(default=0, ge=0, le=MOST_YEARS_OR_MONTHS)
    months: int = pydantic.Field(default=0, ge=0, le=MOST_YEARS_OR_MONTHS)
    minutes: int = pydantic.Field(default=0, ge=0, le=LONGEST_SPAN)

    @pydantic.model_validator(mode="after")
    def _has_length(self) -> "Period":
        if not (self.years or self.months or self.minutes):
            raise ValueError("a length of time cannot be nothing")
        return self

    def after(self, campaign: Campaign, start: int, times: int = 1) -> int:
        """The moment that is this long after another, so many times over."""
        if (system := date_system(campaign)) is None:
            start += times * (self.years * PLAIN_YEAR + self.months * PLAIN_MONTH)
        elif months := self.years * len(system.months) + self.months:
            start = system.months_after(start // DAY, times * months) * DAY + start % DAY
        return start + times * self.minutes

    @property
    def short(self) -> str:
        """`1y6mo`."""
        amounts = {"y": self.years, "mo": self.months}
        parts = [f"{amount}{unit}" for unit, amount in amounts.items() if amount]
        return "".join([*parts, short(self.minutes)] if self.minutes else parts)

    @property
    def spelled(self) -> str:
        """`1 year 6 months`."""
        amounts = {"year": self.years, "month": self.months}
        parts = [count(amount, unit) for unit, amount in amounts.items() if amount]
        return " ".join([*parts, spelled(self.minutes)] if self.minutes else parts)


def period(typed: str) -> Period:
    """`1y`, `6mo`, `3d` or `year`."""
    text = typed[:100].strip().lower()
    text = f"1 {text}" if text in ("year", "month", "week", "day") else text
    found = re.match(_YEARS + _MONTHS, text)
    assert found
    years, months, rest = int(found[1] or 0), int(found[2] or 0), text[found.end() :]
    if found.end() and not (years or months or rest):
        raise Refusal("A length of time cannot be nothing.")
    minutes = duration(rest) if rest or not found.end() else 0
    return Period(years=years, months=months, minutes=minutes)
