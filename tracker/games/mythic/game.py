"""How `mythic` plugs in."""

from collections.abc import Collection, Iterator

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.game import Game, Moment
from tracker.core.parts import Heading, Notice, Offer, Panel, Row
from tracker.core.things import Thing
from tracker.games.mythic.rules import (
    advancement,
    creation,
    fights,
    force,
    gear,
    healing,
    settings,
    ships,
)
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.characters import Extra, Hero
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.gear import Career, Gear
from tracker.games.mythic.rules.ships import Starship
from tracker.games.mythic.views import panels
from tracker.rules import bulk, fight_panel, turns


def living(campaign: Campaign) -> list[Being]:
    return [being for being in campaign.all(Being) if not being.dead]


class Mythic(Game):
    currency = gear.CREDITS
    models = (Hero, Extra, Starship, Fight, Gear, Career)
    world = {"Gear": Gear, "Careers": Career}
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
        for being in living(campaign):
            if moment == "scene end" and being.held:
                yield from force.release(being)
            elif moment == "session start":
                if being.luck_spent > 0:
                    yield Event(f"{being}'s Luck is back to {being.most_luck}")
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
                yield from force.release(being)
            if span.ends_day and not being.resting:
                yield from force.regain(being, "sleep", force.NIGHT)

    def peril(self, campaign: Campaign, span: Span) -> str | None:
        causes = ((hero, healing.peril(hero, span)) for hero in campaign.all(Hero))
        return next((f"{hero} would die {cause}" for hero, cause in causes if cause), None)

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        return {name: bulk.show(each.weight) for name, each in gear.known(campaign).items()}

    def attention(self, campaign: Campaign) -> Iterator[Notice]:
        for being in living(campaign):
            yield from panels.notices(campaign, being)

    def offers(self, campaign: Campaign, thing: Thing) -> Iterator[Offer]:
        if isinstance(thing, Being):
            yield from panels.offers(campaign, thing)
        elif isinstance(thing, Starship):
            yield Offer("g", "jump", ["ship jump", thing.ref])
        stage = fight_panel.is_stage(campaign, Fight, thing, Hero)
        newcomer = turns.is_stranger(thing) and turns.under_way(campaign, Fight)
        if stage or newcomer:
            yield from fight_panel.offers(campaign, Fight, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterator[Row | Heading]:
        if isinstance(thing, Being):
            yield from panels.body(campaign, thing)
            yield from panels.talents(thing)
            yield from panels.kit(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterator[Panel]:
        if screen == "scene" and (fight := turns.under_way(campaign, Fight)):
            yield panels.panel(campaign, fight)


GAME = Mythic()
