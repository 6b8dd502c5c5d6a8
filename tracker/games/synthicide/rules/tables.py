"""The game's fixed words and numbers, and its tables."""

from typing import Any

from tracker.core.data_files import read_toml
from tracker.core.game import Currency
from tracker.core.words import count
from tracker.games.synthicide import data

Entry = dict[str, Any]

DIE = 10
LURANS = Currency("lurans", "§{}")
ATTRIBUTES = ("awareness", "combat", "toughness", "influence", "operation", "nerve", "speed")
DEFENSES = ("toughness", "armor", "nerve")
TOP_LEVEL = 11
# What each kind of trait is called.
NOUNS = {
    "talent": "Natural Talent",
    "proficiency": "proficiency",
    "skill": "Attack Skill",
    "focus": "Knowledge Focus",
    "power": "Focus power",
    "mutation": "mutation",
    "psychic": "psychic power",
    "tactical": "tactical power",
    "general": "General Trait",
}

ORIGINS = read_toml(data, "origins")
GEAR = read_toml(data, "gear")
KINDS = read_toml(data, "traits")
TRAITS: dict[str, Entry] = {
    name: entry | {"kind": kind} for kind, traits in KINDS.items() for name, entry in traits.items()
}
# The names that a trait of the user's own cannot take.
BOOK_TRAITS = [name for name, entry in TRAITS.items() if "unnamed" not in entry]
PARTY_BONUSES = {name: entry for name, entry in TRAITS.items() if "party" in entry}


def count_of(number: int, kind: str) -> str:
    """So many traits of a kind, in words."""
    return count(number, NOUNS[kind], "Knowledge Focuses" if kind == "focus" else "")
