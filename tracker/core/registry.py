"""What is installed: the games, and the kinds of thing that every campaign can have.

The kernel imports no feature and no game. They enter themselves here, by name, so that each
module is imported only when a command needs it.
"""

from collections.abc import Iterable, Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

# Each game's title, by its key.
TITLES: dict[str, str] = {}
# The title of each game file that comes with the tracker, by its key.
SHIPPED: dict[str, str] = {}
# A game that is written as a file is saved as `file:KEY`, and typed and shown as its bare key.
# `FILE_GAMES` alone stands for the package that runs them all.
FILE_GAMES = "file"
# The kind of the thing that is a campaign's copy of such a file.
GAME_FILE = "game"
# The dotted path of the model for each kind of thing that belongs to no game.
KINDS: dict[str, str] = {}
# The words that stand for one part of every campaign, and the kind of each.
SINGLES: dict[str, str] = {}
# The kinds whose word stands for the one in play, as in `get scene round`.
IN_PLAY: set[str] = set()
# Words that nothing may be named.
RESERVED: set[str] = set()

# The package that has a game's `commands` and `views`. Free-form play has the empty key.
_PACKAGES = {"": "tracker"}


def register_game(key: str, title: str, *, in_play: Iterable[str] = ()) -> None:
    TITLES[key], _PACKAGES[key] = title, f"tracker.games.{key}"
    IN_PLAY.update(in_play)


def register_game_files(folder: str, shipped: Mapping[str, str]) -> None:
    """Enter the package that runs games written as files, and the files that it ships."""
    _PACKAGES[FILE_GAMES] = f"tracker.games.{folder}"
    SHIPPED.update(shipped)


def packages() -> list[str]:
    """All that have commands: free-form play, each game, and whatever runs game files."""
    return list(_PACKAGES)


def package_of(game: str) -> str:
    """Whose commands a game has: its own, or for a file those that all files share."""
    return game.partition(":")[0]


def file_game(key: str) -> str:
    return f"{FILE_GAMES}:{key}"


def is_file_game(game: str) -> bool:
    return game.startswith(f"{FILE_GAMES}:")


def key_of(game: str) -> str:
    """A game as it is typed and shown."""
    return game.removeprefix(f"{FILE_GAMES}:")


def is_installed(game: str) -> bool:
    return game in _PACKAGES or (is_file_game(game) and FILE_GAMES in _PACKAGES)


def module_of(game: str, name: str) -> ModuleType:
    """One of a game's modules, such as `game` or `commands`."""
    return import_module(f"{_PACKAGES[package_of(game)]}.{name}")


def plugged(game: str, module: str, name: str) -> Any:
    """A game's `GAME` or `VIEWS`. For files it is a function that makes one for each."""
    found = getattr(module_of(game, module), name)
    return found(game) if is_file_game(game) else found


def not_installed(game: str) -> str:
    return f"The game '{game}' is not installed. Its things are kept as they are, out of play."
