"""Clocks: by group, with the calendar and the downtime beside them."""

from collections.abc import Iterator

from tracker.core.calendar import Calendar, date, short
from tracker.core.campaign import Campaign
from tracker.core.odds import worded
from tracker.core.parts import Gauge, Heading, Label, Offer, Panel, Row
from tracker.rules.clocks import Clock, on_odds
from tracker.rules.downtime import Downtime
from tracker.rules.listing import name_cell
from tracker.rules.sheets import active_crew
from tracker.views.view import View

ADD_CLOCK = Offer("a", "add", ["clock add"])


def panels(view: View) -> Iterator[Panel]:
    campaign = view.campaign
    open_ = campaign.only(Downtime).open
    moment = "end" if open_ else "start"
    downtime = Offer("s", f"{moment} downtime", [f"downtime {moment}"])
    groups: dict[str, list[Row]] = {"": []}
    for clock in campaign.all(Clock):
        row = clock_row(campaign, clock)
        links = Label(", ".join(_links(campaign, clock)), "dim")
        groups.setdefault(clock.group, []).append(row._replace(cells=[*row.cells, links]))
    rows: list[Row | Heading] = []
    for group, members in groups.items():
        rows += [Heading(group), *members] if group else members
    empty = "Clocks count down to trouble, or up to a finished project. Press a to start one."
    rolling = [Offer("o", "roll odds", ["clock roll"])] if on_odds(campaign) else []
    yield Panel("clocks", "Clocks", rows, "top", [ADD_CLOCK, *rolling, downtime], empty)

    passing = [
        Offer("e", "pass time", ["time pass"]),
        Offer("+", "pass a day", ["time pass", "1d"]),
    ]
    today = Row([date(campaign.now).capitalize()], campaign.only(Calendar).id, offers=passing)
    yield Panel("calendar", "Calendar", [today], "left", [downtime])
    empty = "None under way. Press s to start one."
    crew = list(_activities(campaign)) if open_ else []
    yield Panel("downtime", "Downtime", crew, "right", [downtime], empty)


def clock_row(campaign: Campaign, clock: Clock) -> Row:
    offers = [
        Offer("+", "tick", ["tick", clock.ref]),
        Offer("-", "untick", ["tick", clock.ref, "-1"]),
    ]
    return Row([name_cell(clock), *clock.glance(campaign)], clock.id, offers=offers)


def _links(campaign: Campaign, clock: Clock) -> Iterator[str]:
    links = {"for": clock.owner, "races": clock.rival, "after": clock.after, "then": clock.then}
    yield from ["tug-of-war"] * clock.tug + ["veiled"] * clock.veiled
    if clock.odds:
        yield f"{worded(clock.odds)} odds"
    if clock.every:
        yield f"every {short(clock.every)}"
    yield from (f"{word} {campaign.name_of(id_)}" for word, id_ in links.items() if id_)


def _activities(campaign: Campaign) -> Iterator[Row]:
    for character in active_crew(campaign):
        left = character.activities
        gauge = Gauge(left, max(left, character.activities_due(campaign)))
        spend = Offer("e", "spend an activity", ["downtime", character.ref])
        yield Row([character.name, gauge], character.id, "activities", [spend])
