"""Kinds of field that this game's sheets need."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Unpack

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.fields import NOTHING, Choice, Field, Number, Options, Words
from tracker.core.things import Thing

GREAT_FEAT = 2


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


class Feats(Rated):
    """A xeno's usual feats, each with its cost in stress."""

    def one(self, campaign: Campaign, typed: str) -> str:
        entry = super().one(campaign, typed)
        if not 0 <= (cost := int(entry.rpartition(":")[2])) <= GREAT_FEAT:
            raise Refusal(f"A feat costs 0 to {GREAT_FEAT} stress, not {cost}.")
        return entry


class People(Words):
    """Friends or rivals, each described in as many words as it takes."""

    def one(self, campaign: Campaign, typed: str) -> str:
        return words.one_line(typed)

    def data(self) -> str:
        return self.text()


class Suggesting(Field):
    """A field with a list of usual words. Any other is kept, with a remark in case it is a typo."""

    def __init__(self, thing: Thing, key: str, **options: Unpack[Options]) -> None:
        super().__init__(thing, key, **options)
        self.thing, self.rule = thing, self._set_and_remark

    def usual_or_own(self, typed: str) -> str:
        """The start of a usual word stands for it."""
        if names.matches(typed, self.choices()):
            return names.pick(typed, self.choices(), self.name)
        return names.proper(typed)

    def remark_on_own_words(self, known: Sequence[str] = ()) -> Events:
        for own in self._entries():
            if own and own not in (*self.choices(), *known):
                slip = names.near_miss(own, self.choices(), 0.75)
                doubt = f". Did you mean {slip}?" if slip else ""
                told = f"'{own}' is not on the usual list for {self.name}, and is kept{doubt}"
                yield Event(told, self.thing, quotes=own)

    def _set_and_remark(self, value: str | list[str]) -> Events:
        before, held = self.text(), self._entries()
        self.store(value)
        told = f"{self.thing} {self.name} {before or 'none'} → {self.text() or 'none'}"
        yield Event(told, self.thing, quotes=f"{before}\n{self.text()}")
        yield from self.remark_on_own_words(held)

    def _entries(self) -> list[str]:
        return list(self.value) if isinstance(self.value, list) else [self.value]


class Suggested(Choice, Suggesting):
    def __init__(
        self, thing: Thing, key: str, usual: Sequence[str], **options: Unpack[Options]
    ) -> None:
        super().__init__(thing, key, usual, **options)
        if self.value and self.value not in usual:
            self.among.append(self.value)

    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else self.usual_or_own(typed)


class SuggestedWords(Words, Suggesting):
    def one(self, campaign: Campaign, typed: str) -> str:
        return self.usual_or_own(typed)


def creation_step(
    name: str, among: Iterable[str], rule: Callable[[list[str]], Iterable[Event]], about: str
) -> Words:
    """A field that hands its words to `rule`, which adds to the starting values. It stores none."""
    return Words({name: []}, name, among, rule=rule, on_creation=True, quiet=True, about=about)
