"""The game's tables, and its two plain d6 tests."""

from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.games.hakaba import data

PASS = 4
Entry = dict[str, Any]


def table(file: str, name: str) -> Any:
    return read_toml(data, file)[name]


def row(file: str, name: str, roll: int) -> Entry:
    """The first row whose `to` is at least the roll, or else the last."""
    rows: list[Entry] = table(file, name)
    return next((each for each in rows if roll <= each["to"]), rows[-1])


def passes(campaign: Campaign) -> bool:
    return campaign.dice.die() >= PASS


def one_in_six(campaign: Campaign) -> bool:
    return campaign.dice.die() == 1
