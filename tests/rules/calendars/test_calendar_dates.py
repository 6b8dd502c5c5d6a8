import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.core.months import Date
from tracker.rules.calendars.naming import read_calendar

OWN = (
    'calendar set --months "Thaw 30, Sowing 31" --weekdays "Sun, Moon, Tide" --today "28 Thaw 412"'
)


def test_setting_the_calendar_names_the_days_and_passes_no_time(table):
    table.do("time pass 10d", "job add Oil due=5d", OWN)
    assert table.get("time date", "time day", "Oil due") == ["28 Thaw 412", "10", "5d"]
    table.do("undo")
    assert table.get("time date") == "week 2, day 4"


@pytest.mark.parametrize(
    ("span", "date"),
    [
        ("2d", "30 Thaw 412"),
        ("3d", "1 Sowing 412"),
        ("34d", "1 Thaw 413"),
        ("1mo", "28 Sowing 412"),
        ("1y1d", "29 Thaw 413"),
        ("8h", "28 Thaw 412, 08:00"),
    ],
)
def test_days_run_into_months_and_years(table, span, date):
    table.do(OWN, f"time pass {span}")
    assert table.get("time date") == date


@pytest.mark.parametrize(
    ("year", "date"),
    [(1926, "1 March"), (1928, "29 February"), (1900, "1 March"), (40000, "29 February")],
)
def test_the_gregorian_calendar_has_leap_years(table, year, date):
    table.do(f"calendar set gregorian --today {year}-02-27", "time pass 2d")
    assert table.get("time date") == f"{date} {year}"


@given(st.dates(), st.dates(), st.integers(0, 5000))
def test_gregorian_dates_and_weekdays_agree_with_the_standard_library(today, other, elapsed):
    system = read_calendar("gregorian", "", today.isoformat(), elapsed)
    day = elapsed + (other - today).days
    assert system.date_of(day) == Date(other.year, other.month - 1, other.day)
    assert system.weekday_of(day) == system.weekdays[other.weekday()]
    assert system.day_of(system.date_of(day)) == day


def test_a_weekday_may_lead_todays_date_and_outlasts_a_change_of_months(table):
    table.do(OWN)
    assert table.get("time weekday") == "Sun"
    table.do('calendar set --today "Tide, 28 Thaw 412"', 'calendar set --months "Frost 4, Thaw 30"')
    assert table.get("time weekday", "time date") == ["Tide", "28 Thaw 412"]


@pytest.mark.parametrize(
    "typed",
    ["12 Sowing", "12 sow", "12th of Sowing 412", "Sowing 12, 412", "412-02-12", "week 3, day 1"],
)
def test_a_date_is_read_as_people_type_it(table, typed):
    table.do(OWN, f'time pass --until "{typed}"')
    assert table.get("time date") == "12 Sowing 412"


def test_a_months_name_may_hold_spaces_and_numbers(table):
    table.do('calendar set --months "Moon 1 20, Moon 2 20, Deep Winter 1" --today "3 Moon 2 7"')
    table.do('time pass --until "Deep Winter"')
    assert table.get("time date", "time day") == ["1 Deep Winter 7", "18"]


@pytest.mark.parametrize(
    "line",
    [
        "calendar set",
        "calendar set none",
        "calendar set gregorian",
        "calendar set gregorian --today 1926-02-29",
        "calendar set gregorian --today 1926-13-01",
        'calendar set --months "Thaw" --today "1 Thaw 1"',
        'calendar set --months "Thaw 0" --today "1 Thaw 1"',
        'calendar set --months "Thaw 3, thaw 4" --today "1 Thaw 1"',
        'calendar set --months "Thaw 30" --today "31 Thaw 1"',
        'calendar set --months "Thaw 30" --today "3 Thaw"',
        'calendar set --months "Thaw 30" --today "3 Frost 1"',
        'calendar set --months "Thaw 30" --weekdays "A, A" --today "3 Thaw 1"',
        "time pass",
        "time pass 1d --until tomorrow",
        "time pass --until today",
        'time pass --until "12 Sowing"',
        "time pass 11y",
    ],
)
def test_a_bad_calendar_or_date_is_refused(table, line):
    assert table.refused(line)


@pytest.mark.parametrize(
    "line", ["show now", "log", "recap", "export markdown", "export html", "export csv ledger"]
)
def test_dates_follow_the_calendar_everywhere(table, line):
    table.do("crew add Ash", "npc add Bo", "favour add Ash owes Bo minor", "note Rain.", OWN)
    said = table.do(line)
    assert "28 Thaw 412" in said
    assert "eek 1, day" not in said
