"""How the game plugs into the screens."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import Campaign
from tracker.core.cells import Label
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.views import (
    actions,
    attention,
    battlefield,
    care_dialogs,
    check_dialogs,
    combat_dialogs,
    follow_ups,
    guides,
    job_dialogs,
    panels,
    power_dialog,
    prompts,
    sheets,
)
from tracker.games.synthicide.views.summaries import SUMMARIES
from tracker.rules.sheets import Person
from tracker.rules.squares import Square
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide


class SynthicideViews(GameViews):
    summaries = SUMMARIES
    screens = ("ship",)

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        return sheets.design(sheet, thing)

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        return person.state(campaign) if isinstance(person, Combatant) else ()

    def dialogs(self) -> Mapping[str, Design]:
        return {
            "roll": check_dialogs.roll,
            "attack": combat_dialogs.attack,
            "advantage": combat_dialogs.advantage,
            "action": combat_dialogs.action,
            "power": power_dialog.power,
            "harm": care_dialogs.hurt,
            "treat": care_dialogs.treat,
            "conduct": care_dialogs.awards,
            "job end": job_dialogs.end,
            "mission": job_dialogs.trait_points,
            "ship hack": check_dialogs.hack,
        }

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": guides.new_sharper, "ship add": guides.new_ship}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        return follow_ups.after(campaign, command, who)

    def reach(self, campaign: Campaign, person: Person) -> Mapping[Square, Label] | None:
        return battlefield.reach(campaign, campaign.get(person.id, Combatant))

    def ways_to(self, campaign: Campaign, person: Person, to: Square) -> Iterable[Action]:
        return battlefield.teleports(campaign, person, to) if isinstance(person, Sharper) else ()

    def aim(self, campaign: Campaign, attacker: Person, target: Person) -> str:
        if isinstance(attacker, Combatant) and isinstance(target, Combatant):
            return battlefield.shot(campaign, attacker, target)
        return ""

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        return panels.trait_rows(campaign, thing) if isinstance(thing, Combatant) else ()

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        return panels.on_the_scene_screen(campaign) if screen == "scene" else ()

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = SynthicideViews()
