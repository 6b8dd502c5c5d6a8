import pytest

from tests.rules.calendars.test_calendar_dates import OWN
from tests.table import Table
from tests.test_manual import block_with
from tracker.views.attention import needs_attention


@pytest.fixture
def fair(table):
    table.do(OWN, 'event add Fair --on "12 Sowing" --every 1y')
    return table


def times_told(table, name):
    id_ = int(table.get(f"{name} id"))
    return sum(id_ in line.about for line in table.reply.entries[-1].lines)


def noticed(table):
    return [notice.about for notice in needs_attention(table.saved.campaign)]


def test_an_event_is_announced_once_on_its_day_and_then_comes_round_again(fair):
    assert fair.get("Fair days") == "14"
    fair.do("time pass 13d")
    assert times_told(fair, "Fair") == 0
    fair.do("time pass 1d")
    assert (times_told(fair, "Fair"), fair.get("Fair days")) == (1, "0")
    fair.do("time pass 1d")
    assert (times_told(fair, "Fair"), fair.get("Fair days", "Fair date")) == (
        0,
        ["60", "12 Sowing 413"],
    )


def test_time_passes_until_an_events_next_time(fair):
    fair.do("time pass --until Fair", "time pass --until fai")
    assert fair.get("time date") == "12 Sowing 413"


def test_events_are_told_in_date_order_among_the_upkeep(table):
    table.do("event add Late --in 5d", "job add Oil due=3d", "event add Soon --in 1d")
    table.do("time pass 1w")
    told = [line.about for line in table.reply.entries[-1].lines[1:]]
    assert told == [[int(each)] for each in table.get("Soon id", "Oil id", "Late id")]
    assert table.get("Late days", "Late passed") == ["0", "yes"]
    assert table.refused("time pass --until Late")


def test_an_event_that_comes_very_often_is_told_once(table):
    table.do("event add Tide --in 1h --every 12h", "time pass 2d")
    assert times_told(table, "Tide") == 4
    table.do("time pass 52w")
    assert times_told(table, "Tide") == 1


def test_a_monthly_event_returns_to_its_day_after_a_short_month(table):
    table.do("calendar set gregorian --today 1926-01-01")
    table.do('event add Rent --on "31 January" --every 1mo', "time pass 1mo")
    assert table.get("Rent date") == "28 February 1926"
    table.do("time pass 1mo")
    assert table.get("Rent date") == "31 March 1926"


def test_an_event_needs_attention_from_a_week_before(fair):
    fair.do("time pass 6d")
    assert noticed(fair) == []
    fair.do("time pass 1d")
    assert noticed(fair) == [int(fair.get("Fair id"))]


@pytest.mark.parametrize(
    "line",
    [
        "show clocks",
        "show now",
        "log",
        "export html",
        "export lonelog",
        "export json",
        "export script calendar",
    ],
)
def test_a_hidden_event_stays_secret_as_it_comes(fair, line):
    fair.do("event add Ambush --in 3d --every 2d --hidden", "time pass --until Ambush")
    assert "Ambush" in fair.do(line)
    assert "Ambush" not in fair.do(f"{line} --players") + fair.do("recap")
    assert "Time passes" in fair.do("log --players")


def test_a_new_calendar_leaves_a_dated_event_its_date_and_another_its_time(fair):
    fair.do("event add Ship --in 5d", 'calendar set --today "1 Sowing 500"')
    assert fair.get("Fair date", "Fair days", "Ship days") == ["12 Sowing 500", "11", "5"]
    fair.do("calendar set none")
    assert fair.get("Fair days", "Ship days") == ["11", "5"]


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--in 1d --on tomorrow",
        '--on "32 Sowing"',
        '--on "1 Thaw 400"',
        "--in 1d --every 1m",
        "--in 0y",
    ],
)
def test_an_event_with_no_sound_time_is_refused(fair, flags):
    assert fair.refused(f"event add Feast {flags}")


@pytest.mark.parametrize("name", ["Event", "Calendar"])
def test_the_new_commands_reserve_no_name(table, name):
    table.do(f"crew add {name} stress=0/9", f"{name.lower()} stress +2")
    assert table.get(f"{name} stress") == "2"


@pytest.mark.parametrize("named", ["calendar", "Fair Ship Gone"])
def test_a_script_carries_the_calendar_and_its_events(fair, tmp_path, named):
    fair.do("event add Gone --in 1d", "event add Ship --in 9d --hidden notes=Late", "time pass 4d")
    other = Table(tmp_path / "other" / "saves")
    other.do("new Other")
    other.do(other.script(fair.do(f"export script {named}")))
    asked = ["time date", "time weekday", "Fair date", "Fair every", "Ship days", "Ship hidden"]
    asked += ["Ship notes", "Gone date"]
    assert other.get(*asked) == fair.get(*asked)


def test_the_other_exports_hold_the_months_and_the_events(fair, tmp_path):
    fair.do(f"export vault -o {tmp_path}/vault")
    exported = [fair.do(f"export {kind}") for kind in ("markdown", "html", "lonelog")]
    for text in [*exported, (tmp_path / "vault" / "Calendar.md").read_text()]:
        assert all(part in text for part in ("Thaw 30, Sowing 31", "Fair", "12 Sowing 412"))


def test_the_manuals_example_runs(table):
    assert table.do(*block_with("docs/calendar.md", "event add")) == "12 Sowing 412"
