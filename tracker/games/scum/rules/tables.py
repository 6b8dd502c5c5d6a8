"""The game's tables, and what abilities and modules do to its numbers."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.games.scum import data
from tracker.games.scum.rules import settings

ATTRIBUTES = {
    "insight": ("tend", "hack", "rig", "study"),
    "prowess": ("helm", "scramble", "scrap", "skulk"),
    "resolve": ("attune", "command", "consort", "sway"),
}
SKILLS = {skill: attribute for attribute, skills in ATTRIBUTES.items() for skill in skills}
# What may be typed for a skill. The homebrew's "tend" is the base game's "doctor".
SKILL_WORDS = (*SKILLS, "doctor")
SYSTEMS = ("hull", "engines", "comms", "weapons")


def table(name: str) -> dict[str, Any]:
    return read_toml(data, name)


def choices(name: str) -> list[str]:
    return list(table("lists")[name])


def skill_called(typed: str) -> str:
    return names.pick(typed, SKILL_WORDS, "skill").replace("doctor", "tend")


def skill_name(campaign: Campaign, skill: str) -> str:
    """What the rules in use call a skill."""
    return "doctor" if skill == "tend" and settings.RULES.of(campaign) == "base" else skill


def spelled(typed: str, known: Iterable[str]) -> str:
    """A name as a table spells it, or as typed if it is the user's own."""
    same = (name for name in known if names.fold(name) == names.fold(typed))
    return next(same, None) or names.proper(typed)


def perk(name: str) -> dict[str, Any]:
    """What the tables say of an ability, module or upgrade. Nothing, for one of the user's own."""
    return _perks().get(names.fold(name), {})


@cache
def _perks() -> dict[str, dict[str, Any]]:
    return {names.fold(name): entry for name, entry in table("perks").items()}


def bonus(held: Iterable[str], number: str) -> int:
    """What some abilities and modules add to a number."""
    return sum(perk(name).get(number, 0) for name in held)
