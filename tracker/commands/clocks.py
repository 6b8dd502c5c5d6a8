"""Clocks."""

from typing import NamedTuple

from tracker.core import words
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.odds import LIKELIHOODS
from tracker.core.things import Thing
from tracker.language.declarations import argument, change, flag, hidden, option, pairs
from tracker.language.values import NUMBER, Named, Value
from tracker.rules import clocks, editing
from tracker.rules.clocks import Clock
from tracker.rules.editing import Pairs

SIZE = Value(words.number, "n", lambda campaign, given: ("4", "6", "8", "12"))
GROUP = Value(suggest=lambda campaign, given: filter(None, (c.group for c in campaign.all(Clock))))
ODDS = Value(name="odds", suggest=lambda campaign, given: list(LIKELIHOODS))


class Particulars(NamedTuple):
    """The options of `clock add` that each set the field of their name."""

    group: str | None
    owner: Thing | None
    then: Clock | None
    after: Clock | None
    rival: Clock | None
    every: str | None
    odds: str | None


@change("clock add", 'clock add "Hull gives way" 6 --every 1w')
@argument("name", spaced=True)
@argument("size", SIZE)
@pairs("clock")
@option("--group", GROUP, "The heading that it stands under.")
@option("--owner", Named(), "Whose it is.")
@option("--then", Named(Clock), "Tick this clock when it fills.")
@option("--after", Named(Clock), "It is locked until this clock fills.")
@option("--races rival", Named(Clock), "Race this clock: the first to fill wins.")
@option("--every", Value(name="time"), "Tick with the calendar, as in 1w or 3d.")
@option("--odds", ODDS, "The chance that `clock roll` ticks it: a word, or as in 60%.")
@flag("--tug", "A tug-of-war: it starts half full and is lost when empty.")
@flag("--veiled", "Players see its name but not its progress.")
@hidden
def add(
    campaign: Campaign,
    name: str,
    size: int,
    pairs: Pairs,
    tug: bool,
    veiled: bool,
    hidden: bool,
    others: Particulars,
) -> Events:
    """Add a clock of 2 to 24 segments."""
    clock = Clock(name=name, size=clocks.check_size(size), tug=tug, veiled=veiled, hidden=hidden)
    clock.filled = size // 2 if tug else 0
    given = {
        k: v.ref if isinstance(v, Thing) else v
        for k, v in others._asdict().items()
        if v is not None
    }
    yield from _free_the_name(campaign, name)
    yield from editing.create(campaign, clock, {**given, **pairs})


def _free_the_name(campaign: Campaign, name: str) -> Events:
    """A closed clock of that name is given a number, so that the name can be used again."""
    for old in campaign.candidates(name, Clock, whole=True):
        if old.closed:
            yield from editing.rename(campaign, old, editing.numbered(campaign, old.name, 2)[0])


@change("tick", "tick blockade 2")
@argument("clock", Named(Clock, lambda clock: not clock.closed))
@argument("ticks", NUMBER, default=1)
def tick(campaign: Campaign, clock: Clock, ticks: int) -> Events:
    """Tick a clock, or with a negative number wind it back."""
    return clocks.tick(campaign, clock, ticks)
