"""What is installed: the games, and the kinds of thing that every campaign can have.

The kernel imports no feature and no game. They enter themselves here, by name, so that each
module is imported only when a command needs it.
"""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

# Each game's title, by its key.
TITLES: dict[str, str] = {}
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


def is_installed(game: str) -> bool:
    return game in _PACKAGES


def module_of(game: str, name: str) -> ModuleType:
    """One of a game's modules, such as `game` or `commands`."""
    return import_module(f"{_PACKAGES[game]}.{name}")


def not_installed(game: str) -> str:
    return f"The game '{game}' is not installed. Its things are kept as they are, out of play."
