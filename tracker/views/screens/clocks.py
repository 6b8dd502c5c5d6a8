"""Clocks: by group, with the calendar and the downtime beside them."""

from collections.abc import Iterator

from tracker.core.calendar import short
from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge, Label
from tracker.core.odds import worded
from tracker.rules.clocks import Clock, on_odds, open_clocks
from tracker.rules.downtime import Downtime
from tracker.rules.settings import ACTIVITIES
from tracker.rules.sheets import active_crew
from tracker.views.actions import Action, call
from tracker.views.calendar import coming_panel, month_panel
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.progress import ADD_PROGRESS, progress_rows
from tracker.views.summaries import summary
from tracker.views.view import View

MOST_TO_REOPEN = 8
ADD_CLOCK = Action("a", "add", call("clock add"))
START_DOWNTIME = Action("s", "start downtime", call("downtime start"))
END_DOWNTIME = Action("s", "end downtime", call("downtime end"))


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    open_ = campaign.only(Downtime).open
    downtime = END_DOWNTIME if open_ else START_DOWNTIME
    groups: dict[str, list[Row]] = {"": []}
    clocks = open_clocks(campaign)
    for clock, row in zip(clocks, view.of_each(_with_links, clocks), strict=True):
        groups.setdefault(clock.group, []).append(row)
    rows: list[Row | Heading] = []
    for group, members in groups.items():
        rows += [Heading(group), *members] if group else members
    if tracks := progress_rows(campaign):
        rows += [Heading("Progress"), *tracks]
    empty = "Clocks count down to trouble, or up to a finished project. Press a to start one."
    rolling = [Action("o", "roll odds", call("clock roll"))] if on_odds(campaign) else []
    actions = [
        ADD_CLOCK,
        ADD_PROGRESS._replace(key="A"),
        *rolling,
        downtime,
        *_reopenings(campaign),
    ]
    yield Panel("clocks", "Clocks", rows, "top", actions, empty)

    yield month_panel(campaign, [downtime])
    yield coming_panel(campaign, [downtime])
    empty = "None under way. Press s to start one."
    crew = list(_activities(campaign)) if open_ else []
    yield Panel("downtime", "Downtime", crew, "right", [downtime], empty)


def clock_rows(view: View) -> list[Row]:
    return view.of_each(_row, open_clocks(view.campaign))


def _with_links(view: View, clock: Clock) -> Row:
    row, links = _row(view, clock), ", ".join(_links(view.campaign, clock))
    return row._replace(cells=[*row.cells, Label(links, "dim")])


def _row(view: View, clock: Clock) -> Row:
    actions = [
        Action("+", "tick", call("tick", clock)),
        Action("-", "untick", call("tick", clock, "-1")),
        Action("", "close", call("set", clock, "closed", "yes")),
    ]
    return Row([name_cell(clock), *summary(view.campaign, clock)], clock.id, actions=actions)


def _reopenings(campaign: Campaign) -> Iterator[Action]:
    """A closed clock has no row, so the menu lists the newest of them."""
    closed = [clock for clock in campaign.all(Clock) if clock.closed]
    for clock in closed[-MOST_TO_REOPEN:]:
        yield Action("", f"reopen {clock}", call("set", clock, "closed", "no"))


def _links(campaign: Campaign, clock: Clock) -> Iterator[str]:
    links = {"for": clock.owner, "races": clock.rival, "after": clock.after, "then": clock.then}
    yield from (["tug-of-war"] if clock.tug else []) + (["veiled"] if clock.veiled else [])
    if clock.odds:
        yield f"{worded(clock.odds)} odds"
    if clock.every:
        yield f"every {short(clock.every)}"
    yield from (f"{word} {campaign.name_of(id_)}" for word, id_ in links.items() if id_)


def _activities(campaign: Campaign) -> Iterator[Row]:
    for character in active_crew(campaign):
        left = character.activities
        gauge = Gauge(left, max(left, ACTIVITIES.of(campaign)))
        spend = Action("e", "spend an activity", call("downtime", character))
        yield Row([character.name, gauge], character.id, "activities", [spend])
