"""The campaign as the players may see it."""

from tracker.core.campaign import Campaign
from tracker.core.things import Thing


def players_copy(campaign: Campaign) -> Campaign:
    """A copy without what is hidden, what depends on that, or any GM's note."""
    copy = campaign.copy()
    copy.for_players = True
    # Only its own game knows what is secret in a thing.
    absent = [copy[id_] for id_ in copy.records if copy.is_absent(id_)]
    copy.remove(*absent, *(thing for thing in copy.all(Thing) if thing.hidden))
    for thing in copy.all(Thing):
        thing.conceal()
    copy.diff()
    return copy
