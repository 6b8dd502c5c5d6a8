"""How the game plugs into the screens."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.characters import Hero
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.gear import Career, Gear
from tracker.games.mythic.rules.ships import Starship
from tracker.games.mythic.views import actions, attention, panels, prompts
from tracker.games.mythic.views.summaries import SUMMARIES
from tracker.rules import turns
from tracker.views import fight_panel
from tracker.views.actions import Action, call
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row


class MythicViews(GameViews):
    summaries = SUMMARIES
    world = {"Gear": Gear, "Careers": Career}

    def attention(self, campaign: Campaign) -> Iterator[Notice]:
        for being in living(campaign):
            yield from attention.notices(campaign, being)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterator[Action]:
        if isinstance(thing, Being):
            yield from actions.for_thing(campaign, thing)
        elif isinstance(thing, Starship):
            yield Action("g", "jump", call("ship jump", thing))
        stage = fight_panel.is_stage(campaign, Fight, thing, Hero)
        newcomer = turns.lacks_sheet(thing) and turns.under_way(campaign, Fight)
        if stage or newcomer:
            yield from fight_panel.actions(campaign, Fight, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterator[Row | Heading]:
        if isinstance(thing, Being):
            yield from panels.body(campaign, thing)
            yield from panels.talents(campaign, thing)
            yield from panels.kit(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterator[Panel]:
        if screen == "scene" and (fight := turns.under_way(campaign, Fight)):
            yield panels.panel(campaign, fight)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = MythicViews()
