"""Esoteric and military campaigns."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.settings import Setting
from tracker.core.things import Thing
from tracker.games.scum.commands.values import WHO
from tracker.games.scum.rules import cult, legion, settings
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.settings import ESOTERIC, MILITARY
from tracker.language.declarations import Command, argument, change, flag, hidden, pairs, text
from tracker.language.values import Named, Value
from tracker.rules import editing
from tracker.rules.editing import Pairs
from tracker.rules.jobs import Job


def _adder(model: type[Thing], part: Setting[bool], about: str, example: str) -> Command:
    def add(campaign: Campaign, name: str, hidden: bool, pairs: Pairs) -> Events:
        settings.need(campaign, part)
        return editing.create(campaign, model(name=name, hidden=hidden), pairs)

    add.__doc__ = about
    declared = argument("name", spaced=True)(pairs(model.kind, "scum")(hidden(add)))
    return change(f"{model.kind} add", f"{model.kind} add {example}", needs=part)(declared)


cult_add = _adder(cult.Cult, ESOTERIC, "Found a cult.", '"The Long Dusk" values=silence,mercy')
acolytes_add = _adder(
    cult.Acolytes, ESOTERIC, "Add a unit of acolytes.", "Moths role=scouts size=4"
)
legion_add = _adder(legion.Legion, MILITARY, "Raise the Legion.", '"The Tenth" commander=Mina')
front_add = _adder(legion.Front, MILITARY, "Open a front of the war.", '"Holt Gate" ground=3')


@change("cult convert", "cult convert Ketch a customs clerk", title="Win a convert", needs=ESOTERIC)
@argument("who", WHO)
@text("whom")
def convert(campaign: Campaign, who: Outlaw, whom: str) -> Events:
    """Win the cult a convert, which counts when that character next touches the divine."""
    return cult.convert(campaign, who, whom)


@change(
    "legion assign", "legion assign Vex to relay --lead", title="Send on a mission", needs=MILITARY
)
@argument("who", WHO)
@argument("mission", Named(Job, lambda job: not job.finished), after="to")
@flag("--lead", "They lead it.")
def assign(campaign: Campaign, who: Outlaw, mission: Job, lead: bool) -> Events:
    """Send a soldier on a mission, which is a job."""
    return legion.assign(campaign, campaign.adopt(mission, ScumJob), who, lead)


@change("legion promote", "legion promote Vex", title="Promote", needs=MILITARY)
@argument("who", WHO)
@text("rank", Value(suggest=lambda campaign, given: legion.ranks(campaign)))
def promote(campaign: Campaign, who: Outlaw, rank: str) -> Events:
    """Promote a soldier to the next rank, or to the one named."""
    return legion.promote(campaign, who, rank)


@change("legion decorate", "legion decorate Vex Iron Comet", title="Decorate", needs=MILITARY)
@argument("who", Named(Outlaw))
@text("honour", required=True)
@flag("--commendation", "It is a commendation, not a medal.")
def decorate(campaign: Campaign, who: Outlaw, honour: str, commendation: bool) -> Events:
    """Give a soldier a medal or a commendation."""
    return legion.decorate(campaign, who, honour, commendation)
