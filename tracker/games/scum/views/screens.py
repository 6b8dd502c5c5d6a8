"""How the game plugs into the screens."""

from collections.abc import Iterable, Mapping

from tracker.core.campaign import Campaign
from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.views import (
    actions,
    attention,
    downtime_dialogs,
    follow_ups,
    guides,
    job_dialogs,
    panels,
    prompts,
    roll_dialogs,
    sheets,
)
from tracker.games.scum.views.summaries import SUMMARIES, troubles
from tracker.rules.sheets import Person
from tracker.views.actions import Action
from tracker.views.game import GameViews
from tracker.views.panels import Notice, Panel
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide


class ScumViews(GameViews):
    summaries = SUMMARIES
    screens = ("ship", "favours")

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        return troubles(campaign, person) if isinstance(person, Outlaw) else ()

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        return sheets.design(sheet, thing)

    def dialogs(self) -> Mapping[str, Design]:
        return {
            "roll": roll_dialogs.roll,
            "resist": roll_dialogs.resist,
            "harm": roll_dialogs.suffer,
            "fortune": roll_dialogs.fortune,
            "gather": roll_dialogs.gather,
            "job engage": job_dialogs.engage,
            "declare": job_dialogs.declare,
            "job end": job_dialogs.end,
            "job payoff": job_dialogs.payoff,
            "ship upkeep": job_dialogs.upkeep,
            "job heat": job_dialogs.heat,
            "job entangle": job_dialogs.entangle,
            "downtime": downtime_dialogs.activity,
            "debrief": downtime_dialogs.debrief,
            "ship debrief": downtime_dialogs.crew_debrief,
        }

    def guides(self) -> Mapping[str, Guide]:
        return {"crew add": guides.new_outlaw, "ship add": guides.new_ship}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        return follow_ups.after(campaign, command, who) if isinstance(who, Outlaw) else ()

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        return attention.notices(campaign)

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        return actions.for_thing(campaign, thing)

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        return panels.panels(campaign, screen)

    def prompt(self, question: Question) -> Action | None:
        return prompts.prompt(question)


VIEWS = ScumViews()
