"""A job: its plan, its crew, its engagement roll and the gambits that it starts with."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Reference, Text
from tracker.core.models import model_for
from tracker.core.things import Link, Links
from tracker.core.words import because, count, one_line
from tracker.games.scum.rules import pools, settings
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.ships import ScumShip, ship_of
from tracker.games.scum.rules.tables import bonus, choices
from tracker.rules.jobs import Job
from tracker.rules.rolls import last_roll
from tracker.rules.sheets import active_crew
from tracker.rules.world import Place

STARTS = ("desperate", "risky", "controlled", "controlled, past the first obstacle")


class ScumJob(Job):
    game = "scum"
    creation_fields = ("patron", "reward", "system", "trade", "notes")

    plan: str = ""
    detail: str = ""
    engagement: str = ""
    trade: str = "other"
    system: Link = None
    ship: Link = None
    leader: Link = None
    front: Link = None

    # The checklist that follows it: what came of each step, or nothing while it is still to do.
    steps: dict[str, str] = {}
    debriefed: Links = []
    # The entanglement that has been rolled and not yet settled.
    entanglement: str = ""

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield Choice(self, "plan", choices("plans"))
        yield Text(self, "detail")
        yield Derived("engagement", self.engagement, quiet=not self.engagement)
        about = "Some ship abilities count on a delivery or a lawful bounty."
        yield Choice(self, "trade", ("other", "delivery", "bounty"), about=about)
        yield Reference(campaign, self, "system", Place, about="Where its heat will land.")
        yield Reference(campaign, self, "ship", ScumShip, quiet=len(campaign.all(ScumShip)) < 2)
        yield Derived("checklist", ", ".join(self.to_do), quiet=not self.to_do)
        yield Derived("entanglement", self.entanglement, quiet=not self.entanglement)
        quiet = not settings.MILITARY.of(campaign)
        yield Reference(campaign, self, "leader", Outlaw, quiet=quiet)
        yield Reference(campaign, self, "front", model_for("front", "scum"), quiet=quiet)

    @property
    def to_do(self) -> list[str]:
        return [step for step, result in self.steps.items() if not result]

    def vessel(self, campaign: Campaign) -> ScumShip | None:
        return ship_of(campaign, self.ship)

    def crew(self, campaign: Campaign) -> list[Outlaw]:
        """The squad that was sent on it, or else everyone aboard."""
        squad = [each for each in outlaws(campaign) if each.mission == self.id]
        ship = self.vessel(campaign)
        return squad or [each for each in outlaws(campaign) if each.aboard(campaign) is ship]

    def perks(self, campaign: Campaign) -> list[str]:
        ship = self.vessel(campaign)
        abilities = [name for each in self.crew(campaign) for name in each.all_abilities()]
        return [*abilities, *(ship.perks if ship else ())]


def is_ours(campaign: Campaign, job: Job) -> bool:
    """A free-form job is, unless a mixed crew has priced it in some other money."""
    if job.game or campaign.default_game not in ("", "scum"):
        return job.game == "scum"
    crew = outlaws(campaign)
    return bool(crew or ship_of(campaign)) and (not job.reward or crew == active_crew(campaign))


def begin(campaign: Campaign, job: ScumJob) -> Events:
    """Gambits left from the last job are lost."""
    job.engagement = ""
    if ship := job.vessel(campaign):
        perks = job.perks(campaign)
        extra = bonus(perks if settings.GAMBITS_STACK.of(campaign) else set(perks), "gambits")
        ship.gambits = ship.gambits_per_job + extra
        yield Event(f"{ship} starts with {count(ship.gambits, 'gambit')}", ship)


def stand_down(campaign: Campaign, job: ScumJob) -> None:
    """What was good for one job is gone: loads, setups, borrowed assets and field patches."""
    for who in job.crew(campaign):
        who.loadout, who.gear, who.opening, who.assets = "", {}, "", {}
    if ship := job.vessel(campaign):
        ship.patched = []


def plan(job: ScumJob, kind: str, detail: str) -> Events:
    job.plan, job.detail = kind, one_line(detail)
    yield Event(f"The plan for {job} is {kind}{because(job.detail)}", job)


def engage(campaign: Campaign, job: ScumJob, size: int) -> Events:
    campaign.require(not job.engagement, "engagement", f"{job} has had its engagement roll.")
    rolled = pools.roll(campaign, size, STARTS)
    job.engagement = STARTS[rolled.band]
    yield Event(
        f"Engagement for {job}, {rolled}: the crew starts {job.engagement}",
        job,
        fact=last_roll(campaign, f"Engagement for {job}"),
    )
