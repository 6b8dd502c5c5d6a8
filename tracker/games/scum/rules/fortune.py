"""Fortune rolls, for what no character's action decides."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.scum.rules import pools
from tracker.games.scum.rules.ships import ScumShip
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.lookup import field_of
from tracker.rules.rolls import last_roll

FORTUNES = ("poor", "limited", "standard", "great")
FINDINGS = ("scant", "limited", "good", "exceptional")


def rating(campaign: Campaign, thing: Thing, typed: str) -> tuple[str, int]:
    """Any number on a sheet can be a pool: a tier, a wealth, a threat, a ship's system."""
    field = field_of(campaign, thing, typed)
    if isinstance(thing, ScumShip) and field.name in thing.systems:
        return field.name, thing.pool(field.name)
    if type(field.value) is not int:
        raise Refusal(f"{thing}'s {field.name} is no rating to roll.")
    return field.name, field.value


def roll(
    campaign: Campaign,
    opening: str,
    size: int,
    clock: Clock | None = None,
    readings: Sequence[str] = FORTUNES,
    roller: Thing | None = None,
) -> Events:
    rolled = pools.roll(campaign, size, readings)
    yield Event(
        f"{opening}, {rolled}, {readings[rolled.band]}", roller, fact=last_roll(campaign, opening)
    )
    if clock:
        yield from clocks.advance(campaign, clock, pools.TICKS[rolled.band])
