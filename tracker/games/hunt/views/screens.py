"""How the game plugs into the screens."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.views import (
    actions,
    attention,
    care_dialogs,
    guide,
    hunt_dialogs,
    panels,
    prompts,
    roll_dialogs,
    sheets,
)
from tracker.games.hunt.views.summaries import SUMMARIES, troubles
from tracker.rules.sheets import Person
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide


class HuntViews(GameViews):
    summaries = SUMMARIES
    world = {"Bounty board": Hunt}
    screens = ("ship", "favours", "ire")

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        return sheets.design(sheet, thing)

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        return troubles(campaign, person) if isinstance(person, Hunter) else ()

    def dialogs(self) -> Mapping[str, Design]:
        return {
            "roll": roll_dialogs.roll,
            "chase roll": roll_dialogs.leg,
            "press": roll_dialogs.press,
            "harm": care_dialogs.harm,
            "treat": care_dialogs.treat,
            "award": care_dialogs.award,
            "technique": care_dialogs.technique,
            "chase start": hunt_dialogs.chase,
            "hunt face": hunt_dialogs.face,
            "hunt close": hunt_dialogs.close,
        }

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": guide.new_hunter}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        return actions.after(campaign, command)

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        return panels.details(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        if screen == "scene":
            return panels.scene_panels(campaign)
        return panels.world_panels(campaign) if screen == "world" else ()

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = HuntViews()
