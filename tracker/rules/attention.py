"""What needs the GM's attention, gathered from every rule and every game in play."""

from tracker.core.campaign import Campaign
from tracker.core.parts import Notice
from tracker.rules import caravan, clocks, downtime, favours, inventory, ire, jobs, ships, supplies

_CORE = (ire, supplies, favours, jobs, caravan, inventory, clocks, ships, downtime)


def needs_attention(campaign: Campaign) -> list[Notice]:
    """The urgent first."""
    checks = [*(game.attention for game in campaign.games()), *(each.attention for each in _CORE)]
    notices = [notice for check in checks for notice in check(campaign)]
    return sorted(notices, key=lambda notice: not notice.urgent)
