"""Harm and treatment on a free-form sheet."""

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.rules.sheets import Person

FALLING = ("hp", "health", "life", "hits")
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
    yield Event(f"{person} recovers from: {cured}", person)
