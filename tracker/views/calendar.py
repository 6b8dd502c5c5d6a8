"""The calendar's panels: the month or the weeks around today, and what is coming."""

from collections.abc import Iterator

from tracker.core.arithmetic import divided_up
from tracker.core.calendar import DAY, WEEK, Calendar, date, date_system, day_of
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.months import DateSystem
from tracker.core.things import Thing
from tracker.core.words import capital
from tracker.rules.calendars import agenda
from tracker.rules.calendars.events import CalendarEvent, days_until
from tracker.views.actions import Action, call, form
from tracker.views.listing import name_cell
from tracker.views.panels import Day, MonthGrid, Panel, Row, Week

PLAIN_WEEK = WEEK // DAY
WEEKS_SHOWN, MOST_WEEKS = 5, 6
# Shorter weeks stand side by side.
FEWEST_COLUMNS = 5
MOST_PASSED = 3
MARKS = {"event": Label("★", "accent"), "clock": Label("○", "warn")}
DEADLINE = Label("!", "bad")
ADD_EVENT = Action("a", "add event", call("event add"))


def month_panel(campaign: Campaign, actions: list[Action]) -> Panel:
    today, system = campaign.now // DAY, date_system(campaign)
    passing = [
        Action("e", "pass time", call("time pass")),
        Action("+", "pass a day", call("time pass", "1d")),
    ]
    weekday = system.weekday_of(today) if system else ""
    heading = ", ".join(filter(None, (weekday, date(campaign, campaign.now))))
    grid = _month(campaign, system) if system else _weeks(campaign)
    row = Row([capital(heading)], campaign.only(Calendar).id, actions=passing, below=[grid])
    share = 0.6 if len(grid.weekdays) > PLAIN_WEEK else 0.54
    keys = [*_keys(campaign), *actions]
    return Panel("calendar", "Calendar", [row], "left", keys, share=share, whole=True)


def coming_panel(campaign: Campaign, actions: list[Action]) -> Panel:
    empty = "Nothing falls due. Press a here to add an event."
    rows = [*_coming(campaign), *_passed(campaign)]
    return Panel("coming", "Coming", rows, "right", [*_keys(campaign), *actions], empty, grows=True)


def _keys(campaign: Campaign) -> list[Action]:
    today, setting = campaign.now // DAY, call("calendar set")
    if system := date_system(campaign):
        setting = call(
            "calendar set",
            "gregorian" if system.gregorian else "own",
            months=None if system.gregorian else system.listed_months,
            weekdays=None if system.gregorian else ", ".join(system.weekdays) or None,
            today=system.named(today)
            if system.gregorian
            else f"{system.weekday_of(today)} {system.named(today)}".strip(),
        )
    return [ADD_EVENT, form("c", "set calendar", setting)]


def _mark(thing: Thing) -> Label:
    return MARKS.get(thing.kind, DEADLINE)


def _coming(campaign: Campaign) -> Iterator[Row]:
    for at, thing in agenda.coming(campaign):
        days = days_until(campaign, at)
        cells = [
            name_cell(thing, f"{_mark(thing).text} {thing}"),
            Label(f"in {days:,}d" if days else "today", "warn" if days < 2 else "plain"),
            Label(day_of(campaign, at), "dim"),
        ]
        ahead = agenda.next_due(campaign, thing, campaign.now + 1) is not None
        until = [Action("p", "pass time to it", call("time pass", until=thing))] if ahead else []
        yield Row(cells, thing.id, actions=until)


def _passed(campaign: Campaign) -> Iterator[Row]:
    over = [event for event in campaign.all(CalendarEvent) if event.coming(campaign) is None]
    for event in sorted(over, key=lambda event: -event.at)[:MOST_PASSED]:
        when = [Label("past", "dim"), Label(day_of(campaign, event.at), "dim")]
        yield Row([name_cell(event, f"  {event}", "dim"), *when], event.id)


def _month(campaign: Campaign, system: DateSystem) -> MonthGrid:
    """This month, or the near part of a long one, and as much of the next as fills the rows."""
    today = campaign.now // DAY
    now = system.date_of(today)
    first = today - now.day + 1
    end = first + system.days_in(now.year, now.month)
    weekdays = system.weekdays and system.weekdays * divided_up(
        FEWEST_COLUMNS, len(system.weekdays)
    )
    columns = len(weekdays) or PLAIN_WEEK
    start = first - ((system.start_weekday + first) % len(system.weekdays) if weekdays else 0)
    rows = divided_up(end - start, columns)
    start += columns * max(0, min((today - start) // columns - 1, rows - MOST_WEEKS))
    rows = min(MOST_WEEKS, max(WEEKS_SHOWN, rows, (today - start) // columns + 2))
    shown = range(max(first, start), start + rows * columns)
    days = _days(campaign, {day: str(system.date_of(day).day) for day in shown}, end)
    for day in (day for day in shown if days[day].number == "1"):
        days[day] = days[day]._replace(month=system.months[system.date_of(day).month].name)
    weeks = [
        Week("", [days.get(day) for day in range(each, each + columns)])
        for each in range(start, shown.stop, columns)
    ]
    return MonthGrid(weekdays, weeks)


def _weeks(campaign: Campaign) -> MonthGrid:
    first = max(0, campaign.now // WEEK - 1)
    shown = range(first * PLAIN_WEEK, (first + WEEKS_SHOWN) * PLAIN_WEEK)
    days = _days(campaign, {day: str(day % PLAIN_WEEK + 1) for day in shown}, shown.stop)
    weeks = [
        Week(f"wk {day // PLAIN_WEEK + 1}", [days[day + n] for n in range(PLAIN_WEEK)])
        for day in shown[::PLAIN_WEEK]
    ]
    return MonthGrid([], weeks)


def _days(campaign: Campaign, numbers: dict[int, str], month_end: int) -> dict[int, Day]:
    today = campaign.now // DAY
    days = {
        day: Day(number, [], [], day == today, not today <= day < month_end)
        for day, number in numbers.items()
    }
    for at, thing in agenda.during(campaign, range(min(days), max(days) + 1)):
        days[at // DAY].marks.append(_mark(thing))
        days[at // DAY].names.append(thing.name)
    return days
