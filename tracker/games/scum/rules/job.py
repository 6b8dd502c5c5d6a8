"""A job: its plan, its crew, its engagement roll and the gambits that it starts with."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.fields import Choice, Derived, Field, Reference, Text
from tracker.core.models import model_for
from tracker.core.things import Link, Links
from tracker.core.words import because, count, one_line
from tracker.games.scum.rules import pools, reminders, settings
from tracker.games.scum.rules.characters import Outlaw, outlaws
from tracker.games.scum.rules.questions import CloseClock
from tracker.games.scum.rules.ships import ScumShip, ship_of
from tracker.games.scum.rules.tables import bonus, choices
from tracker.rules.clocks import open_clocks
from tracker.rules.jobs import Job
from tracker.rules.rolls import last_roll
from tracker.rules.sheets import Character, active_crew
from tracker.rules.world import Faction, Place

STARTS = ("desperate", "risky", "controlled", "controlled, past the first obstacle")


class ScumJob(Job):
    game = "scum"
    creation_fields = ("patron", "reward", "system", "trade", "notes")

    plan: str = ""
    detail: str = ""
    engagement: str = ""
    # The engagement's position, until the first action roll has taken it.
    first_position: str = ""
    # Whatever has this id or a higher one was added after the job started.
    first_new_id: int | None = None
    # Whether the ship has been moved to `system`.
    arrived: bool = False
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
    """Whether this game runs a job. It takes a free-form one, unless a mixed crew set a reward."""
    if job.game or campaign.default_game not in ("", "scum"):
        return job.game == "scum"
    crew = outlaws(campaign)
    return bool(crew or ship_of(campaign)) and (not job.reward or crew == active_crew(campaign))


def begin(campaign: Campaign, job: ScumJob) -> Events:
    """Set the ship's gambits for the job. Any left from the last one are lost."""
    job.engagement, job.first_position, job.first_new_id = "", "", campaign.next_id
    if ship := job.vessel(campaign):
        perks = job.perks(campaign)
        extra = bonus(perks if settings.GAMBITS_STACK.of(campaign) else set(perks), "gambits")
        ship.gambits = ship.gambits_per_job + extra
        yield Event(f"{ship} starts with {count(ship.gambits, 'gambit')}", ship)


def clear_up(campaign: Campaign, job: ScumJob) -> None:
    """Clear what lasts for one job: loads, setups, borrowed assets and field patches."""
    for who in job.crew(campaign):
        who.move_on()
        who.loadout, who.gear, who.opening, who.assets = "", {}, "", {}
    if ship := job.vessel(campaign):
        ship.patched = []


def close_clocks(campaign: Campaign, job: ScumJob) -> Events:
    """Close the job's own clocks, and ask about the others that were added during it.

    Those of a faction, a character or another job carry on.
    """
    for clock in open_clocks(campaign):
        owner = None if clock.owner is None else campaign[clock.owner]
        added = job.first_new_id is not None and clock.id >= job.first_new_id
        if clock.owner == job.id:
            clock.closed = True
            yield Event(f"{clock} closes with the job", clock)
        elif added and not isinstance(owner, Faction | Character | Job):
            told = f"{clock} was added during the job"
            yield Event(told, clock, secret=True, question=CloseClock(clock))


def plan(campaign: Campaign, job: ScumJob, kind: str, detail: str) -> Events:
    job.plan, job.detail = kind, one_line(detail)
    yield Event(f"The plan for {job} is {kind}{because(job.detail)}", job)
    yield from reminders.at(kind, job.vessel(campaign))


def engage(campaign: Campaign, job: ScumJob, size: int) -> Events:
    campaign.require(not job.engagement, "engagement", f"{job} has had its engagement roll.")
    rolled = pools.roll(campaign, size, STARTS)
    job.engagement = STARTS[rolled.band]
    job.first_position = job.engagement.partition(",")[0]
    yield Event(
        f"Engagement for {job}, {rolled}: the crew starts {job.engagement}",
        job,
        fact=last_roll(campaign, f"Engagement for {job}"),
    )


def awaiting_first_roll(campaign: Campaign, who: Outlaw) -> ScumJob | None:
    """Their job, if it has had its engagement roll and no action roll since."""
    engaged = (job for job in campaign.all(ScumJob) if job.in_play and job.first_position)
    return next((job for job in engaged if who in job.crew(campaign)), None)
