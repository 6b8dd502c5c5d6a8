"""The game's fixed words and numbers, and its tables."""

from tracker.core.data_files import read_toml
from tracker.games.mythic import data

SKILLS = read_toml(data, "skills")
SPECIES = read_toml(data, "species")
ORIGINS = read_toml(data, "origins")
TRAITS = read_toml(data, "traits")
GEAR = read_toml(data, "gear")
COMBAT = read_toml(data, "combat")
TALENTS = {
    name: {"discipline": discipline, "lasts": "concentration", **talent}
    for discipline, talents in read_toml(data, "talents").items()
    for name, talent in talents.items()
}

CHARACTERISTICS = ("str", "con", "siz", "dex", "int", "pow", "cha")
SIZES: list[str] = COMBAT["sizes"]
FATIGUE: list[str] = list(COMBAT["fatigue"])


def up(amount: int, divisor: int) -> int:
    """Every division in the game rounds up."""
    return -(-amount // divisor)
