"""How the game's rules plug in."""

from collections.abc import Collection, Iterable

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event
from tracker.core.game import Game
from tracker.core.things import Thing
from tracker.games.hakaba.rules import advancement, convoy, settings, tables, upkeep
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.games.hakaba.rules.discoveries import Discovery
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.markets import Market
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.roads import Route
from tracker.games.hakaba.rules.ventures import Venture


class Hakaba(Game):
    currency = settings.CASH
    models = (Hero, Creature, Convoy, Gear, Route, Market, Discovery, Venture)
    settings = settings.SETTINGS

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        if isinstance(thing, Hero):
            advancement.begin(campaign, thing, given)
        return ()

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        if not isinstance(thing, Hero):
            return ()
        convoy.adopt_those_with_heroes(campaign)
        return advancement.review(campaign, thing, given)

    def upkeep(self, campaign: Campaign, span: Span) -> Iterable[Event]:
        return upkeep.upkeep(campaign, span)

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        sizes = dict.fromkeys(tables.table("trade", "goods"), "1sk")
        return sizes | {name: entry["size"] for name, entry in tables.table("gear", "gear").items()}


GAME = Hakaba()
