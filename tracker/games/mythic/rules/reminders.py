"""Reminders of the rules that the GM applies by hand, each at the moment when it matters."""

from collections.abc import Mapping
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.games.mythic.rules import skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.tables import GEAR, TRAITS

# Entries of the game's data, by name.
Entries = Mapping[str, Mapping[str, Any]]


def remind(who: Thing, moment: str, entries: Entries, skill: str = "") -> Events:
    for name, entry in entries.items():
        fits = "skills" not in entry or skills.root(skill) in entry["skills"]
        if entry.get("when") == moment and fits:
            yield Event(f"Reminder for {who}: {name}, {entry['reminder']}", who, quotes=name)


def entries_of(campaign: Campaign, being: Being) -> Entries:
    """Their gifts, abilities, style traits and accessories, and the gear that they carry."""
    carried = {names.fold(item.name) for item in being.items(campaign) if not item.hidden}
    own = {
        "gifts": being.gifts,
        "abilities": being.species_data.get("abilities", ()),
        "style-traits": being.style_traits,
        "accessories": being.accessories,
    }
    traits = {name: TRAITS[kind].get(name, {}) for kind, held in own.items() for name in held}
    return {name: GEAR[name] for name in GEAR if names.fold(name) in carried} | traits


def due(campaign: Campaign, being: Being, moment: str, skill: str = "") -> Events:
    """The reminders of all that someone has, for one moment."""
    return remind(being, moment, entries_of(campaign, being), skill)
