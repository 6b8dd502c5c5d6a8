"""The models of a file's game. They are made for each key, and hold nothing of any one file."""

from functools import cache
from types import new_class

from tracker.core.models import model_for
from tracker.core.registry import GAME_FILE
from tracker.core.things import Thing
from tracker.games.own.rules.game_files import GameFile
from tracker.games.own.rules.schema import KINDS
from tracker.games.own.rules.sheets import FileSheet

EVERY_KIND = (*KINDS, "scene", GAME_FILE)


@cache
def model_of(game: str, kind: str) -> type[Thing]:
    bases: tuple[type[Thing], ...]
    if kind == "scene":
        # Most commands need no scene, and its module is slow to load.
        from tracker.games.own.rules.fights import Fight

        bases = (Fight,)
    else:
        bases = (GameFile,) if kind == GAME_FILE else (FileSheet, model_for(kind))
    body = {"game": game, "__module__": __name__}
    return new_class(kind.title(), bases, exec_body=lambda namespace: namespace.update(body))
