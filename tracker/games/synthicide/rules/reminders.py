"""Reminders of the rules that the GM applies, each shown at the moment that its entry names."""

from collections.abc import Iterable

from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.records import SharperRecord
from tracker.games.synthicide.rules.tables import GEAR, ORIGINS, TRAITS, Entry

ENTRIES: dict[str, Entry] = TRAITS | ORIGINS["aspect"] | GEAR["property"]


def due(
    who: Combatant, moment: str, entries: Iterable[str] | None = None, about: Iterable[Thing] = ()
) -> Events:
    """The reminders for a moment, among some entries or else among someone's traits and aspect."""
    for name in _held(who) if entries is None else dict.fromkeys(entries):
        if (entry := ENTRIES.get(name, {})).get("when") == moment:
            yield Event(f"Reminder for {who}: {name}, {entry['reminder']}", who, *about)


def _held(who: Combatant) -> list[str]:
    """Their aspect and working traits. One of the user's own is not the entry of the same name."""
    listed = [n for n, trait in who.traits.items() if TRAITS.get(n, {}).get("kind") == trait.kind]
    aspect = [who.aspect] if isinstance(who, SharperRecord) else []
    return [*filter(who.has, listed), *aspect]
