"""The game's fixed words and numbers, its tables, and what each campaign may choose."""

from typing import Any

from tracker.core.data_files import catalogue
from tracker.core.game import Currency
from tracker.games.hunt import data
from tracker.rules.settings import Setting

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
WORST_SEVERITY = 5
MANEUVER_EFFECTS = {
    "automatic": "MD are automatic successes",
    "advantage": "+1 AD",
    "assist": "an assist is +2 AD,",
    "returning": "MD that succeed come back,",
    "spend": "for 1 MD,",
}

ADVANCE_BY = Setting(
    "advance-by", "quarries", "What earns an advance.", among=("quarries", "leads")
)
QUARRIES = Setting("quarries-per-advance", 3, "Significant quarries to an advance.", low=1)
LEADS = Setting("leads-per-advance", 10, "Leads to an advance, if leads earn it.", low=1)
FACTION_HUNTS = Setting("hunts-per-faction-advance", 3, "For a player faction.", low=1)
OBSESSION_BLOCKS = Setting("obsession-blocks-advance", False, "Whether the Obsessed must wait.")
MD_CAP = Setting("md-cap", 0, "The most MD in a pool; 0 is no cap, and 15 the usual one.")
PRESS_LUCK = Setting("press-your-luck", True, "Whether MD may be added to a failed roll.")
SETTINGS = (ADVANCE_BY, QUARRIES, LEADS, FACTION_HUNTS, OBSESSION_BLOCKS, MD_CAP, PRESS_LUCK)


def table(name: str) -> Any:
    return catalogue(data, "tables")[name]


def maneuvers() -> dict[str, dict[str, str]]:
    """Those of hunters, and those that only a faction may take."""
    return {**table("maneuvers"), **table("faction-maneuvers")}


def gist(maneuver: str) -> str:
    row = maneuvers()[maneuver]
    return f"{MANEUVER_EFFECTS[row['effect']]} {row['about']}"
