"""How the game plugs into the screens."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.hakaba.views import (
    actions,
    attention,
    details,
    follow_ups,
    guide,
    harm_dialogs,
    prompts,
    road,
    road_dialogs,
    roll_dialogs,
    scene,
    sheets,
)
from tracker.games.hakaba.views.summaries import SUMMARIES, troubles
from tracker.rules.sheets import Person
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide


class HakabaViews(GameViews):
    summaries = SUMMARIES
    screens = ("caravan",)

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        return sheets.design(sheet, thing)

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        return troubles(campaign, person)

    def dialogs(self) -> Mapping[str, Design]:
        return {
            "roll": roll_dialogs.roll,
            "attack": roll_dialogs.attack,
            "cast": roll_dialogs.cast,
            "spell pay": roll_dialogs.spell_pay,
            "harm": harm_dialogs.harm_,
            "treat": harm_dialogs.treat,
            "rest": harm_dialogs.rest,
            "caravan head": road_dialogs.destination,
            "caravan travel": road_dialogs.week,
            "caravan resume": road_dialogs.resume,
        }

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": guide.new_hero}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        return follow_ups.after(campaign, command)

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        return details.of(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        if screen == "caravan" and actions.on_the_road(campaign):
            yield road.panel(campaign)
        elif screen == "scene" and (running := scene.ours(campaign)):
            yield scene.panel(campaign, running)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = HakabaViews()
