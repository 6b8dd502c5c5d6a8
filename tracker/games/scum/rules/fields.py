"""Kinds of field that this game's sheets need."""

from collections.abc import Callable, Iterable
from typing import Any, Unpack

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.events import Event
from tracker.core.fields import Number, Options, Words


class Filling(Number):
    """A track that does something as it fills, so `+3` may run past its end."""

    def adjust(self, campaign: Campaign, typed: str) -> Any:
        if typed.startswith("+"):
            return self.value + self.read(typed)
        return super().adjust(campaign, typed)


class Traumas(Number):
    """How many traumas there are. A word in place of a number names one, or takes it away."""

    def __init__(self, named: Words, most: int, **options: Unpack[Options]) -> None:
        super().__init__(named.home, "trauma", 0, most, shape="track", tone="bad", **options)
        self.named = named

    def parse(self, campaign: Campaign, typed: str) -> Any:
        if words.is_number(typed):
            return super().parse(campaign, typed)
        return self.named.parse(campaign, typed)

    def adjust(self, campaign: Campaign, typed: str) -> Any:
        if words.is_number(typed):
            return super().adjust(campaign, typed)
        return self.named.adjust(campaign, typed if typed.startswith(("+", "-")) else f"+{typed}")

    def store(self, value: int | list[str]) -> None:
        if isinstance(value, list):
            self.named.store(value)
        super().store(len(value) if isinstance(value, list) else value)


class Rated(Words):
    """Names with a number each, typed as `gills:0,leap:2`. One without a number has 1."""

    def __init__(self, key: str, rated: dict[str, int], **options: Unpack[Options]) -> None:
        super().__init__(rated, key, **options)
        self.rated = rated

    @property
    def value(self) -> list[str]:
        return [f"{name}:{number}" for name, number in self.rated.items()]

    def one(self, campaign: Campaign, typed: str) -> str:
        name, number = typed.rsplit(":", 1) if ":" in typed else (typed, "1")
        return f"{names.proper(name)}:{words.number(number)}"

    def store(self, value: list[str]) -> None:
        self.rated.clear()
        for name, _, number in (entry.rpartition(":") for entry in value):
            self.rated[name] = int(number)


def picks(
    name: str, among: Iterable[str], rule: Callable[[list[str]], Iterable[Event]], about: str
) -> Words:
    """A step of creation, which adds to the starting values and keeps nothing of its own."""
    return Words({name: []}, name, among, rule=rule, on_creation=True, quiet=True, about=about)
