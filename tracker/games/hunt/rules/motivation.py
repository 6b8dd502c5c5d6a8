"""Motivation Dice: earning, banking and spending them."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, listed
from tracker.games.hunt.rules.characters import Hunter
from tracker.games.hunt.rules.scenes import running
from tracker.games.hunt.rules.settings import MD_CAP
from tracker.games.hunt.rules.skills import Motivated, Skilled
from tracker.rules import scenes


def award(campaign: Campaign, earners: Sequence[Motivated], dice: int, why: str = "") -> Events:
    """Dice earned in a scene join the pool only at its conclusion."""
    # Players are not shown a line about anyone hidden, so each of those has one of their own.
    known = [who for who in earners if not who.hidden]
    for group in (known, *([who] for who in earners if who.hidden)):
        if not (group and dice):
            continue
        if scenes.running(campaign):
            for who in group:
                who.pending += dice
            held = f"{_each([str(who.pending) for who in group])} to bank"
        else:
            held = f"now {_each([_fill(campaign, who, dice) for who in group])}"
        earn = f"earn {dice} MD each ({held})" if len(group) > 1 else f"earns {dice} MD, {held}"
        yield Event(f"{listed(group)} {earn}{because(why)}", *group)


def _each(totals: list[str]) -> str:
    return totals[0] if len(set(totals)) == 1 else listed(totals)


def bank(campaign: Campaign) -> Events:
    for who in campaign.all(Motivated):
        dice, who.pending, who.just_earned = who.pending, 0, False
        if dice:
            yield Event(f"{who} banks {dice} MD, now {_fill(campaign, who, dice)}", who)


def _fill(campaign: Campaign, who: Motivated, dice: int) -> str:
    """Add dice to the pool, up to any cap, and say what it now holds."""
    wanted = who.md + dice
    who.md = max(who.md, min(wanted, MD_CAP.of(campaign) or wanted))
    return f"{who.md} (the cap)" if who.md < wanted else str(who.md)


def check_spending(campaign: Campaign, who: Skilled, dice: int, *, on_quarry: bool) -> None:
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
