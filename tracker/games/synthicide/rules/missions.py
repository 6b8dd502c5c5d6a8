"""Jobs, and what they pay in lurans and Trait Points."""

from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, OpenChoice
from tracker.games.synthicide.rules.characters import Sharper
from tracker.rules import jobs
from tracker.rules.jobs import Job
from tracker.rules.money import Party
from tracker.rules.sheets import whole_crew

RISKS = {"low": 1, "moderate": 2, "medium": 2, "high": 3}


class Mission(Job):
    """A job whose risk pays Trait Points when it is done."""

    game = "synthicide"
    creation_fields = ("patron", "reward", "per-head", "risk", "due", "notes")

    risk: str = ""
    per_head: bool = False

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield OpenChoice(self, "risk", RISKS, about="Low pays 1 TP, moderate 2 and high 3.")
        yield Flag(self, "per_head", about="Each active member gets the whole reward.")


def pay_lurans(campaign: Campaign, job: Job, pay: int, to: Party | None, *, split: bool) -> Events:
    """Pay that is per head goes to each member's own purse, unless `to` takes the sum."""
    if pay and isinstance(job, Mission) and job.per_head:
        pay, split = pay * len(whole_crew(campaign)), split or to is None
    return jobs.pay_out(campaign, job, pay, to, split=split)


def pay_tp(sharpers: Sequence[Sharper], risk: str, job: Mission | None = None) -> Events:
    """Each event is about the job too, so that a hidden job's risk stays hidden."""
    earned = RISKS[risk]
    for sharper in sharpers:
        sharper.tp += earned
        sharper.lifetime_tp += earned
        told = f"{sharper} earns {earned} TP for {risk} risk, and has {sharper.tp}"
        yield Event(told, sharper, job)
