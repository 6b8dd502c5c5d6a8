"""The Trait Points for a mission."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import named, several
from tracker.games.synthicide.rules import living, missions
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.missions import RISKS
from tracker.language.declarations import argument, change, text
from tracker.language.values import Pick


@change("mission", "mission moderate", title="Trait Points for a mission")
@argument("risk", Pick({risk: f"{tp} TP" for risk, tp in RISKS.items()}, "risk"))
@text("who", several(Sharper))
def mission(campaign: Campaign, risk: str, who: str) -> Events:
    """Pay Trait Points for a finished mission, to the crew or to those named.

    A job that has a risk pays them by itself when it ends.
    """
    crew = not who or names.means_crew(who)
    if not (earners := living.sharpers(campaign) if crew else named(campaign, who, Sharper)):
        raise Refusal("Nobody in the crew plays by Synthicide's rules.")
    return missions.pay_tp(earners, risk)
