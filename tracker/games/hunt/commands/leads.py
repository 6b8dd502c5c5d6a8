"""Crossroads and leads."""

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hunt.commands.values import HUNT, HUNTER
from tracker.games.hunt.rules import leads
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.leads import Crossroads, Lead
from tracker.language.declarations import always_hidden, argument, change, flag, option, pairs
from tracker.language.values import Named, anyone
from tracker.rules.editing import Pairs
from tracker.rules.world import Place

of_hunt = option("--hunt", HUNT, "Whose it is, if not the newest open hunt's.")


@change("crossroads add", 'crossroads add "Ore dock" award=2 --hunt Corvin')
@argument("name", anyone(Place), spaced=True)
@pairs("crossroads", "hunt")
@of_hunt
@always_hidden
def crossroads_add(
    campaign: Campaign, name: str, pairs: Pairs, hunt: Hunt | None, hidden: bool
) -> Events:
    """Prepare a crossroads of a hunt, hidden until it is reached. It may be a known place."""
    return leads.prepare_crossroads(campaign, name, hunt, pairs)


@change("crossroads reach", "crossroads reach refinery", title="Reach a crossroads")
@argument("crossroads", Named(Crossroads, lambda each: not each.here), spaced=True)
def reach(campaign: Campaign, crossroads: Crossroads) -> Events:
    """Arrive at a crossroads, which reveals it. Its MD are earned when it is cleared."""
    return leads.reach(campaign, crossroads)


@change("crossroads clear", "crossroads clear market", title="Overcome a crossroads")
@argument("crossroads", Named(Crossroads, lambda each: each.award_waiting), spaced=True)
def clear(campaign: Campaign, crossroads: Crossroads) -> Events:
    """Record that a crossroads is overcome, which earns each hunter its MD."""
    return leads.clear(campaign, crossroads)


@change("lead add", 'lead add "Torn ticket" at=market to=refinery')
@argument("name", spaced=True)
@pairs("lead", "hunt")
@option("--at", Named(Crossroads), "Where it is found.")
@of_hunt
@flag("--found", "The hunters have just found it, on the running hunt unless told.")
@always_hidden
def lead_add(
    campaign: Campaign,
    name: str,
    pairs: Pairs,
    at: Crossroads | None,
    hunt: Hunt | None,
    found: bool,
    hidden: bool,
) -> Events:
    """Prepare a lead, hidden until it is found: where it lies, and where it points."""
    lead = Lead(name=name, hidden=not found)
    lead.at, lead.hunt = at.id if at else None, hunt.id if hunt else None
    yield from leads.prepare_lead(campaign, lead, pairs)
    if found:
        yield from leads.find(campaign, lead, ())


@change("lead find", "lead find manifest", title="Find a lead")
@argument("lead", Named(Lead, lambda lead: lead.state == "unfound"), spaced=True)
@option("--by", HUNTER, "Who earns the MD, if not every hunter; may repeat.", many=True)
def find(campaign: Campaign, lead: Lead, by: tuple[Hunter, ...]) -> Events:
    """Find a lead, which reveals it and earns 1 MD."""
    return leads.find(campaign, lead, by)


@change("lead follow", "lead follow slag", title="Follow a lead")
@argument("lead", Named(Lead, lambda lead: lead.state == "open"), spaced=True)
def follow(campaign: Campaign, lead: Lead) -> Events:
    """Follow an open lead to the crossroads that it points to, unless it is false."""
    return leads.follow(campaign, lead)
