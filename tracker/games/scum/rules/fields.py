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


class Suggested(Choice):
    """Any words. The start of a suggestion stands for it, and others earn a remark."""

    def __init__(
        self, thing: Thing, key: str, usual: Sequence[str], **options: Unpack[Options]
    ) -> None:
        super().__init__(thing, key, usual, **options)
        self.usual = usual
        self.rule = lambda value: _set_and_remark(thing, self, value)
        if self.value and self.value not in usual:
            self.among.append(self.value)

    def parse(self, campaign: Campaign, typed: str) -> str:
        return "" if typed.lower() in NOTHING else _usual_or_own(typed, self.usual, self.name)


class SuggestedWords(Words):
    """A list of what `Suggested` holds one of."""

    def __init__(
        self, thing: Thing, key: str, usual: Sequence[str], **options: Unpack[Options]
    ) -> None:
        super().__init__(thing, key, usual, **options)
        self.usual = usual
        self.rule = lambda value: _set_and_remark(thing, self, value)

    def one(self, campaign: Campaign, typed: str) -> str:
        return _usual_or_own(typed, self.usual, self.name)


def _usual_or_own(typed: str, usual: Sequence[str], what: str) -> str:
    return names.pick(typed, usual, what) if names.matches(typed, usual) else names.proper(typed)


def _set_and_remark(thing: Thing, field: Field, value: str | list[str]) -> Events:
    before, held = field.text(), _entries(field)
    field.store(value)
    told = f"{thing} {field.name} {before or 'none'} → {field.text() or 'none'}"
    yield Event(told, thing, quotes=f"{before}\n{field.text()}")
    yield from remark_on_own_words(thing, field, held)


def _entries(field: Field) -> list[str]:
    return list(field.value) if isinstance(field.value, list) else [field.value]


def remark_on_own_words(thing: Thing, field: Field, known: Sequence[str] = ()) -> Events:
    """Point out each new value that is not a suggestion, in case it is a typo."""
    if not isinstance(field, Suggested | SuggestedWords):
        return
    for own in _entries(field):
        if own and own not in (*field.usual, *known):
            slip = names.near_miss(own, field.usual, 0.75)
            doubt = f". Did you mean {slip}?" if slip else ""
            told = f"'{own}' is not on the usual list for {field.name}, and is kept{doubt}"
            yield Event(told, thing, quotes=own)


def creation_step(
    name: str, among: Iterable[str], rule: Callable[[list[str]], Iterable[Event]], about: str
) -> Words:
    """A field that hands its words to `rule`, which adds to the starting values. It stores none."""
    return Words({name: []}, name, among, rule=rule, on_creation=True, quiet=True, about=about)
