"""The bonuses that Clue Finder, Tracker, Manipulate and Negotiate give the crew's later rolls."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.tables import PARTY_BONUSES

CLUES = "clue finder"


def grant(power: str, user: Combatant, targets: Sequence[Combatant]) -> Events:
    """Keep a bonus on its targets' sheets. One with no target is kept on its user's."""
    entry, targets = PARTY_BONUSES[power], () if power == CLUES else targets
    for holder in targets or [user]:
        if power not in holder.party_bonuses:
            holder.party_bonuses.append(power)
    gains = listed(f"{by:+} {attribute}" for attribute, by in entry["party"].items())
    whom = "" if power == CLUES else listed(targets) or "them"
    yield Event(f"The party has {gains} {entry['purpose']} {whom}".rstrip(), user, *targets)


def at_hand(campaign: Campaign, target: Combatant | None) -> list[str]:
    """The bonuses that the crew has in this place, and against a target."""
    here = [CLUES] if any(CLUES in each.party_bonuses for each in campaign.all(Sharper)) else []
    return [*here, *(target.party_bonuses if target else ())]


def is_earned(campaign: Campaign, power: str, target: Combatant | None) -> bool:
    """A roll that names no target may claim a bonus that the crew has against anyone."""
    if target:
        return power in at_hand(campaign, target)
    return any(power in each.party_bonuses for each in campaign.all(Combatant))


def leave_place(campaign: Campaign) -> None:
    """End Clue Finder's bonus, which holds in one place only."""
    for sharper in campaign.all(Sharper):
        if CLUES in sharper.party_bonuses:
            sharper.party_bonuses.remove(CLUES)
