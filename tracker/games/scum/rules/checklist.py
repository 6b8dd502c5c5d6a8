"""What comes after a job. Each rule ticks off its own step, so they may be done in any order."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.scum.rules.characters import outlaws
from tracker.games.scum.rules.job import ScumJob
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.rules import downtime
from tracker.rules.downtime import Downtime

STEPS = ("payoff", "upkeep", "heat", "entanglement", "activities", "factions", "xp")
SKIPPED = "skipped"


def begin(campaign: Campaign, job: ScumJob) -> Events:
    """Give the job a checklist, and discard that of any earlier job."""
    yield from abandon(campaign)
    for other in campaign.all(ScumJob):
        other.steps, other.debriefed, other.entanglement = {}, [], ""
    job.steps = {step: "" for step in STEPS if step != "upkeep" or job.vessel(campaign)}


def unfinished(campaign: Campaign) -> ScumJob | None:
    return next((job for job in campaign.all(ScumJob) if job.to_do), None)


def last_job(campaign: Campaign) -> ScumJob:
    for job in campaign.all(ScumJob):
        if job.steps:
            return job
    raise Refusal("No job has ended yet. `job end` ends the one under way.")


def awaits(campaign: Campaign, step: str) -> ScumJob | None:
    job = unfinished(campaign)
    return job if job and step in job.to_do else None


def once(campaign: Campaign, job: ScumJob, step: str) -> None:
    fresh = job.steps.get(step) in ("", SKIPPED)
    campaign.require(fresh, f"one {step} a job", f"{job} has had its {step}.")


def tick_off(campaign: Campaign, step: str, result: str) -> Events:
    """Mark a step done. Players see `result`, so it must name nothing that could be hidden."""
    for job in campaign.all(ScumJob):
        if step in job.steps:
            last = job.to_do == [step]
            job.steps[step] = result
            if last:
                yield Event(f"Everything after {job} is seen to", job)


def skip(campaign: Campaign, step: str | None) -> Events:
    """Pass over a step, or else the next one."""
    job = unfinished(campaign)
    if job is None or (step and step not in job.to_do):
        raise Refusal(f"There is no {step or 'step'} left to skip.")
    step = step or job.to_do[0]
    yield Event(f"Skipped after {job}: {step}", job)
    if step == "entanglement":
        job.entanglement = ""
    if step == "activities" and campaign.only(Downtime).open:
        yield from downtime.end(campaign)
    yield from tick_off(campaign, step, SKIPPED)


def abandon(campaign: Campaign) -> Events:
    while unfinished(campaign):
        yield from skip(campaign, None)


def owed_xp(campaign: Campaign, job: ScumJob) -> list[Playsheet]:
    sheets: list[Playsheet] = [*outlaws(campaign), *filter(None, [job.vessel(campaign)])]
    return [each for each in sheets if each.id not in job.debriefed]


def debriefed(campaign: Campaign, who: Playsheet) -> Events:
    if job := awaits(campaign, "xp"):
        reason = f"{who} has marked xp for {job} already."
        campaign.require(who.id not in job.debriefed, "end-of-play xp", reason)
        job.debriefed.append(who.id)
        if not owed_xp(campaign, job):
            yield from tick_off(campaign, "xp", "marked")
