"""The end of a hunt: the catch, its pay, and the Ire that it calms."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import Milestone
from tracker.games.hunt.rules import advancement, motivation
from tracker.games.hunt.rules.characters import Hunter, active_hunters
from tracker.games.hunt.rules.factions import HuntFaction
from tracker.games.hunt.rules.hunts import Hunt
from tracker.games.hunt.rules.questions import CalmIre
from tracker.games.hunt.rules.settings import CAPTURE_MD
from tracker.rules import ire, jobs, money
from tracker.rules.ire import Source
from tracker.rules.money import Party, Team


def _finish(hunt: Hunt, state: str, fate: str) -> Events:
    if hunt.finished:
        raise Refusal(f"The hunt for {hunt.wanted} is closed already.")
    hunt.state, hunt.fate = state, fate
    yield Event(f"The hunt is closed: {hunt.wanted}, {fate}", hunt, fact=Milestone())


def drop(hunt: Hunt) -> Events:
    """Give a hunt up. Obsessions with it last, and it can be taken up again."""
    return _finish(hunt, "failed", "given up")


def close(campaign: Campaign, hunt: Hunt, *, dead: bool, md: int | None) -> Events:
    """The quarry is caught or dead: obsessions end, and a significant one counts for advancing."""
    yield from _finish(hunt, "done", "dead" if dead else "taken alive")
    hunt.hidden = False
    md = CAPTURE_MD.of(campaign) if md is None else md
    for hunter in campaign.all(Hunter):
        if hunt.id in hunter.obsessions:
            hunter.obsessions.remove(hunt.id)
            yield Event(f"{hunter} is no longer Obsessed with {hunt.wanted}", hunt, hunter)
    yield from motivation.award(campaign, active_hunters(campaign), md, "the catch")
    if hunt.significant:
        for hunter in active_hunters(campaign):
            yield from advancement.credit(campaign, hunter, "quarries")
    for faction in campaign.all(HuntFaction):
        if faction.player:
            yield from advancement.credit(campaign, faction, "quarries")


def collect(campaign: Campaign, hunt: Hunt, pay: int | None, favour: str | None) -> Events:
    """The bounty is split among the hunters, or waived for a favour owed to the crew."""
    if favour:
        yield from jobs.waive_pay(campaign, hunt, favour)
    if pay is None:
        pay = 0 if favour else hunt.bounty(dead=hunt.fate == "dead")
    patron = _payer(campaign, hunt)
    purses: list[Party] = [*active_hunters(campaign)] or [campaign.only(Team)]
    for purse, share in zip(purses, money.shares(pay, len(purses)), strict=True):
        if share:
            yield from money.pay(campaign, patron, purse, share, hunt)


def _payer(campaign: Campaign, hunt: Hunt) -> Party | str:
    """Who pays. A hidden patron goes unnamed, so that the players still see the payment."""
    if hunt.patron is None:
        return "The bounty board"
    patron = campaign.get(hunt.patron, Party)
    return "A patron" if patron.hidden else patron


def calm_ire(campaign: Campaign, hunt: Hunt, *, at_once: bool) -> Events:
    """Calm the source of Ire that a hunt is tied to, or offer to."""
    source = None if hunt.source is None else campaign.get(hunt.source, Source)
    if not (source and source.left):
        if at_once:
            yield Event(f"{hunt} answers no open source of Ire, so none is calmed", hunt)
    elif at_once:
        yield from ire.calm(campaign, source)
    else:
        yield Event(
            f"That may settle {source.title(campaign)}",
            source,
            question=CalmIre(source),
            quotes=source.note,
        )
