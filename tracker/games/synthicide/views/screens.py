"""How the game plugs into the screens."""

from collections.abc import Iterable

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.synthicide.rules import fights
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.views import actions, attention, panels, prompts
from tracker.games.synthicide.views.summaries import SUMMARIES
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row


class SynthicideViews(GameViews):
    summaries = SUMMARIES

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        return panels.trait_rows(campaign, thing) if isinstance(thing, Combatant) else ()

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        if screen == "scene" and (fight := fights.under_way(campaign)):
            yield panels.battle_panel(campaign, fight)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = SynthicideViews()
