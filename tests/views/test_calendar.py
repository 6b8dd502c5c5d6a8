import re

import pytest

from tests.rules.calendars.test_calendar_dates import OWN
from tracker.views import layout
from tracker.views.calendar import month_panel


def drawn(table, width):
    return layout.plain(month_panel(table.saved.campaign, []), width)


def test_today_and_what_falls_due_are_marked_by_shape(table):
    table.do(OWN, "event add Fair --in 2d", "job add Oil due=4d", "clock add Doom 4 --every 3d")
    assert all(mark in drawn(table, 42) for mark in ("[28]", "30★", " 1○", " 2!"))


def test_with_no_calendar_the_weeks_around_today_are_drawn(table):
    table.do("time pass 16d", "event add Fair --in 6d")
    assert re.search(r"wk 3 .*\[3\].*\n wk 4 +1 +2★", drawn(table, 42))


@pytest.mark.parametrize("width", [30, 41, 84])
@pytest.mark.parametrize("weekdays", [0, 1, 3, 7, 10, 30])
@pytest.mark.parametrize("days", [1, 30, 1000])
def test_any_calendar_fits_its_panel_with_today_in_it(table, width, weekdays, days):
    names = ", ".join(f"Day{n}" for n in range(weekdays))
    table.do(f'calendar set --months "Long {days}" --weekdays "{names}" --today "{days} Long 1"')
    assert f"[{days}]" in drawn(table, width)
    assert "…" not in drawn(table, width)


def test_the_calendar_is_set_and_an_event_reached_by_keys(table):
    table.press(
        "5 tab c ~Thaw_30,_Sowing_31 enter enter ~28_Thaw_412 enter",
        "a ~Fair enter ~12_Sowing enter ~1y enter",
        "p",
    )
    assert table.get("time date", "Fair every") == ["12 Sowing 412", "1y"]


def test_a_six_week_month_is_whole_on_the_smallest_screen(table):
    table.do("calendar set gregorian --today 2026-08-01", *(f"clock add C{n}x 4" for n in range(9)))
    assert re.search(r"\[1\][\s\S]* 31 ", table.press("5", size=(60, 20)))
