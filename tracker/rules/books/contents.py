"""Moves and assets as they are kept. Their texts are Markdown, with links such as `move:KEY`."""

import re
from fnmatch import fnmatchcase
from typing import Literal

from tracker.core.things import Model

# A link's words, what it leads to, and the key of that.
LINK = re.compile(r"\[([^\[\]]*)\]\((move|asset|table):([^()\s]*)\)")


class RollOption(Model):
    """What may be added to a roll: a field of the sheet, a control of an asset, or a number."""

    source: Literal["sheet", "asset", "number"]
    name: str
    value: int = 0
    # Patterns for the keys of the assets that count. With none, it is the asset that has the move.
    assets: list[str] = []


class Approach(Model):
    """One way to make a move."""

    text: str = ""
    method: Literal["choice", "highest", "lowest"] = "choice"
    options: list[RollOption] = []


class Move(Model):
    key: str
    name: str
    category: str = ""
    roll_type: Literal["action_roll", "progress_roll", "special_track", "no_roll"] = "no_roll"
    trigger: str = ""
    text: str = ""
    approaches: list[Approach] = []
    outcomes: dict[str, str] = {}
    # The type of progress track that it is rolled on.
    track: str = ""
    # The keys of its tables, and of the one that stands in its text.
    tables: list[str] = []
    table: str = ""
    # Patterns for the keys of another book's moves that it stands in for.
    replaces: list[str] = []


class Enhancement(Model):
    """More ways to make the moves whose keys fit some patterns."""

    moves: list[str]
    approaches: list[Approach]


class Ability(Model):
    name: str = ""
    text: str
    marked: bool = False
    moves: list[Move] = []
    enhancements: list[Enhancement] = []
    # What it raises the maximum of some of the asset's meters to.
    maxima: dict[str, int] = {}


class Control(Model):
    """Something to fill in or keep count of on an asset."""

    type: Literal["meter", "clock", "counter", "flag", "choice", "text"]
    label: str = ""
    low: int = 0
    high: int | None = None
    start: bool | int | str = ""
    options: list[str] = []
    is_impact: bool = False
    disables: bool = False
    # The ability that brings it, counted from 1, if the asset does not always have it.
    ability: int = 0


class Card(Model):
    """An asset as it is printed."""

    key: str = ""
    name: str
    category: str = ""
    requirement: str = ""
    abilities: list[Ability] = []
    controls: dict[str, Control] = {}
    shared: bool = False
    is_impact: bool = False
    credit: str = ""

    @property
    def text(self) -> str:
        parts = [f"*{self.requirement}*"] if self.requirement else []
        for number, each in enumerate(self.abilities, 1):
            name = f"**{each.name}:** " if each.name else ""
            parts.append(f"{number}\\. {'●' if each.marked else '○'} {name}{each.text}")
        return "\n\n".join(parts)


class Book(Model):
    moves: list[Move] = []
    assets: list[Card] = []

    @property
    def keys(self) -> set[str]:
        return {each.key for each in self.moves} | {each.key for each in self.assets}


def fits(key: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(key, pattern) for pattern in patterns)


def as_words(text: str) -> str:
    """A book's text without its links and emphasis."""
    return re.sub(r"(\*\*|__|\*|\b_)(?=\S)(.{1,500}?)\1", r"\2", LINK.sub(r"\1", text))
