"""How the game plugs into the screens."""

from collections.abc import Iterable

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.scum.views import actions, attention, panels, prompts
from tracker.games.scum.views.summaries import SUMMARIES
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Notice, Panel


class ScumViews(GameViews):
    summaries = SUMMARIES

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        return panels.panels(campaign, screen)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = ScumViews()
