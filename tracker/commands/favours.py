"""Favours and grudges."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.language.declarations import argument, change, flag, hidden, option, text
from tracker.language.values import Named, Pick, anyone
from tracker.rules import favours, new_names
from tracker.rules.favours import BOONS, TIERS, Favour
from tracker.rules.money import Party

TIER = Pick({name: f"help {t.arrives}, {t.reach}" for name, t in TIERS.items()}, "tier")
new_name = flag("--new", "An unknown name is someone new, however like a known one it is.")


@change("favour add", "favour add Ilse owes Anselm minor a berth for the night")
@argument("debtor", anyone(Party))
@argument("creditor", anyone(Party), after="owes")
@argument("tier", TIER)
@text("reason")
@new_name
@hidden
def add(
    campaign: Campaign, debtor: str, creditor: str, tier: str, reason: str, new: bool, hidden: bool
) -> Events:
    """Record a favour: minor, moderate or major. An unknown name becomes an NPC."""
    owing, met = new_names.meet(campaign, debtor, new=new, hidden=hidden)
    owed, also_met = new_names.meet(campaign, creditor, new=new, hidden=hidden)
    yield from favours.grant(campaign, owing, owed, tier, reason, hidden=hidden)
    yield from met + also_met
    if not hidden:
        yield from favours.warn_of_hidden_sides(owing, owed)


def which_favour(function: Callable[..., Events]) -> Any:
    """Declares the arguments and options of `Which`."""
    for declare in (
        option("--id exactly", Named(Favour), "Exactly this favour, as in #12."),
        option("--tier", TIER, "The oldest of this tier."),
        argument("creditor", Named(Party)),
        argument("debtor", Named(Party)),
    ):
        function = declare(function)
    return function


class Which(NamedTuple):
    """The values that pick out an open favour."""

    debtor: Party
    creditor: Party
    tier: str | None
    exactly: Favour | None


def chosen(campaign: Campaign, which: Which) -> Favour:
    debtor, creditor, tier, exactly = which
    if exactly is None:
        return favours.oldest(campaign, debtor, creditor, tier)
    if exactly.state != "open" or (exactly.debtor, exactly.creditor) != (debtor.id, creditor.id):
        raise Refusal(f"{exactly.ref} is no open favour from {debtor} to {creditor}.")
    return exactly


@change("favour call", "favour call Quill crew --for dice", title="Call in a favour")
@which_favour
@option("--for boon", Pick(BOONS.keys(), "boon"), "What it buys in a scene.")
def call(campaign: Campaign, boon: str | None, which: Which) -> Events:
    """Call in a favour, which spends it. The oldest that fits is the one meant."""
    return favours.call_in(campaign, chosen(campaign, which), boon)


@change("favour repay", "favour repay Tobiah Quill", title="Repay a favour")
@which_favour
def repay(campaign: Campaign, which: Which) -> Events:
    """Repay a favour."""
    return favours.repay(campaign, chosen(campaign, which))


@change("favour forgive", "favour forgive Quill crew", title="Forgive a favour")
@which_favour
def forgive(campaign: Campaign, which: Which) -> Events:
    """Forgive or drop a favour."""
    return favours.forgive(campaign, chosen(campaign, which))


@change("favour escalate", "favour escalate Tobiah Quill", title="Escalate a favour")
@which_favour
def escalate(campaign: Campaign, which: Which) -> Events:
    """Repay a favour so well that the creditor now owes one, a tier higher."""
    return favours.escalate(campaign, chosen(campaign, which))


@change("favour refuse", "favour refuse Tobiah Quill --softened", title="Refuse a favour")
@which_favour
@flag("--softened", "It was softened, so it does not count toward a grudge.")
@flag("--failed-softening failed", "Softening was tried and failed; the next try is harder.")
def refuse(campaign: Campaign, softened: bool, failed: bool, which: Which) -> Events:
    """Refuse a favour. A second is added to it, and the third refusal starts a grudge."""
    outcome = True if softened else False if failed else None
    return favours.refuse(campaign, chosen(campaign, which), softened=outcome)


@change("grudge add", "grudge add Anselm Ilse she broke his window")
@argument("holder", anyone(Party))
@argument("target", anyone(Party), after="against")
@text("reason")
@new_name
@hidden
def grudge_add(
    campaign: Campaign, holder: str, target: str, reason: str, new: bool, hidden: bool
) -> Events:
    """Record a grudge."""
    bearer, met = new_names.meet(campaign, holder, new=new, hidden=hidden)
    against, also_met = new_names.meet(campaign, target, new=new, hidden=hidden)
    yield from favours.start_grudge(campaign, bearer, against, reason, hidden=hidden)
    yield from met + also_met
    if not hidden:
        yield from favours.warn_of_hidden_sides(bearer, against)


@change("grudge end", "grudge end Tollmen Ilse")
@argument("holder", Named(Party))
@argument("target", Named(Party), after="against")
def grudge_end(campaign: Campaign, holder: Party, target: Party) -> Events:
    """End a grudge. Refusals between the two are counted afresh."""
    return favours.end_grudge(campaign, holder, target)
