"""The year of twelve months."""

from tracker.core.calendar import WEEK
from tracker.core.campaign import Campaign
from tracker.games.hakaba.rules import settings
from tracker.games.hakaba.rules.settings import MONTHS


def _into_year(campaign: Campaign, now: int) -> tuple[int, int]:
    """The minutes since the new year, and those in a month."""
    month = settings.WEEKS_A_MONTH.of(campaign) * WEEK
    start = MONTHS.index(settings.STARTING_MONTH.of(campaign)) * month
    return (start + now) % (len(MONTHS) * month), month


def number(campaign: Campaign) -> int:
    """The present month, counted from 1."""
    gone, length = _into_year(campaign, campaign.now)
    return gone // length + 1


def name(campaign: Campaign) -> str:
    return MONTHS[number(campaign) - 1]


def until_new_year(campaign: Campaign) -> int:
    gone, length = _into_year(campaign, campaign.now)
    return len(MONTHS) * length - gone


def is_new_year(campaign: Campaign, now: int) -> bool:
    return not _into_year(campaign, now)[0]
