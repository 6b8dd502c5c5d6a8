"""What the game adds to the screens: a hero's two grids, a place's markets, and the road."""

from collections.abc import Iterator, Sequence

from tracker.core.calendar import short
from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.things import Thing
from tracker.games.hakaba.rules import (
    advancement,
    discoveries,
    finance,
    markets,
    months,
    pace,
    planning,
    roads,
    trade,
)
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.ventures import Venture
from tracker.games.hakaba.views import actions
from tracker.rules import bulk
from tracker.rules.bulk import SACK, STONE
from tracker.rules.lookup import current
from tracker.rules.world import Place
from tracker.views.actions import Action, call, form
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Panel, Row
from tracker.views.slots import slot_grid
from tracker.views.summaries import summary

Rows = Iterator[Row | Heading]


def details(campaign: Campaign, thing: Thing) -> Rows:
    if isinstance(thing, Hero):
        yield from _slots(campaign, thing)
    elif isinstance(thing, Convoy):
        yield from _books(campaign, thing)
    elif isinstance(thing, Place):
        routes, here = roads.routes_from(campaign, thing.id), markets.at(campaign, thing.id)
        ends = [(campaign.name_of(route.beyond(thing.id)), route) for route in routes]
        yield from _section(campaign, "Routes", ends)
        yield from _section(campaign, "Markets", [(market.good, market) for market in here])
        sites = discoveries.near(campaign, thing.id)
        yield from _section(campaign, "Discoveries", [(site.name, site) for site in sites])


def _section(campaign: Campaign, title: str, things: Sequence[tuple[str, Thing]]) -> Rows:
    if things:
        yield Heading(title)
    for name, thing in things:
        yield Row([name_cell(thing, name), *summary(campaign, thing)], thing.id)


def _slots(campaign: Campaign, hero: Hero) -> Rows:
    mind = [(trait, STONE) for trait in hero.mind(campaign)]
    yield Heading("Stats")
    for title, contents, capacity in (
        ("Physical", hero.contents(campaign), hero.capacity(campaign)),
        ("Metaphysical", mind, hero.mind_slots(campaign) * STONE),
    ):
        load = sum(size for _, size in contents)
        text = f"{title} {bulk.measured(load, STONE)}/{capacity // STONE}"
        label = Label(f"{text} over!", "bad") if load > capacity else Label(text, "strong")
        yield Row([label], hero.id, below=[slot_grid(contents, capacity, STONE)])
    if hero.studies:
        yield Heading("Studying")
    for skill, sources in hero.studies.items():
        more = Action("e", "study", call("study", hero, skill))
        yield Row(
            [skill, f"{len(sources)}/{advancement.SOURCES}", ", ".join(sources)], actions=[more]
        )


def _books(campaign: Campaign, convoy: Convoy) -> Rows:
    if convoy.accounts:
        yield Heading("Trade")
    for good, account in convoy.accounts.items():
        sacks = bulk.measured(trade.held(campaign, convoy, good), SACK)
        profit = Label(trade.gain(account.profit), "good" if account.profit >= 0 else "bad")
        deals = [
            form("s", "sell", call("trade sell", good, str(int(sacks) or 1))),
            Action("y", "buy", call("trade price", good)),
        ]
        yield Row([good, f"{sacks}sk", profit], actions=deals if convoy.active else ())
    known = sorted(campaign.all(Market), key=lambda market: (market.good, -market.row["factor"]))
    yield from _section(campaign, "Markets", [(each.title(campaign), each) for each in known])
    runs = [(venture.title(campaign), venture) for venture in campaign.all(Venture)]
    yield from _section(campaign, "Delegated", runs)


def road(campaign: Campaign) -> Panel:
    convoy = current(campaign, "caravan")
    rows = list(_journey(campaign, convoy)) if isinstance(convoy, Convoy) else []
    empty = "Press o to borrow, b to buy carriers and gear, a to add a route, g to set out."
    keys = [Action("a", "add route", call("route add")), *actions.for_caravan(campaign)]
    title = f"Road, {months.name(campaign)}"
    return Panel("road", title, rows, "top", keys, empty, first=True)


def _journey(campaign: Campaign, convoy: Convoy) -> Iterator[Row]:
    where, plan = convoy.whereabouts(campaign), planning.ahead(campaign, convoy)
    where = where[0].upper() + where[1:]
    if plan and convoy.bound is not None:
        bound = f"Bound for {campaign[convoy.bound]}: {plan.length}"
        leg = convoy.road(campaign)
        last_leg = leg and leg.joins(convoy.bound)
        where = bound if last_leg else f"{where} · {bound}"
    tags = pace.described(campaign, convoy)
    pacing = f" ({tags})" if tags else ""
    purse = f"Cash {CASH.show(convoy.money)}"
    if convoy.debt:
        due, left = finance.due(campaign, convoy), months.until_new_year(campaign)
        purse += f", debt {CASH.show(convoy.debt)} ({CASH.show(due)} in {short(left)})"
    lines = [Label(f"{purse} · tally {convoy.tally}/{pace.WEEK}{pacing}")]
    for need in plan.needs if plan else ():
        lines.append(Label(str(need), "warn" if need.runs_out else "good"))
    if convoy.waiting:
        lines.append(Label("A misfortune waits: press w to take it as it is.", "warn"))
    yield Row([Label(where, "strong")], below=lines)
