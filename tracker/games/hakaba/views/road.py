"""The Road panel: where the caravan is, its map, how far its supplies reach, and its purse."""

from collections.abc import Iterator
from functools import partial

from tracker.core.calendar import short
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.words import brief, capital, count, one_line
from tracker.games.hakaba.rules import finance, months, pace, planning, travel
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.planning import Plan
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.views import actions, map_layout, road_map
from tracker.games.hakaba.views.map_layout import Chart
from tracker.rules.lookup import current
from tracker.views.actions import Action, call
from tracker.views.glyphs import Line
from tracker.views.panels import Block, Drawing, Panel, Row

FEWEST_MAP_LINES = 3
# A wider terminal is as a rule a taller one.
COLUMNS_A_MAP_LINE = 16


def panel(campaign: Campaign) -> Panel:
    caravan = current(campaign, "caravan")
    convoy = caravan if isinstance(caravan, Convoy) else None
    chart = road_map.chart(campaign, convoy)
    drawn: list[Block] = [Drawing(partial(_map, chart), 0)] if chart.roads else []
    rows = [Row([Label("No caravan yet", "dim")], below=drawn)] if drawn else []
    if convoy:
        plan = planning.ahead(campaign, convoy)
        below = [*drawn, *_warnings(campaign, convoy, plan)]
        rows = [Row([Label(_journey(campaign, convoy, plan), "strong")], below=below)]
    empty = "Press o to borrow, b to buy, a to add a route, and g to set out."
    keys = [Action("a", "add route", call("route add")), *actions.for_caravan(campaign)]
    title = f"Road · {months.name(campaign)}"
    purse = _purse(campaign, convoy) if convoy else ""
    return Panel("road", title, rows, "top", keys, empty, first=True, whole=True, corner=purse)


def _map(chart: Chart, width: int) -> list[Line]:
    return map_layout.draw(chart, width, max(FEWEST_MAP_LINES, width // COLUMNS_A_MAP_LINE))


def _journey(campaign: Campaign, convoy: Convoy, plan: Plan | None) -> str:
    where = capital(convoy.whereabouts(campaign))
    if plan and convoy.bound is not None:
        bound = f"Bound for {campaign[convoy.bound]}: {plan.length}"
        leg = convoy.road(campaign)
        where = bound if leg and leg.joins(convoy.bound) else f"{where} · {bound}"
    tags = pace.described(campaign, convoy)
    return f"{where} · tally {convoy.tally}/{pace.DAYS_IN_A_WEEK}" + (f" ({tags})" if tags else "")


def _warnings(campaign: Campaign, convoy: Convoy, plan: Plan | None) -> Iterator[Label]:
    """What will not last the journey, or else that all of it will."""
    needs = plan.needs if plan else []
    for need in (each for each in needs if each.runs_out):
        weeks = (need.runs_out or 1) - 1 - planning.weeks_paid(convoy)
        lasts = f"will last {count(weeks, 'week')}" if weeks else "will not last another week"
        amounts = f"{need.carried} carried, {need.needed} needed"
        yield Label(f"! {capital(need.name)} {lasts}: {amounts}", "warn")
    if needs and not any(need.runs_out for need in needs):
        spent = ", ".join(f"{need.name} {need.needed} of {need.carried}" for need in needs)
        yield Label(f"Enough for the way: {spent}", "good")
    if convoy.waiting and campaign.for_players:
        yield Label("! The week waits on its misfortune", "warn")
    elif week := convoy.waiting:
        misfortune = f"{week.roll + travel.bonus(campaign, week)}, {one_line(week.text)}"
        yield Label(f"! Misfortune {brief(misfortune)}: B spends ba, w lets it stand", "warn")


def _purse(campaign: Campaign, convoy: Convoy) -> str:
    purse = f"Cash {CASH.show(convoy.money)}"
    if not convoy.debt:
        return purse
    due, left = finance.due(campaign, convoy), months.until_new_year(campaign)
    return f"{purse} · debt {CASH.show(convoy.debt)}, {CASH.show(due)} in {short(left)}"
