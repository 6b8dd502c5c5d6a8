"""A campaign's copy of a game file, and the rules that it holds."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import tomli
from pydantic import ValidationError

from tracker.core.campaign import Campaign
from tracker.core.editable import Nameless
from tracker.core.errors import Damaged, Refusal
from tracker.core.fields import Derived, Field
from tracker.core.registry import GAME_FILE, SHIPPED, key_of
from tracker.core.words import count
from tracker.games.own import data
from tracker.games.own.rules.schema import GameRules

LARGEST_FILE = 64_000


class GameFile(Nameless):
    """It is a thing of its own game, so that game is in play for as long as it is kept."""

    kind = GAME_FILE
    noun = "game file"
    has_links = False

    source: str = ""

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        rules = read(self.source)
        yield Derived("key", key_of(self.game))
        yield Derived("rolls", list(rules.roll))
        yield Derived("credit", rules.credit)

    def check_can_go(self, campaign: Campaign, done: str) -> None:
        others = [id_ for id_, each in campaign.records.items() if each["game"] == self.game]
        if done == "hidden":
            raise Refusal(f"The players' sheets need the rules of {self}, so it cannot be hidden.")
        if len(others) > 1:
            things = count(len(others) - 1, "thing")
            raise Refusal(f"{self} has the rules of {things} here. Remove those first.")
        if campaign.default_game == self.game:
            raise Refusal(f"{self} is this campaign's game. First: set settings game none")


def as_toml(source: str) -> dict[str, Any]:
    """Raises ValueError, which says where the text is not TOML."""
    if len(source) > LARGEST_FILE:
        raise ValueError(f"It is too large: {LARGEST_FILE:,} characters at most")
    try:
        return tomli.loads(source)
    except RecursionError:
        raise ValueError("It is nested too deeply") from None


@lru_cache(maxsize=32)
def read(source: str) -> GameRules:
    """The rules in a file that was checked when it was added. Callers must not change them."""
    try:
        return GameRules.model_validate(as_toml(source))
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"]))
        raise Damaged(f"a game file has a fault at {where}") from None
    except ValueError as error:
        raise Damaged(f"a game file cannot be read: {error}") from None


@lru_cache
def shipped(key: str) -> str:
    from pkgutil import get_data

    return (get_data(data.__name__, f"{key}.toml") or b"").decode()


def kept(campaign: Campaign, game: str) -> int | None:
    """The id of the campaign's copy."""
    copies = (id_ for id_ in campaign.ids_of(GAME_FILE) if campaign.records[id_]["game"] == game)
    return next(copies, None)


def source_of(campaign: Campaign, game: str) -> str:
    """The campaign's copy, or else the shipped file. With neither, it is a game with no rules."""
    if id_ := kept(campaign, game):
        return str(campaign.peek(id_, "source"))
    return shipped(key_of(game)) if key_of(game) in SHIPPED else 'key = "lost"'


def rules_of(campaign: Campaign, game: str) -> GameRules:
    return read(source_of(campaign, game))
