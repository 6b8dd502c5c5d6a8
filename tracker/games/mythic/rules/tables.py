"""The game's fixed words and numbers, and its tables."""

from collections.abc import Sequence
from typing import TypeVar

from tracker.core.data_files import read_toml
from tracker.games.mythic import data

T = TypeVar("T")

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


def step_of(scale: Sequence[T], step: int) -> T:
    """The entry of a scale for an Intensity or a step, counted from 1 and stopping at its ends."""
    return scale[max(1, min(step, len(scale))) - 1]
