"""Fortune rolls, for what no character's action decides."""

from collections.abc import Sequence

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.scum.rules import harm, pools, reminders
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.ships import ScumShip
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.lookup import field_of
from tracker.rules.rolls import last_roll

FORTUNES = ("poor", "limited", "standard", "great")
FINDINGS = ("scant", "limited", "good", "exceptional")


def rating(campaign: Campaign, thing: Thing, typed: str) -> tuple[str, int]:
    """The name of a number on a sheet, such as a tier or a ship's system, and its pool of dice."""
    field = field_of(campaign, thing, typed)
    if isinstance(thing, ScumShip) and field.name in thing.systems:
        return field.name, thing.pool(field.name)
    if type(field.value) is not int:
        raise Refusal(f"{thing}'s {field.name} is no rating to roll.")
    return field.name, field.value


def roll(
    campaign: Campaign,
    attempt: str,
    size: int,
    clock: Clock | None = None,
    readings: Sequence[str] = FORTUNES,
    roller: Thing | None = None,
) -> Events:
    rolled = pools.roll(campaign, size, readings)
    yield Event(
        f"{attempt}, {rolled}, {readings[rolled.band]}", roller, fact=last_roll(campaign, attempt)
    )
    if clock:
        yield from clocks.advance(campaign, clock, pools.TICKS[rolled.band])


def roll_rating(
    campaign: Campaign, thing: Thing, name: str, bonus: int, clock: Clock | None
) -> Events:
    _, size = rating(campaign, thing, name)
    yield from roll(campaign, f"{thing} rolls {name}", size + bonus, clock, roller=thing)
    if isinstance(thing, ScumShip):
        yield from reminders.at(name, thing)


def gather(campaign: Campaign, who: Outlaw, skill: str, bonus: int) -> Events:
    attempt = f"{who} gathers information by {skill}"
    yield from roll(campaign, attempt, who.dots(skill) + bonus, readings=FINDINGS, roller=who)
    yield from harm.remind_of(who)
    yield from reminders.at("gather", who, who.aboard(campaign))
