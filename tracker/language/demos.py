"""The demos: scripts that each play a small adventure up to its middle."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from tracker.core.registry import FILE_GAMES, SHIPPED, TITLES, module_of
from tracker.language import lines
from tracker.shipped import DEMO


class Demo(NamedTuple):
    """The first line of its script is a comment that says what it is about."""

    game: str
    file: Traversable

    @property
    def script(self) -> str:
        return self.file.read_text("utf-8")

    @property
    def about(self) -> str:
        return self.script.partition("\n")[0].lstrip("# ")

    @property
    def name(self) -> str:
        starts = (line for line in self.script.split("\n") if line.startswith("new "))
        return lines.split(next(starts))[1]


MIXED = Demo("all five games", DEMO)


def of_each_game() -> dict[str, Demo]:
    """By the game's key."""
    found = {key: Demo(title, _data(key) / "demo.tracker") for key, title in TITLES.items()}
    for key, title in SHIPPED.items():
        found[key] = Demo(title, _data(FILE_GAMES) / f"{key}.tracker")
    return {key: demo for key, demo in found.items() if demo.file.is_file()}


def _data(game: str) -> Traversable:
    return files(module_of(game, "data"))
