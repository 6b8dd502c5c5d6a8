"""The game's fixed words and numbers, and its tables."""

from tracker.core.data_files import catalogue
from tracker.games.mythic import data

SKILLS = catalogue(data, "skills")
SPECIES = catalogue(data, "species")
ORIGINS = catalogue(data, "origins")
COMBAT = catalogue(data, "combat")
TALENTS = {
    name: {"discipline": discipline, "lasts": "concentration", **talent}
    for discipline, talents in catalogue(data, "talents").items()
    for name, talent in talents.items()
}

CHARACTERISTICS = ("str", "con", "siz", "dex", "int", "pow", "cha")
SIZES: list[str] = COMBAT["sizes"]
FATIGUE: list[str] = list(COMBAT["fatigue"])


def up(amount: int, divisor: int) -> int:
    """Every division in the game rounds up."""
    return -(-amount // divisor)
