"""The game's fixed words and numbers, and its tables."""

from collections.abc import Iterable
from typing import Any

from tracker.core.data_files import read_toml
from tracker.core.game import Currency
from tracker.games.hunt import data

UNITS = Currency("units", "{}u")
SKILLS = (
    "awareness",
    "coordination",
    "influence",
    "knowledge",
    "logic",
    "might",
    "resistance",
    "stealth",
)
PHYSICAL = ("coordination", "might", "stealth")
MENTAL = ("awareness", "knowledge", "logic")
# The lowest face that succeeds at each rank.
RANKS = {"bad": 6, "adequate": 5, "competent": 4, "gifted": 3}
RANGES = ("touch", "reach", "near", "far")
ATTACKS = ("melee", "ranged", "explosives", "stun", "emp")
ATTACK_SKILLS = {"melee": "might", "ranged": "coordination"}
MILDEST_SEVERITY = 1
WORST_SEVERITY = 5
MANEUVER_EFFECTS = {
    "automatic": "MD are automatic successes",
    "advantage": "+1 AD",
    "assist": "an assist is +2 AD,",
    "returning": "MD that succeed come back,",
    "spend": "for 1 MD,",
}


def table(name: str) -> Any:
    return read_toml(data, "tables")[name]


def maneuvers() -> dict[str, dict[str, str]]:
    """Every maneuver: the hunters', and those that only a faction may take."""
    return {**table("maneuvers"), **table("faction-maneuvers")}


def techniques() -> dict[str, str]:
    """Each technique, with a few words on it."""
    return {name: row["about"] for name, row in table("techniques").items()}


def maneuver_summary(maneuver: str) -> str:
    row = maneuvers()[maneuver]
    return f"{MANEUVER_EFFECTS[row['effect']]} {row['about']}"


def maneuver_choices(among: Iterable[str]) -> dict[str, str]:
    return {name: f"{maneuvers()[name]['motivation']}: {maneuver_summary(name)}" for name in among}
