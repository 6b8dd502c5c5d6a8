"""Time and downtime."""

from tracker.core import calendar
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import NUMBER, Named, Value
from tracker.rules import downtime, upkeep
from tracker.rules.clocks import Clock
from tracker.rules.sheets import Character

SPANS = {"1d": "a day", "1w": "a week", "8h": "a night", "1h": "an hour"}
SPAN = Value(calendar.duration, "time", lambda campaign, given: SPANS)


@change("time pass", "time pass 3d", rolls=True)
@text("span", SPAN, required=True)
@flag("--preview", "Only say what would happen.")
def time_pass(campaign: Campaign, span: int) -> Events:
    """Let time pass (30m, 8h, 3d, 2w), running all upkeep in date order."""
    return upkeep.pass_time(campaign, span)


@change("downtime start", "downtime start", rolls=True)
def start(campaign: Campaign) -> Events:
    """Start a downtime, giving each active character their activities."""
    return downtime.start(campaign)


@change("downtime end", "downtime end", rolls=True)
def end(campaign: Campaign) -> Events:
    """End the downtime. Unspent activities lapse."""
    return downtime.end(campaign)


@change("downtime", "downtime Ilse project refit")
@argument("who", Named(Character, lambda character: character.active))
@argument("activity", Value(suggest=lambda campaign, given: {"project": "work on a clock"}))
@argument("clock", Named(Clock), default=None, spaced=True)
@option("--ticks", NUMBER, "How far the work moves the clock.", default=1)
def spend(
    campaign: Campaign, who: Character, activity: str, clock: Clock | None, ticks: int
) -> Events:
    """Spend a downtime activity on a project's clock, or on anything that you name."""
    return downtime.spend(campaign, who, activity, clock, ticks)
