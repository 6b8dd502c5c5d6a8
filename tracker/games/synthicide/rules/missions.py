"""Jobs, and the Trait Points that they pay."""

from collections.abc import Iterator, Sequence

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Field, Flag, OpenChoice
from tracker.games.synthicide.rules.characters import Sharper
from tracker.rules.jobs import Job

RISKS = {"low": 1, "moderate": 2, "medium": 2, "high": 3}


class Mission(Job):
    """A job whose risk pays Trait Points when it is done."""

    game = "synthicide"
    creation_fields = ("patron", "reward", "per-head", "risk", "due", "notes")

    risk: str = ""
    per_head: bool = False

    @property
    def pays_each(self) -> bool:
        return self.per_head

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield OpenChoice(self, "risk", RISKS, about="Low pays 1 TP, moderate 2 and high 3.")
        yield Flag(
            self,
            "per_head",
            label="Paid per head",
            about="Each active member gets the whole reward.",
        )


def pay_tp(sharpers: Sequence[Sharper], risk: str, job: Mission | None = None) -> Events:
    """Each event is about the job too, so that a hidden job's risk stays hidden."""
    earned = RISKS[risk]
    for sharper in sharpers:
        sharper.tp += earned
        sharper.lifetime_tp += earned
        told = f"{sharper} earns {earned} TP for {risk} risk, and has {sharper.tp}"
        yield Event(told, sharper, job)
