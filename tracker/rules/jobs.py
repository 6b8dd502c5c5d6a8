"""Jobs: who wants what done, by when, and for how much."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from tracker.core.calendar import Deadline, Span
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.core.fields import NOTHING, Derived, Field, Reference
from tracker.core.game import announce, game_of, games_in
from tracker.core.things import Link
from tracker.core.words import listed
from tracker.rules import favours, money
from tracker.rules.money import Money, Party, Team
from tracker.rules.new_names import meet
from tracker.rules.sheets import Sheet, whole_crew


class Job(Sheet):
    kind = "job"
    noun = "job"
    creation_fields: ClassVar[Sequence[str]] = ("patron", "reward", "due", "notes")

    state: str = "offered"
    patron: Link = None
    reward: int = 0
    due: int | None = None

    @property
    def in_play(self) -> bool:
        return self.state == "running"

    @property
    def finished(self) -> bool:
        return self.state in ("done", "failed")

    @property
    def pays_each(self) -> bool:
        """Whether its pay is what each member of the crew gets, and not what they share."""
        return False

    def common_fields(self, campaign: Campaign) -> Iterator[Field]:
        def hire(typed: str) -> Events:
            if typed.lower() in NOTHING:
                self.patron = None
            else:
                patron, met = meet(campaign, typed, hidden=self.hidden)
                self.patron = patron.id
                yield from met
            hired = "nobody" if self.patron is None else campaign.name_of(self.patron)
            yield Event(f"The patron of {self} is {hired}", self, self.patron)

        yield Derived("state", self.state, aliases=["status"])
        yield _Patron(campaign, self, "patron", Party, rule=hire, on_creation=True)
        currency = game_of(self.game or campaign.default_game).currency_in(campaign)
        yield Money(self, "reward", currency)
        yield Deadline(campaign, self, "due", quiet=self.finished)
        yield from super().common_fields(campaign)


class _Patron(Reference):
    """Handed to its rule as typed, since a patron may be someone new."""

    def parse(self, campaign: Campaign, typed: str) -> str:
        return typed


def of_every_kind(campaign: Campaign) -> list[Job]:
    """The jobs, and then those of each game's own kinds of job."""
    own = (model for game in games_in(campaign) for model in game.models if model.kind != Job.kind)
    models: list[type[Job]] = [Job, *(model for model in own if issubclass(model, Job))]
    return [job for model in models for job in campaign.all(model)]


def current(campaign: Campaign) -> Job:
    running = [job for job in campaign.all(Job) if job.in_play]
    if len(running) > 1:
        raise Refusal(f"{listed(running)} are under way. Say which.")
    if not running:
        raise Refusal("No job is under way. `job start NAME` starts one.")
    return running[0]


def start(campaign: Campaign, job: Job) -> Events:
    if job.in_play:
        raise Refusal(f"{job} is under way already.")
    campaign.require(not job.finished, "jobs", f"{job} is over.")
    revealed, job.state, job.hidden = job.hidden, "running", False
    yield Event(
        f"The job begins{', and is revealed' if revealed else ''}: {job}", job, fact=Milestone()
    )
    yield from announce(campaign, "job start", job)


def finish(campaign: Campaign, job: Job, *, failed: bool = False) -> Events:
    if job.finished:
        raise Refusal(f"{job} is over already.")
    job.state = "failed" if failed else "done"
    yield Event(f"The job {'fails' if failed else 'is done'}: {job}", job, fact=Milestone())
    yield from announce(campaign, "job end", job)


def pay_out(campaign: Campaign, job: Job, total: int, to: Party | None, *, split: bool) -> Events:
    """Pay the crew's own purse, or another, or a share to each member."""
    if total and job.pays_each:
        total, split = total * len(whole_crew(campaign)), split or to is None
    patron = "the patron" if job.patron is None else campaign.get(job.patron, Party)
    purses = whole_crew(campaign) if split else [to or campaign.only(Team)]
    for purse, share in zip(purses, money.shares(total, len(purses)), strict=True):
        if share:
            yield from money.pay(campaign, patron, purse, share, job)


def waive_pay(campaign: Campaign, job: Job, tier: str) -> Events:
    """Waiving the pay for a job turns it into a favour owed to the crew."""
    if job.patron is None:
        raise Refusal(f"{job} has no patron to owe a favour. Set one first.")
    patron = campaign.get(job.patron, Party)
    yield from favours.grant(campaign, patron, campaign.only(Team), tier, job)


def upkeep(campaign: Campaign, span: Span) -> Events:
    for job in campaign.all(Job):
        if not job.finished and job.due is not None and span.start < job.due <= span.end:
            yield Event(f"{job} falls due", job)
