"""The ids of a campaign's things, looked up by one of their values."""

import re
from bisect import insort
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from typing import Any, Protocol

from tracker.core import names
from tracker.core.changes import Record
from tracker.core.registry import is_installed

WORD = re.compile(r"\w+")


class Things(Protocol):
    """The part of a campaign that an index needs."""

    records: dict[int, Record]

    def peek(self, id_: int, field: str) -> Any: ...

    def name_of(self, id_: int) -> str: ...


KeyOf = Callable[[Things, int], Hashable]


class Index:
    """`key_of` gives a thing's key in a campaign. One whose key is None is left out.

    The ids under a key are in order. Each list is replaced and never changed, so that copies
    and callers can share it.
    """

    def __init__(self, key_of: KeyOf) -> None:
        self._key_of = key_of
        self._keys: dict[int, Hashable] = {}
        self.ids: dict[Any, list[int]] = {}

    def fill(self, campaign: Things, ids: Iterable[int]) -> "Index":
        for id_ in sorted(ids):
            if (key := self._key_of(campaign, id_)) is not None:
                self._keys[id_] = key
                self.ids.setdefault(key, []).append(id_)
        return self

    def copy(self) -> "Index":
        other = Index(self._key_of)
        other._keys, other.ids = self._keys.copy(), self.ids.copy()
        return other

    def update(self, campaign: Things, id_: int, *, gone: bool) -> None:
        old, new = self._keys.get(id_), None if gone else self._key_of(campaign, id_)
        if old == new:
            return
        if old is not None:
            del self._keys[id_]
            if left := [other for other in self.ids.pop(old) if other != id_]:
                self.ids[old] = left
        if new is not None:
            self._keys[id_], self.ids[new] = new, list(self.ids.get(new, ()))
            insort(self.ids[new], id_)


def kind_of(campaign: Things, id_: int) -> Hashable:
    record = campaign.records[id_]
    return record["kind"] if is_installed(record["game"]) else None


def kind_and_game(campaign: Things, id_: int) -> Hashable:
    record = campaign.records[id_]
    return record["kind"], record["game"]


def folded_name(campaign: Things, id_: int) -> Hashable:
    return names.fold(campaign.name_of(id_))


def last_word(campaign: Things, id_: int) -> Hashable:
    """Numbered names share all their words but this one."""
    return "".join(WORD.findall(name)[-1:]) if (name := campaign.name_of(id_)) else None


def other_names(campaign: Things, id_: int) -> Hashable:
    known = campaign.peek(id_, "also_called")
    return frozenset(map(names.fold, known)) if known else None


@cache
def value_of(kind: str, field: str) -> KeyOf:
    def key_of(campaign: Things, id_: int) -> Hashable:
        if kind_of(campaign, id_) != kind:
            return None
        value = campaign.peek(id_, field)
        return None if isinstance(value, list | dict) else (value,)

    return key_of
