"""What each kind of thing shows after its name in a list."""

from collections.abc import Iterator

from tracker.core.calendar import Deadline
from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Gauge, Label
from tracker.core.things import Thing
from tracker.core.words import count
from tracker.games.hakaba.rules import hunger
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.settings import CASH
from tracker.games.hakaba.rules.ventures import Venture
from tracker.rules import scenes
from tracker.rules.sheets import Person
from tracker.views.game import Summary
from tracker.views.slots import counted


def hero_summary(campaign: Campaign, hero: Hero) -> list[Cell]:
    stats = " ".join(f"{stat.title()} {hero.stat(stat)}" for stat in STATS)
    return [_injuries(hero), stats]


def _injuries(who: Hero | Creature) -> Gauge:
    return Gauge(who.injuries, who.life, tone="bad")


def troubles(campaign: Campaign, person: Person) -> Iterator[str]:
    """What ails a hero, apart from injuries and physical conditions."""
    if not isinstance(person, Hero):
        return
    if person.out_of_action(campaign):
        yield "out of action"
    yield from counted(person.afflictions)
    for want, (unit, _) in hunger.WANTS.items():
        if so_far := getattr(person, want):
            yield f"{count(so_far, unit)} of {want}"
    if person.burdened(campaign):
        yield "overloaded"


def convoy_summary(campaign: Campaign, convoy: Convoy) -> list[Cell]:
    return [convoy.whereabouts(campaign), Label(CASH.show(convoy.money), "dim")]


def discovery_summary(campaign: Campaign, discovery: Discovery) -> list[Cell]:
    return [
        f"{count(discovery.days, 'day')} out",
        Label("visited" if discovery.visited else "", "dim"),
    ]


def gear_state(campaign: Campaign, item: Gear) -> list[Label]:
    if item.broken or item.empty(campaign):
        return [Label("broken" if item.broken else "empty", "bad")]
    if item.sort == "armour":
        return [Label(f"stops {max(0, item.uses - item.worn)}/{item.uses}", "dim")]
    if item.sort == "ranged":
        return [Label(f"strikes {item.strikes}/{item.strikes_to_empty(campaign)}", "dim")]
    return []


def gear_summary(campaign: Campaign, item: Gear) -> list[Cell]:
    price = [Label(CASH.show(item.price), "dim")] if item.price else []
    return [*(gear_state(campaign, item) or price)]


def market_summary(campaign: Campaign, market: Market) -> list[Cell]:
    factor = market.row["factor"]
    return [Label(market.terms, "good" if factor > 100 else "plain" if factor else "bad")]


def creature_summary(campaign: Campaign, creature: Creature) -> list[Cell]:
    """Someone who is neither hurt nor in the fight is known by their role."""
    if creature.defeated:
        return [Label("defeated", "dim")]
    scene = scenes.running(campaign)
    if creature.role and not creature.injuries and not (scene and creature.id in scene.enemies):
        return [Label(creature.role, "dim")]
    return [_injuries(creature), Label(f"Morale {creature.morale}", "dim")]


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
