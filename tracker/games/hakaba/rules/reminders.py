"""Reminders of what the GM applies. An entry in the data gives its `reminder`, and `when`."""

from collections.abc import Iterable

from tracker.core import names
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.hakaba.rules import tables
from tracker.games.hakaba.rules.tables import Entry


def remind(moment: str, who: Thing, name: str, entry: Entry, *sources: Thing) -> Events:
    """Yield an entry's reminder if this is its moment. A hidden source hides it from players."""
    if entry.get("when") == moment:
        yield Event(f"Reminder for {who}: {name}, {entry['reminder']}", who, *sources)


def of_gear(moment: str, who: Thing, items: Iterable[Thing]) -> Events:
    """The reminders of the catalogue's gear among some items, once for each name."""
    held = {names.fold(item.name): item for item in sorted(items, key=lambda i: not i.hidden)}
    for name, entry in tables.table("gear", "gear").items():
        if item := held.get(names.fold(name)):
            yield from remind(moment, who, name, entry, item)
