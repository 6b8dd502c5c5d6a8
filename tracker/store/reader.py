"""Reading the journal with its later undos and corrections applied."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from tracker.core.errors import Damaged, Refusal
from tracker.store import raw_entries
from tracker.store.entries import Amendment, Entry
from tracker.store.journal import Journal, reach_of
from tracker.store.raw_entries import RawEntries, SearchKeys

PARTS_KEPT = 8


class JournalReader:
    """It reads only the volumes that are asked for, and those that undo or amend their entries.

    A part of the journal is a volume, by its place in the list, or else the recent entries. What
    cannot be read is passed over, and noted in `gaps`.
    """

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.gaps: set[range] = set()
        self._raw_entries = lru_cache(PARTS_KEPT)(self._open)
        # A pointer is an entry that undoes or amends others. These are by part: the pointers in it,
        # and for each of its entries those that point to it.
        self._pointers_in_part: dict[int, list[Entry]] = {}
        self._pointers_into_part: dict[int, dict[int, list[Entry]]] = {}
        self._ends = [volume.last for volume in journal.volumes]
        self._keys_found: dict[tuple[int, SearchKeys], SearchKeys] = {}
        # For each part, the runs in it that each later part points to.
        self._reached: dict[int, dict[int, list[range]]] = defaultdict(dict)
        reaches = [*(volume.reaches for volume in journal.volumes), reach_of(journal.recent)]
        for later, runs in enumerate(reaches):
            for first, last in runs:
                for part in range(self._part(first), min(self._part(last) + 1, later)):
                    self._reached[part].setdefault(later, []).append(range(first, last + 1))

    def read(
        self, numbers: range, keys: Sequence[str] = (), *, forwards: bool = False
    ) -> Iterator[tuple[Entry, bool]]:
        """Entries, newest first unless `forwards`, and whether each stands or has been undone.

        `keys` are folded words. An entry whose saved form lacks one may be skipped unread.
        """
        step = 1 if forwards else -1
        wanted = raw_entries.search_keys(keys)
        for part in range(self._part(numbers.start), self._part(numbers.stop - 1) + 1)[::step]:
            if wanted and not self._could_hold(part, wanted):
                continue
            if not (raw := self._raw_entries(part)):
                continue
            likely = raw.holding(wanted) | self._pointers_into(part).keys() if wanted else numbers
            for number in filter(likely.__contains__, _overlap(numbers, raw.numbers)[::step]):
                if entry := self._read_entry(raw, number):
                    yield self._amended(entry), self.stands(number)

    def standing(self, after: int = 0) -> Iterator[Entry]:
        """The story's own entries, newest first: none that is undone, and no undo or amendment."""
        found = self.read(range(after + 1, self.journal.length + 1))
        return (entry for entry, stands in found if stands and not entry.target)

    def entry(self, number: int) -> Entry:
        self.journal.check_number(number)
        return self._amended(self.journal[number])

    def stands(self, number: int) -> bool:
        return not any(later.undoes for later in self._standing_pointers_to(number))

    def _standing_pointers_to(self, number: int) -> list[Entry]:
        """The entries that point to one and stand themselves, oldest first."""
        later = self._pointers_into(self._part(number)).get(number, ())
        return [entry for entry in later if self.stands(entry.number)]

    def _amended(self, entry: Entry) -> Entry:
        hidden = None
        for later in self._standing_pointers_to(entry.number):
            if later.amends:
                entry.amend(later.amends.model_copy(update={"hidden": None}))
                hidden = hidden if later.amends.hidden is None else later.amends.hidden
        # A volume that cannot be read may be the one that hid it.
        if hidden is None and self.gaps and self._reached_from_a_gap(entry.number):
            hidden = True
        if hidden is not None:
            entry.amend(Amendment(entry=entry.number, hidden=hidden))
        return entry

    def _reached_from_a_gap(self, number: int) -> bool:
        later = self._reached[self._part(number)].items()
        lost = (runs for part, runs in later if self._span(part) in self.gaps)
        return any(number in run for runs in lost for run in runs)

    def _part(self, number: int) -> int:
        return bisect_left(self._ends, number)

    def _span(self, part: int) -> range:
        last = self._ends[part] if part < len(self._ends) else self.journal.length
        return range(self._ends[part - 1] + 1 if part else 1, last + 1)

    def _open(self, part: int) -> RawEntries | None:
        journal, span = self.journal, self._span(part)
        if part == len(journal.volumes):
            return RawEntries.of(journal.recent, span)
        volume = journal.volumes[part]
        with suppress(OSError, Refusal):
            raw = RawEntries(journal.path_of(volume).read_bytes(), span)
            return raw if raw.whole else RawEntries.of(journal.sealed(volume), span)
        self.gaps.add(span)
        return None

    def _read_entry(self, raw: RawEntries, number: int) -> Entry | None:
        with suppress(Damaged):
            return raw.entry(number)
        self.gaps.add(range(number, number + 1))
        return None

    def _pointers_in(self, part: int) -> list[Entry]:
        if part not in self._pointers_in_part:
            raw = self._raw_entries(part)
            found = [self._read_entry(raw, n) for n in raw.pointing_back()] if raw else []
            self._pointers_in_part[part] = list(filter(None, found))
        return self._pointers_in_part[part]

    def _pointers_into(self, part: int) -> dict[int, list[Entry]]:
        if part not in self._pointers_into_part:
            pointers = self._pointers_into_part[part] = defaultdict(list)
            for other in (part, *self._reached[part]):
                for entry in self._pointers_in(other):
                    for number in _overlap(entry.target, self._span(part)):
                        pointers[number].append(entry)
        return self._pointers_into_part[part]

    def _could_hold(self, part: int, wanted: SearchKeys) -> bool:
        """A key may be in the part itself, or in a later one that amends it."""
        found = (self._keys_in(each, wanted) for each in (part, *self._reached[part]))
        return not wanted.difference(*found)

    def _keys_in(self, part: int, wanted: SearchKeys) -> SearchKeys:
        if (part, wanted) not in self._keys_found:
            raw = self._raw_entries(part)
            self._keys_found[part, wanted] = raw.found(wanted) if raw else frozenset()
        return self._keys_found[part, wanted]


def _overlap(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))
