"""Harm and treatment on a free-form sheet, and anyone's conditions that end by themselves."""

import re
from typing import NamedTuple

from tracker.core import names
from tracker.core.calendar import duration, spelled
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.rules.lookup import current
from tracker.rules.sheets import Person, Timer

FALLING = ("hp", "health", "life", "hits")
MOST_ROUNDS = 100
RISING = ("harm", "wounds", "damage", "injuries")


def harm(person: Person, amount: int | None, what: str) -> Events:
    """An amount comes off a track such as `hp`, or goes on one such as `harm`.

    What is named becomes a condition, and carries the amount if there is no such track.
    """
    if amount is not None and amount < 1:
        raise Refusal("Harm is 1 or more. `treat` or `set` takes it away.")
    name = next((name for name in person.tracks if names.fold(name) in FALLING + RISING), None)
    if amount and name:
        track, before = person.tracks[name], person.tracks[name].value
        moved = before - amount if names.fold(name) in FALLING else before + amount
        track.value = max(0, min(track.maximum, moved))
        yield Event(f"{person} {name} {before} → {track.value} of {track.maximum}", person)
    elif amount:
        what = f"{what or 'harm'} ({amount})"
    elif not what:
        raise Refusal(f"Say how much harm {person} takes, or what it is.")
    if what:
        person.conditions.append(names.proper(what))
        yield Event(f"{person} suffers: {person.conditions[-1]}", person)


def treat(person: Person, what: str) -> Events:
    """Clear the condition that is named, or else the oldest."""
    if not person.conditions:
        raise Refusal(f"{person} has no condition to treat.")
    cured = names.pick(what, person.conditions, "condition") if what else person.conditions[0]
    person.conditions.remove(cured)
    person.timers.pop(cured, None)
    yield Event(f"{person} recovers from: {cured}", person)


class Lasting(NamedTuple):
    """How long a condition lasts. One of the two is 0."""

    rounds: int = 0
    minutes: int = 0


def lasting(typed: str) -> Lasting:
    """`2r`, `3 rounds`, or a length of time such as `1h`."""
    if not (rounds := re.fullmatch(r"([0-9]{1,9}) *r(?:ounds?)?", typed.strip().lower())):
        return Lasting(minutes=duration(typed))
    if not 1 <= int(rounds[1]) <= MOST_ROUNDS:
        raise Refusal(f"A condition lasts 1 to {MOST_ROUNDS} rounds.")
    return Lasting(rounds=int(rounds[1]))


def suffer_for(campaign: Campaign, person: Person, what: str, length: Lasting) -> Events:
    """Give a condition that ends by itself. One that they have already starts its count again."""
    if length.rounds and not current(campaign, "scene"):
        raise Refusal("Rounds pass only in a scene. Start one, or give a length of time, like 1m.")
    what = names.proper(what)
    what = next((had for had in person.conditions if names.fold(had) == names.fold(what)), what)
    if what not in person.conditions:
        person.conditions.append(what)
    until = campaign.now + length.minutes if length.minutes else None
    person.timers[what] = Timer(rounds=length.rounds or None, until=until)
    told = count(length.rounds, "round") if length.rounds else spelled(length.minutes)
    yield Event(f"{person} suffers: {what}, for {told}", person)


def round_ends(campaign: Campaign) -> Events:
    for person, what, timer in _timers(campaign):
        if timer.rounds is not None:
            timer.rounds -= 1
            yield from _end(person, what) if timer.rounds <= 0 else ()


def scene_ends(campaign: Campaign) -> Events:
    for person, what, timer in _timers(campaign):
        yield from _end(person, what) if timer.rounds is not None else ()


def time_passes(campaign: Campaign) -> Events:
    for person, what, timer in _timers(campaign):
        if timer.until is not None and timer.until <= campaign.now:
            yield from _end(person, what)


def _timers(campaign: Campaign) -> list[tuple[Person, str, Timer]]:
    ids = (*campaign.ids_of("character"), *campaign.ids_of("npc"))
    people = [campaign.get(id_, Person) for id_ in ids if campaign.peek(id_, "timers")]
    return [(person, *timed) for person in people for timed in person.timers.items()]


def _end(person: Person, what: str) -> Events:
    """A game's own treatment may have taken the condition away already."""
    del person.timers[what]
    if what in person.conditions:
        person.conditions.remove(what)
        yield Event(f"{person} is no longer {what}", person, quotes=what)
