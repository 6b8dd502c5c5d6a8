"""Reminders of the abilities, modules and harm whose effect is for the GM to apply."""

from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.tables import perk


def reminder(holder: Thing, entry: str, words: str, quotes: str = "") -> Event:
    """`quotes` is whatever it repeats of the user's own words."""
    return Event(f"Reminder for {holder}: {entry}, {words}", holder, quotes=quotes)


def at(moment: str, *sheets: Playsheet | None) -> Events:
    """What some characters and ships have that matters now. A user's note replaces our words."""
    for sheet in filter(None, sheets):
        for name in sheet.in_use():
            if perk(name).get("when") == moment:
                note = sheet.ability_notes.get(name, "")
                yield reminder(sheet, name, note or perk(name)["reminder"], note)
