"""Real dates as journals write them."""

import re
from datetime import datetime

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

_TIME = (
    r"(?:[\sT,]+(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d))?\s*(?P<half>[ap]\.?m\b\.?)?)?"
)
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})[a-z]*\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = [
    re.compile(rf"(?<!\d){date}(?!\d){_TIME}", re.IGNORECASE)
    for date in (
        r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)",
        rf"{_DAY}[\s-]{_MONTH},?[\s-](?P<year>\d{{4}})",
        rf"\b{_MONTH}\s{_DAY},?\s(?P<year>\d{{4}})",
    )
]
AMBIGUOUS = re.compile(r"\d\d?[-/.]\d\d?[-/.]\d{2,4}[\s,]+\d\d?:\d\d")


def within(text: str) -> datetime | None:
    return next((_moment(found) for form in _DATES if (found := form.search(text[:300]))), None)


def whole(text: str) -> datetime | None:
    stamp = text.strip()
    return next((_moment(found) for form in _DATES if (found := form.fullmatch(stamp))), None)


def _moment(found: re.Match[str]) -> datetime | None:
    """In this computer's time zone, since the file names none."""
    month = found["month"].lower()
    hour, minute, second = (int(found[unit] or 0) for unit in ("hour", "minute", "second"))
    if found["half"]:
        hour = hour % 12 + (12 if found["half"].lower().startswith("p") else 0)
    try:
        number = MONTHS.index(month) + 1 if month in MONTHS else int(month)
        return datetime(
            int(found["year"]), number, int(found["day"]), hour, minute, second
        ).astimezone()
    except (ValueError, OverflowError, OSError):
        return None
