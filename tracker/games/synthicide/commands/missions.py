"""Ending a job, and the Trait Points for a mission."""

from tracker.commands.favours import TIER
from tracker.commands.people import AMOUNT
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import named, several
from tracker.games.synthicide.rules import living, missions
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.missions import RISKS
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Named, Pick
from tracker.rules import jobs
from tracker.rules.jobs import Job
from tracker.rules.money import Party


@change("job end", "job end --pay 40")
@argument("job", Named(Job, lambda job: job.in_play), default=None, spaced=True)
@option("--pay", AMOUNT, "What it pays, if not its reward. On a per-head job, what each gets.")
@option("--to", Named(Party), "Whose purse takes it all.")
@flag("--split", "Split the pay among the active crew.")
@option("--favour", TIER, "Waive the pay for a favour of this tier.")
@flag("--failed", "It failed, and pays nothing.")
def end(
    campaign: Campaign,
    job: Job | None,
    pay: int | None,
    to: Party | None,
    split: bool,
    favour: str | None,
    failed: bool,
) -> Events:
    """End the job under way. It pays the crew, or each member if it is per head, and gives TP."""
    job = job or jobs.current(campaign)
    yield from jobs.finish(campaign, job, failed=failed)
    if favour:
        yield from jobs.waive_pay(campaign, job, favour)
    due = 0 if favour or failed else job.reward
    yield from missions.pay_lurans(campaign, job, due if pay is None else pay, to, split=split)


@change("mission", "mission moderate")
@argument("risk", Pick({risk: f"{tp} TP" for risk, tp in RISKS.items()}, "risk"))
@text("who", several(Sharper))
def mission(campaign: Campaign, risk: str, who: str) -> Events:
    """Pay Trait Points for a finished mission, to the crew or to those named.

    A job that has a risk pays them by itself when it ends.
    """
    crew = names.fold(who) in ("", "crew")
    if not (earners := living.sharpers(campaign) if crew else named(campaign, who, Sharper)):
        raise Refusal("Nobody in the crew plays by Synthicide's rules.")
    return missions.pay_tp(earners, risk)
