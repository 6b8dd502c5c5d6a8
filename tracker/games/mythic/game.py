"""How the game's rules plug in."""

from collections.abc import Collection

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import Game, Moment
from tracker.core.things import Thing
from tracker.games.mythic.rules import (
    advancement,
    creation,
    fights,
    force_rest,
    gear,
    healing,
    pain,
    settings,
    ships,
)
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.characters import Extra, Hero
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.gear import Career, Gear
from tracker.games.mythic.rules.ships import Starship
from tracker.rules import bulk, turns


class Mythic(Game):
    currency = gear.CREDITS
    models = (Hero, Extra, Starship, Fight, Gear, Career)
    settings = settings.SETTINGS

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> list[Event]:
        if isinstance(thing, Being):
            creation.begin(campaign, thing, given)
        elif isinstance(thing, Starship):
            ships.launch(thing, given)
        elif isinstance(thing, Gear):
            for key, value in gear.printed(thing.name).items():
                setattr(thing, key, value)
        return []

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Events:
        if isinstance(thing, Being):
            yield from creation.review(campaign, thing, given)
        elif isinstance(thing, Starship):
            yield from ships.review(thing)

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Events:
        if isinstance(thing, Fight) and thing.order:
            if moment == "scene round":
                yield from fights.new_round(campaign, thing)
            elif moment == "scene end":
                yield from fights.end(campaign, thing)
        elif moment == "scene round":
            yield from pain.new_round(campaign)
        for being in living(campaign):
            if moment == "scene end":
                being.before_major = None
                if being.held:
                    yield from force_rest.release(being)
            elif moment == "session start":
                if being.luck_spent > 0:
                    yield Event(f"{being}'s Luck is back to {being.most_luck}", being)
                being.luck_spent, being.improved = 0, []

    def upkeep(self, campaign: Campaign, span: Span) -> Events:
        if fight := turns.under_way(campaign, Fight):
            yield from fights.end(campaign, fight)
        for being in living(campaign):
            yield from healing.recover(campaign, being, span)
            if being.dead:
                continue
            yield from advancement.graduate(being, span.end)
            if span.ends_day and being.held:
                yield from force_rest.release(being)
            if span.ends_day and not being.resting:
                yield from force_rest.regain(being, "sleep", force_rest.NIGHT)

    def peril(self, campaign: Campaign, span: Span) -> Event | None:
        causes = ((hero, healing.peril(hero, span)) for hero in campaign.all(Hero))
        return next(
            (Event(f"{hero} would die {cause}", hero) for hero, cause in causes if cause), None
        )

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        return {name: bulk.show(each.weight) for name, each in gear.known(campaign).items()}


GAME = Mythic()
