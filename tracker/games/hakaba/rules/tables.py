"""The game's tables, and the one test that all its passing and failing comes down to."""

from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.data_files import read_toml
from tracker.games.hakaba import data

PASS = 4
Entry = dict[str, Any]


def table(file: str, name: str) -> Any:
    return read_toml(data, file)[name]


def row(file: str, name: str, roll: int) -> Entry:
    """Each row runs `to` a roll. The first takes all that is lower, and the last all above."""
    rows: list[Entry] = table(file, name)
    return next((each for each in rows if roll <= each["to"]), rows[-1])


def passes(campaign: Campaign) -> bool:
    return campaign.dice.die() >= PASS


def one_in_six(campaign: Campaign) -> bool:
    return campaign.dice.die() == 1
