"""The ticks that a consequence puts on a danger clock, and taking them back."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.scum.rules.records import Complication, OutlawRecord
from tracker.rules import clocks
from tracker.rules.clocks import Clock


def chain(campaign: Campaign, clock: Clock) -> list[Clock]:
    """A clock, the one that it ticks as it fills, and so on."""
    found = {clock.id: clock}
    while clock.then is not None and clock.then not in found:
        clock = campaign.get(clock.then, Clock)
        found[clock.id] = clock
    return list(found.values())


def tick_danger(
    campaign: Campaign, who: OutlawRecord, danger: Clock, ticks: int, gains: list[tuple[Clock, int]]
) -> Events:
    """Tick a danger clock along with the `gains` of the same roll, and remember what it took."""
    first, *later = chain(campaign, danger)
    room, before = first.size - first.filled, [clock.filled for clock in later]
    moves = not (danger.full or clocks.held_by(campaign, danger))
    yield from clocks.advance_together(campaign, [*gains, (danger, ticks)])
    if moves:
        moved = sum(clock.filled > filled for clock, filled in zip(later, before, strict=True))
        passed_on = moved if danger.full else 0
        who.complication = Complication(ticks=ticks, marked=min(ticks, room), passed_on=passed_on)
        who.complication_on = danger.id


def on_clock(who: OutlawRecord, clock: Clock) -> Complication:
    if not (who.complication and who.complication_on == clock.id):
        raise Refusal(
            f"{who}'s last roll left no ticks on {clock}. "
            "For a crewmate's roll, add --protect NAME. `tick CLOCK -1` winds any clock back."
        )
    return who.complication


def take_back(campaign: Campaign, who: OutlawRecord, clock: Clock, *, all_ticks: bool) -> Events:
    """Take back one tick or all. Those that the clock had no room for go first."""
    complication = on_clock(who, clock)
    complication.ticks = 0 if all_ticks else complication.ticks - 1
    back = min(clock.filled, complication.marked - complication.ticks)
    if back > 0:
        complication.marked -= back
        yield from clocks.tick(campaign, clock, -back)
        for later in chain(campaign, clock)[1 : 1 + complication.passed_on]:
            if later.filled:
                yield from clocks.tick(campaign, later, -1)
        complication.passed_on = 0
    else:
        yield Event(f"{clock} stays as it is", clock, secret=clock.veiled)
    if not complication.ticks:
        who.complication = who.complication_on = None
