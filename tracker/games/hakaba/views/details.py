"""The lists that go with a thing: a hero's studies, the caravan's trade and a place's markets."""

from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.cells import Gauge, Label
from tracker.core.things import Thing
from tracker.games.hakaba.rules import advancement, discoveries, markets, roads, trade
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.ventures import Venture
from tracker.rules import bulk
from tracker.rules.bulk import SACK, STONE
from tracker.rules.world import Place
from tracker.views.actions import Action, call, form
from tracker.views.listing import name_cell
from tracker.views.panels import Heading, Row
from tracker.views.summaries import summary

Rows = Iterator[Row | Heading]


def of(campaign: Campaign, thing: Thing) -> Rows:
    if isinstance(thing, Hero):
        yield from _slots(campaign, thing)
    elif isinstance(thing, Convoy):
        yield from _trade(campaign, thing)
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
    physical = f"{bulk.measured(hero.load(campaign), STONE)}/{hero.capacity(campaign) // STONE}"
    yield Heading("Stats")
    yield Row([f"Physical {physical}"], hero.id)
    yield Row([f"Metaphysical {len(hero.mind(campaign))}/{hero.mind_slots(campaign)}"], hero.id)
    yield from studies(hero)


def studies(hero: Hero) -> Rows:
    if hero.studies:
        yield Heading("Studying")
    for skill, sources in hero.studies.items():
        more = Action("e", "study", call("study", hero, skill))
        progress = Gauge(len(sources), advancement.SOURCES, "clock")
        yield Row([skill, progress, ", ".join(sources)], actions=[more])


def _trade(campaign: Campaign, convoy: Convoy) -> Rows:
    if convoy.accounts:
        yield Heading("Trade")
    for good, account in convoy.accounts.items():
        sacks = bulk.measured(trade.held(campaign, convoy, good), SACK)
        profit = Label(
            trade.profit_or_loss(account.profit), "good" if account.profit >= 0 else "bad"
        )
        deals = [
            form("s", "sell", call("trade sell", good, str(int(sacks) or 1))),
            Action("y", "buy", call("trade price", good)),
        ]
        yield Row([good, f"{sacks}sk", profit], actions=deals if convoy.active else ())
    known = sorted(campaign.all(Market), key=lambda market: (market.good, -market.row["factor"]))
    yield from _section(campaign, "Markets", [(each.title(campaign), each) for each in known])
    runs = [(venture.title(campaign), venture) for venture in campaign.all(Venture)]
    yield from _section(campaign, "Delegated", runs)
