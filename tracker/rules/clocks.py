"""Progress clocks: alone, chained, racing, pulled both ways, or driven by time or by odds."""

from collections.abc import Iterator, Sequence
from functools import partial

import pydantic

from tracker.core.calendar import Duration, Span
from tracker.core.campaign import Campaign
from tracker.core.editable import Editable
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import ClockProgress
from tracker.core.fields import Derived, Field, Flag, Number, Reference, Text
from tracker.core.odds import Likelihood, worded
from tracker.core.things import Link, Thing

SMALLEST, LARGEST = 2, 24


class Clock(Editable):
    kind = "clock"
    noun = "clock"
    stepped = "filled"

    size: int = pydantic.Field(default=4, ge=SMALLEST, le=LARGEST)
    filled: int = 0
    group: str = ""
    owner: Link = None
    then: Link = None
    after: Link = None
    rival: Link = None
    tug: bool = False
    every: int | None = pydantic.Field(default=None, gt=0)
    waited: int = 0
    odds: int | None = pydantic.Field(default=None, gt=0, lt=100)
    veiled: bool = False
    closed: bool = False

    @property
    def full(self) -> bool:
        return self.filled >= self.size

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        def move_to(filled: int) -> Events:
            return _move(campaign, self, filled)

        veiled = self.veiled
        yield Number(
            self, "filled", 0, self.size, shape="clock", firm=True, rule=move_to, secret=veiled
        )
        yield Number(self, "size", max(SMALLEST, self.filled), LARGEST, firm=True, secret=veiled)
        yield Derived("full", self.full, quiet=True, secret=veiled)
        yield Text(self, "group")
        yield Reference(campaign, self, "owner", Thing)
        yield Reference(campaign, self, "then", Clock, about="The clock to tick as this fills.")
        yield Reference(campaign, self, "after", Clock, about="It is locked until that one fills.")
        race_with = partial(race, campaign, self)
        yield Reference(
            campaign,
            self,
            "rival",
            Clock,
            rule=race_with,
            on_creation=True,
            about="The clock it races.",
        )
        yield Duration(
            self, "every", secret=veiled, about="Tick with the calendar, as in 1w or 3d."
        )
        yield Likelihood(self, "odds", secret=veiled)
        yield Flag(self, "tug", about="A tug-of-war is lost when it empties.")
        yield Flag(self, "veiled", about="Players see its name but not its progress.")
        about = "It leaves the screens, and no longer runs on time or odds."
        yield Flag(self, "closed", quiet=not self.closed, about=about)

    def conceal(self) -> None:
        super().conceal()
        if self.veiled:
            self.filled, self.size, self.every, self.waited = 0, SMALLEST, None, 0
            self.odds = None


def open_clocks(campaign: Campaign) -> list[Clock]:
    """All but the closed ones."""
    return [clock for clock in campaign.all(Clock) if not clock.closed]


def check_size(size: int) -> int:
    if not SMALLEST <= size <= LARGEST:
        raise Refusal(f"A clock has {SMALLEST} to {LARGEST} segments, not {size}.")
    return size


def tick(campaign: Campaign, clock: Clock, ticks: int = 1) -> Events:
    """Tick a clock, or wind it back. Ticks past either end are lost."""
    _check_tick(campaign, clock, ticks)
    yield from _move(campaign, clock, clock.filled + ticks)


def _check_tick(campaign: Campaign, clock: Clock, ticks: int) -> None:
    if ticks > 0 and clock.full:
        raise Refusal(f"{clock} is full already.")
    if ticks < 0 and not clock.filled:
        raise Refusal(f"{clock} is empty already.")
    if ticks > 0 and (held := held_by(campaign, clock)):
        campaign.require(False, *held)


def advance(campaign: Campaign, clock: Clock, ticks: int = 1) -> Events:
    """Tick a clock as a knock-on effect: one that cannot move just stays as it is."""
    yield from advance_together(campaign, [(clock, ticks)])


def advance_together(campaign: Campaign, ticked: Sequence[tuple[Clock, int]]) -> Events:
    """Advance several clocks at one moment, so that two racing clocks can tie."""
    for clock, ticks in [each for each in ticked if not held_by(campaign, each[0])]:
        if not clock.full:
            yield from _move(campaign, clock, clock.filled + ticks)


def _move(campaign: Campaign, clock: Clock, filled: int) -> Events:
    # A clock passes a tick on only as it fills, and then stays full, so every loop of them ends.
    while True:
        before, clock.filled = clock.filled, max(0, min(clock.size, filled))
        fills = clock.full and before < clock.size
        ending = ", full" if fills else ", lost" if clock.tug and before > 0 == clock.filled else ""
        told = f"{clock} {before} → {clock.filled} of {clock.size}{ending}"
        yield Event(
            told,
            clock,
            secret=clock.veiled and not fills,
            fact=ClockProgress(clock=clock.id, filled=clock.filled, size=clock.size),
        )
        if not fills:
            return
        if clock.rival is not None:
            rival = campaign.get(clock.rival, Clock)
            yield Event(
                f"{clock} {'ties with' if rival.full else 'wins the race against'} {rival}",
                clock,
                rival,
            )
        if clock.then is None:
            return
        clock = campaign.get(clock.then, Clock)
        if clock.full or held_by(campaign, clock):
            return
        filled = clock.filled + 1


def held_by(campaign: Campaign, clock: Clock) -> tuple[str, str] | None:
    """The rule that keeps a clock from ticking, and why."""
    if clock.after is not None and not (first := campaign.get(clock.after, Clock)).full:
        return "linked clocks", f"{clock} is locked until {first} fills."
    if clock.rival is not None and (rival := campaign.get(clock.rival, Clock)).full:
        return "racing clocks", f"{clock} has lost its race to {rival}."
    return None


def race(campaign: Campaign, clock: Clock, rival: int | None) -> Events:
    """Racing clocks come in pairs, so each one's earlier race is called off."""
    if rival == clock.id:
        raise Refusal(f"{clock} cannot race itself.")
    for other in campaign.all(Clock):
        if other.id == rival:
            other.rival = clock.id
        elif other.rival in (clock.id, rival):
            other.rival = None
    clock.rival = rival
    yield Event(
        f"{clock} races {'nothing' if rival is None else campaign.name_of(rival)}", clock, rival
    )


def on_odds(campaign: Campaign) -> list[Clock]:
    """The clocks that have odds and can still advance."""
    return [c for c in open_clocks(campaign) if c.odds and not c.full and not held_by(campaign, c)]


def roll_odds(campaign: Campaign, only: Clock | None = None) -> Events:
    """Each ticks on a d100 at or under its odds. All roll at once, so that a race can tie."""
    if only and not only.odds:
        raise Refusal(f"{only} has no odds. `set CLOCK odds likely` gives it some.")
    if only:
        _check_tick(campaign, only, 1)
    if not (running := [only] if only else on_odds(campaign)):
        raise Refusal("No clock is running on odds. `set CLOCK odds likely` gives one some.")
    for clock, face in [(clock, campaign.dice.die(100)) for clock in running]:
        if clock.odds and not clock.full:
            ticks = face <= clock.odds
            told = f"{clock} {'advances' if ticks else 'holds'} ({worded(clock.odds)}, {face})"
            yield Event(told, clock, secret=clock.veiled)
            yield from _move(campaign, clock, clock.filled + 1) if ticks else ()


def upkeep(campaign: Campaign, span: Span) -> Events:
    # Which clocks run is settled first, so that two racing clocks can tie.
    timed = (c for c in campaign.all(Clock) if c.every and (c.waited or c.filled < c.size))
    running = [c for c in timed if not (c.closed or held_by(campaign, c))]
    for clock in running:
        if clock.every and not clock.full:
            ticks, clock.waited = divmod(clock.waited + span.minutes, clock.every)
            if ticks:
                yield from _move(campaign, clock, clock.filled + ticks)
        if clock.full:
            clock.waited = 0
