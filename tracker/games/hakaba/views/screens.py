"""How the game plugs into the screens."""

from collections.abc import Iterable

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.hakaba.views import actions, attention, panels, prompts
from tracker.games.hakaba.views.summaries import SUMMARIES
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row


class HakabaViews(GameViews):
    summaries = SUMMARIES

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        return panels.details(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        if screen == "caravan" and actions.on_the_road(campaign):
            yield panels.road(campaign)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = HakabaViews()
