"""What each kind of thing shows after its name in a list."""

from tracker.core.calendar import Deadline
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.hakaba.rules import settings
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.ventures import Venture
from tracker.views.game import Summary


def hero_summary(campaign: Campaign, hero: Hero) -> list[Cell]:
    cells: list[Cell] = [" ".join(f"{stat} {hero.stat(stat)}" for stat in STATS)]
    if hero.out_of_action(campaign):
        return [*cells, Label("out of action", "bad")]
    cells.append(Gauge(hero.injuries, hero.life, tone="bad", label="hurt"))
    if troubles := hero.conditions + hero.afflictions:
        cells.append(Label(", ".join(troubles), "warn"))
    return cells


def convoy_summary(campaign: Campaign, convoy: Convoy) -> list[Cell]:
    return [convoy.whereabouts(campaign), Label(settings.CASH.show(convoy.money), "dim")]


def discovery_summary(campaign: Campaign, discovery: Discovery) -> list[Cell]:
    return [
        f"{count(discovery.days, 'day')} out",
        Label("visited" if discovery.visited else "", "dim"),
    ]


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    if item.broken or item.empty(campaign):
        return [Label("broken" if item.broken else "empty", "bad")]
    if item.sort == "armour":
        return [f"stops {max(0, item.uses - item.worn)} of {item.uses}"]
    if item.sort == "ranged":
        return [f"strikes {item.strikes}/{item.strikes_to_empty(campaign)}"]
    return [Label(settings.CASH.show(item.price), "dim")] if item.price else []


def market_summary(campaign: Campaign, market: Market) -> list[Cell]:
    factor = market.row["factor"]
    return [Label(market.terms, "good" if factor > 100 else "plain" if factor else "bad")]


def creature_summary(campaign: Campaign, creature: Creature) -> list[Cell]:
    if creature.defeated:
        return [Label("defeated", "dim")]
    injuries = Gauge(creature.injuries, creature.life, tone="bad", label="hurt")
    cells: list[Cell] = [injuries, Label(f"L{creature.level} morale {creature.morale}", "dim")]
    if creature.conditions:
        cells.append(Label(", ".join(creature.conditions), "warn"))
    return cells


def route_summary(campaign: Campaign, route: Route) -> list[Cell]:
    return [count(route.weeks, "week"), Label(route.terrain, "dim")]


def venture_summary(campaign: Campaign, venture: Venture) -> list[Cell]:
    left = Deadline(campaign, venture, "due").text()
    return [CASH.show(venture.capital), Label("back", "good") if venture.back(campaign) else left]


SUMMARIES: dict[type[Thing], Summary] = {
    Hero: hero_summary,
    Convoy: convoy_summary,
    Discovery: discovery_summary,
    Gear: gear_summary,
    Market: market_summary,
    Creature: creature_summary,
    Route: route_summary,
    Venture: venture_summary,
}
