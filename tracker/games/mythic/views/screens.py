"""How the game plugs into the screens."""

from collections.abc import Iterable, Iterator, Mapping

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.mythic.rules.being import Being, living
from tracker.games.mythic.rules.characters import Hero
from tracker.games.mythic.rules.fights import Fight
from tracker.games.mythic.rules.gear import Career, Gear
from tracker.games.mythic.rules.ships import Starship
from tracker.games.mythic.views import (
    actions,
    attention,
    fight_dialogs,
    guide,
    panels,
    prompts,
    roll_dialogs,
    sheets,
)
from tracker.games.mythic.views.summaries import SUMMARIES, troubles
from tracker.rules import turns
from tracker.rules.sheets import Person
from tracker.views import fight_panel
from tracker.views.actions import Action, call
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide


class MythicViews(GameViews):
    summaries = SUMMARIES
    world = {"Gear": Gear, "Careers": Career}
    screens = ("ship",)

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        return sheets.design(sheet, thing)

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        return troubles(person) if isinstance(person, Being) else ()

    def dialogs(self) -> Mapping[str, Design]:
        return {
            "roll": roll_dialogs.roll,
            "contest": roll_dialogs.contest,
            "force": roll_dialogs.talent,
            "luck": roll_dialogs.use_luck,
            "attack": fight_dialogs.attack,
            "strike": fight_dialogs.strike,
            "effect": fight_dialogs.their_effects,
            "harm": fight_dialogs.harm,
            "treat": fight_dialogs.treat,
        }

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": guide.new_hero}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        return actions.after(campaign, command, who) if isinstance(who, Being) else ()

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
