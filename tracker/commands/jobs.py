"""Jobs."""

from tracker.commands.favours import TIER
from tracker.commands.people import AMOUNT
from tracker.commands.scenes import new_one, prepared_or_new, startable
from tracker.commands.world import adder, game_option
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, flag, option
from tracker.language.values import Named
from tracker.rules import jobs
from tracker.rules.jobs import Job
from tracker.rules.money import Party

add = adder(
    "job",
    "job",
    "Add a job, with its patron, its reward and the time until it is due.",
    '"Night freight" patron=Quill reward=300 due=2w',
)

# What every game's `job end` takes.
job_to_end = argument("job", Named(Job, lambda job: job.in_play), default=None, spaced=True)
for_a_favour = option("--favour", TIER, "Waive the pay for a favour of this tier.")
as_failed = flag("--failed", "It failed, and pays nothing.")


@change("job start", "job start lamp", rolls=True)
@argument("name", startable(Job), spaced=True)
@game_option
@new_one
def start(campaign: Campaign, name: str, game: str | None, new: bool) -> Events:
    """Start a job. An unknown name is a new one."""
    job, remarks = prepared_or_new(campaign, Job, name, game, new)
    yield from jobs.start(campaign, job)
    yield from remarks


@change("job end", "job end --split")
@job_to_end
@option("--pay", AMOUNT, "What it pays, if not its reward. On a per-head job, what each gets.")
@option("--to", Named(Party), "Whose purse, if not the crew's own.")
@flag("--split", "Split the pay among the active crew.")
@for_a_favour
@as_failed
def end(
    campaign: Campaign,
    job: Job | None,
    pay: int | None,
    to: Party | None,
    split: bool,
    favour: str | None,
    failed: bool,
) -> Events:
    """End the job under way. It pays out, or the patron owes a favour instead."""
    job = job or jobs.current(campaign)
    yield from finish(campaign, job, favour, failed)
    yield from jobs.pay_out(campaign, job, pay_due(job, pay, favour, failed), to, split=split)


def finish(campaign: Campaign, job: Job, favour: str | None, failed: bool) -> Events:
    yield from jobs.finish(campaign, job, failed=failed)
    if favour:
        yield from jobs.waive_pay(campaign, job, favour)


def pay_due(job: Job, pay: int | None, favour: str | None, failed: bool) -> int:
    """The pay that was given, or else the reward unless it is waived or the job failed."""
    if pay is not None:
        return pay
    return 0 if favour or failed else job.reward
