"""Events on the calendar: a fair, a full moon, an attack that only the GM knows of."""

import re
from collections.abc import Iterator
from itertools import count as counting

from tracker.core.calendar import DAY, HOUR, date, date_system, spelled
from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import NOTHING, Derived, Field
from tracker.core.words import count, marked_hidden
from tracker.rules.calendars import dates
from tracker.rules.calendars.dates import When
from tracker.rules.calendars.periods import Period, period
from tracker.rules.questions import Reveal

# When time passes, an event that comes more often than this is told once, with a count.
MOST_ANNOUNCED = 12


class CalendarEvent(Editable):
    kind = "event"
    noun = "event"

    at: int = 0  # when it first comes
    every: Period | None = None
    # Whether it was put on a named date, which it keeps if the calendar is set again.
    dated: bool = False

    def occurrence(self, campaign: Campaign, number: int) -> int:
        return self.every.after(campaign, self.at, number) if self.every else self.at

    def times_before(self, campaign: Campaign, moment: int) -> int:
        """How often it comes before a moment. Months differ in length, so this is a search."""
        if not self.every:
            return int(self.at < moment)
        steps = (2**power for power in counting())
        low, high = 0, next(n for n in steps if self.occurrence(campaign, n) >= moment)
        while low < high:
            middle = (low + high) // 2
            earlier = self.occurrence(campaign, middle) < moment
            low, high = (middle + 1, high) if earlier else (low, middle)
        return low

    def first_from(self, campaign: Campaign, moment: int) -> int | None:
        """When it next comes, at a moment or after it."""
        found = self.occurrence(campaign, self.times_before(campaign, moment))
        return found if found >= moment else None

    def coming(self, campaign: Campaign) -> int | None:
        """When it next comes. All through its day, that is today."""
        today = campaign.now - campaign.now % DAY
        upcoming = self.first_from(campaign, campaign.now)
        if upcoming is not None and upcoming < today + DAY:
            return upcoming
        return self.first_from(campaign, today)

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        coming = self.coming(campaign)
        yield _When(campaign, self)
        yield _Every(self, "every", about="How often it comes, as in 1y, 1mo or 2w.")
        yield Derived("days", 0 if coming is None else days_until(campaign, coming))
        yield Derived("passed", coming is None, quiet=coming is not None)


class _When(Field):
    def __init__(self, campaign: Campaign, event: CalendarEvent) -> None:
        about = "A date, or a time from now as in 3d."
        super().__init__(event, "at", name="date", aliases=["on", "in"], about=about)
        self.campaign, self.event = campaign, event

    def parse(self, campaign: Campaign, typed: str) -> When:
        return when(campaign, typed)

    def store(self, value: When) -> None:
        self.event.at, self.event.dated = value

    def text(self) -> str:
        coming = self.event.coming(self.campaign)
        return date(self.campaign, self.event.at if coming is None else coming)

    def data(self) -> object:
        return self.text()


class _Every(Field):
    def parse(self, campaign: Campaign, typed: str) -> Period | None:
        return None if typed.lower() in NOTHING else repeat(typed)

    def text(self) -> str:
        return self.value.short if self.value else ""

    def data(self) -> object:
        return self.text() or None


def repeat(typed: str) -> Period:
    every = period(typed)
    if not (every.years or every.months) and every.minutes < HOUR:
        raise Refusal("An event comes once an hour at most. A month is typed 1mo.")
    return every


def when(campaign: Campaign, typed: str) -> When:
    """A date, or a length of time from now."""
    try:
        length = period(re.sub(r"^(in |\+)", "", typed.strip()))
    except Refusal:
        return dates.moment(campaign, typed)
    return When(length.after(campaign, campaign.now))


def days_until(campaign: Campaign, moment: int) -> int:
    return moment // DAY - campaign.now // DAY


def how_soon(campaign: Campaign, moment: int) -> str:
    """`in 12 days`, `tomorrow`, `in 3 hours` or `today`."""
    if days := days_until(campaign, moment):
        return "tomorrow" if days == 1 else f"in {count(days, 'day')}"
    return f"in {spelled(moment - campaign.now)}" if moment > campaign.now else "today"


def add(campaign: Campaign, event: CalendarEvent) -> Events:
    coming, on = event.coming(campaign), date(campaign, event.at)
    campaign.require(coming is not None, "events lie ahead", f"{on} has passed.")
    campaign.add(event)
    on = on if coming is None else f"{date(campaign, coming)} ({how_soon(campaign, coming)})"
    every = f", and every {event.every.spelled.removeprefix('1 ')}" if event.every else ""
    yield Event(marked_hidden(f"New event: {event}, on {on}{every}", event.hidden), event)


def announcements(campaign: Campaign, start: int, end: int) -> Iterator[tuple[int, Event]]:
    """What comes after one moment and up to another, each with its own moment."""
    for event in campaign.all(CalendarEvent):
        numbers = range(*(event.times_before(campaign, edge + 1) for edge in (start, end)))
        many = len(numbers) > MOST_ANNOUNCED
        for number in numbers[-1:] if many else numbers:
            at = event.occurrence(campaign, number)
            comes = f"comes {len(numbers):,} times, lastly" if many else "comes"
            told = Event(
                f"{event} {comes} on {date(campaign, at)}",
                event,
                fact=None if event.every and not event.every.years else Milestone(),
                question=Reveal(event) if event.hidden and not event.every else None,
            )
            yield at, told


def named_dates(campaign: Campaign) -> dict[int, tuple[int, str, int]]:
    """For each event on a named date: the years from this one, the month's name and the day."""
    if (system := date_system(campaign)) is None:
        return {}
    this_year = system.date_of(campaign.now // DAY).year
    found = {e.id: system.date_of(e.at // DAY) for e in campaign.all(CalendarEvent) if e.dated}
    return {
        id_: (each.year - this_year, system.months[each.month].name, each.day)
        for id_, each in found.items()
    }


def keep_dates(campaign: Campaign, named: dict[int, tuple[int, str, int]]) -> Events:
    """Put events back on their dates in a new calendar. If it lacks one, the time left stands."""
    system = date_system(campaign)
    for id_, (years, month, day) in named.items():
        event = campaign.get(id_, CalendarEvent)
        year = system.date_of(campaign.now // DAY).year + years if system else 0
        try:
            at = dates.moment(campaign, f"{day} {month} {year}").minutes + event.at % DAY
        except Refusal:
            event.dated = False
            yield Event(f"{event} now falls on {date(campaign, event.at)}", event)
            continue
        if at != event.at:
            event.at = at
            yield Event(f"{event} keeps its date, {day} {month}", event)
