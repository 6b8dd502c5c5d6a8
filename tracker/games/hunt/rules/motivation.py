"""Motivation Dice: earning, banking and spending them."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, listed
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.scenes import running
from tracker.games.hunt.rules.settings import MD_CAP
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.rules import scenes


def award(campaign: Campaign, who: Motivated, dice: int, why: str = "") -> Events:
    """Dice earned in a scene join the pool only at its conclusion."""
    if scenes.running(campaign):
        who.pending += dice
        yield Event(f"{who} earns {dice} MD, {who.pending} to bank{because(why)}", who)
    else:
        yield Event(f"{who} earns {dice} MD, {_fill(campaign, who, dice)}{because(why)}", who)


def bank(campaign: Campaign) -> Events:
    for who in campaign.all(Motivated):
        dice, who.pending, who.just_earned = who.pending, 0, False
        if dice:
            yield Event(f"{who} banks {dice} MD, {_fill(campaign, who, dice)}", who)


def _fill(campaign: Campaign, who: Motivated, dice: int) -> str:
    """Add dice to the pool, up to any cap, and say what it now holds."""
    wanted = who.md + dice
    who.md = max(who.md, min(wanted, MD_CAP.of(campaign) or wanted))
    return f"now {who.md} (the cap)" if who.md < wanted else f"now {who.md}"


def able_to_spend(campaign: Campaign, who: Skilled, dice: int, *, on_quarry: bool) -> None:
    """Refuse MD that cannot be spent. `on_quarry` says that this is about an obsession."""
    if not dice:
        return
    if not isinstance(who, Motivated):
        raise Refusal(f"{who} is a {who.noun}, and has no Motivation Dice.")
    campaign.require(who.md >= dice, "Motivation Dice", f"{who} has {who.md} MD, not {dice}.")
    if isinstance(who, Hunter) and who.obsessions and not on_quarry:
        scene = running(campaign)
        pursued = [campaign.peek(id_, "hunt") for id_ in campaign.ids_of("chase")]
        campaign.require(
            set(who.obsessions) & {*pursued, scene and scene.hunt},
            "Obsessed",
            f"{who} spends MD only on {listed(map(campaign.name_of, who.obsessions), 'or')}. "
            "Add --obsession if this is about them.",
        )


def spend(who: Skilled, dice: int, returned: int = 0) -> Events:
    if dice and isinstance(who, Motivated):
        before, who.md = who.md, max(0, who.md - dice) + returned
        back = f" ({returned} came back)" if returned else ""
        yield Event(f"{who} MD {before} → {who.md}{back}", who)
