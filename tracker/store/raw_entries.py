"""Looking through saved entries as bytes, which is many times quicker than parsing them."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import orjson

from tracker.core import names
from tracker.core.errors import Damaged
from tracker.store.entries import Entry
from tracker.store.journal import Records

_ASCII = bytes(range(128))
# In a volume as we write it, this comes before each entry's number and nowhere else.
_BETWEEN = b'\n    "'
_OPENING, _ENDING = b'{\n  "journal": {' + _BETWEEN, b"\n  }\n}\n"

# Folded words, as JSON spells them.
SearchKeys = frozenset[bytes]


def search_keys(words: Iterable[str]) -> SearchKeys:
    return frozenset(orjson.dumps(word)[1:-1] for word in words)


class RawEntries:
    """A run of entries, each unparsed until it is wanted."""

    def __init__(self, content: bytes, numbers: range) -> None:
        self.content = content
        self.numbers = numbers
        self._folded: tuple[SearchKeys, bytes] | None = None

    @classmethod
    def of(cls, records: Records, numbers: range) -> "RawEntries":
        parts = (b'%d": %b' % (number, orjson.dumps(records.get(number))) for number in numbers)
        return cls(_BETWEEN.join([b"", *parts]), numbers)

    @property
    def whole(self) -> bool:
        """Whether a file is as it was written: not cut short, and not laid out anew."""
        return self.content.startswith(_OPENING) and self.content.endswith(_ENDING)

    @cached_property
    def _by_number(self) -> dict[bytes, bytes]:
        parts = self.content.removesuffix(_ENDING).split(_BETWEEN)
        return {number: saved for number, _, saved in (part.partition(b'":') for part in parts)}

    def entry(self, number: int) -> Entry:
        saved = self._by_number.get(b"%d" % number, b"")
        try:
            return Entry.read(number, orjson.loads(saved.removesuffix(b",")))
        except (orjson.JSONDecodeError, AttributeError):
            raise Damaged(f"journal entry {number} cannot be read") from None

    def found(self, wanted: SearchKeys) -> SearchKeys:
        """The keys that are in any of the entries."""
        return frozenset(filter(self._folded_for(wanted).__contains__, wanted))

    def holding(self, wanted: SearchKeys) -> set[int]:
        """The entries that have all the keys."""
        folded = self._folded_for(wanted)
        return set.intersection(*(set(_numbers_with(key, folded)) for key in wanted))

    def pointing_back(self) -> list[int]:
        """The entries that undo or amend others."""
        keys = (b'"undoes"', b'"amends"')
        return sorted({number for key in keys for number in _numbers_with(key, self.content)})

    def _folded_for(self, wanted: SearchKeys) -> bytes:
        if not self._folded or self._folded[0] != wanted:
            self._folded = wanted, _folded(self.content, wanted)
        return self._folded[1]


def _numbers_with(key: bytes, content: bytes) -> Iterator[int]:
    place = 0
    while (place := content.find(key, place)) >= 0:
        start = content.rfind(_BETWEEN, 0, place) + len(_BETWEEN)
        if (number := content[start : content.find(b'"', start)]).isdigit():
            yield int(number)
        if (place := content.find(_BETWEEN, place + 1)) < 0:
            return


def _folded(content: bytes, wanted: SearchKeys) -> bytes:
    """It folds as `names.fold` does, but a distinct letter at a time."""
    if not content.isascii():
        for letter in set(content.translate(None, _ASCII).decode(errors="ignore")):
            if (folded := names.fold(letter)) != letter:
                content = content.replace(letter.encode(), orjson.dumps(folded)[1:-1])
    content = content.lower()
    if any(b"or" in key for key in wanted):
        content = content.replace(b"favour", b"favor").replace(b"armour", b"armor")
    return content
