"""The journal as it now reads: each entry with the later ones that undo or amend it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

import orjson

from tracker.rules import names
from tracker.rules.errors import Damaged, Refusal
from tracker.store.entries import Amendment, Entry
from tracker.store.journal import Journal, Records, pointing_back

_ASCII = bytes(range(128))


class Hindsight:
    """It reads only the volumes asked for and those that reach them.

    A part of the journal is a volume, by its place in the list, or else the recent entries. What
    cannot be read is passed over, and noted in `gaps`.
    """

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.gaps: set[range] = set()
        self._pointers: dict[int, list[Entry]] = {}
        self._marks: dict[int, dict[int, list[Entry]]] = {}
        self._ends = [volume.last for volume in journal.volumes]
        self._reaches = [
            (range(first, last + 1), part)
            for part, volume in enumerate(journal.volumes)
            for first, last in volume.reaches
        ]

    def read(
        self, numbers: range, clues: Sequence[str] = (), *, forwards: bool = False
    ) -> Iterator[tuple[Entry, bool]]:
        """Entries, newest first unless `forwards`, and whether each stands or has been undone.

        Clues are folded words. An entry whose saved form lacks one may be left out unread.
        """
        step = 1 if forwards else -1
        sought = [orjson.dumps(clue)[1:-1] for clue in clues]
        for part in range(self._part(numbers.start), self._part(numbers.stop - 1) + 1)[::step]:
            if sought and not self._worth_opening(part, sought):
                continue
            records, marks = self._records(part), self._marks_on(part)
            for number in _shared(numbers, self._span(part))[::step] if records else ():
                record = records.get(number, {})
                if sought and number not in marks and not _holds(orjson.dumps(record), sought):
                    continue
                try:
                    yield self._amended(Entry.read(number, record)), self.stands(number)
                except Damaged:
                    self.gaps.add(range(number, number + 1))

    def standing(self, after: int = 0) -> Iterator[Entry]:
        """The story's own entries, newest first: none that is undone, and no undo or amendment."""
        found = self.read(range(after + 1, self.journal.length + 1))
        return (entry for entry, stands in found if stands and not entry.target)

    def entry(self, number: int) -> Entry:
        self.journal.check_number(number)
        return self._amended(self.journal[number])

    def stands(self, number: int) -> bool:
        return not any(later.undoes for later in self._bearing_on(number))

    def _bearing_on(self, number: int) -> list[Entry]:
        """The entries that point to one and stand themselves, oldest first."""
        later = self._marks_on(self._part(number)).get(number, ())
        return [entry for entry in later if self.stands(entry.number)]

    def _amended(self, entry: Entry) -> Entry:
        hidden = None
        for later in self._bearing_on(entry.number):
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
        return any(number in run and self._span(part) in self.gaps for run, part in self._reaches)

    def _part(self, number: int) -> int:
        return bisect_left(self._ends, number)

    def _span(self, part: int) -> range:
        last = self._ends[part] if part < len(self._ends) else self.journal.length
        return range(self._ends[part - 1] + 1 if part else 1, last + 1)

    def _records(self, part: int) -> Records:
        if part == len(self._ends):
            return self.journal.recent
        with suppress(Refusal):
            if records := self.journal.sealed(self.journal.volumes[part]):
                return records
        self.gaps.add(self._span(part))
        return {}

    def _pointing_from(self, part: int) -> list[Entry]:
        if part not in self._pointers:
            self._pointers[part] = list(pointing_back(self._records(part)))
        return self._pointers[part]

    def _pointing_into(self, part: int) -> list[Entry]:
        """The entries of later parts that point into this one."""
        span = self._span(part)
        later = {other for run, other in self._reaches if _shared(run, span)} | {len(self._ends)}
        entries = (
            entry for other in sorted(later - {part}) for entry in self._pointing_from(other)
        )
        return [entry for entry in entries if _shared(entry.target, span)]

    def _marks_on(self, part: int) -> dict[int, list[Entry]]:
        if part not in self._marks:
            marks = self._marks[part] = defaultdict(list)
            for entry in (*self._pointing_from(part), *self._pointing_into(part)):
                for number in _shared(entry.target, self._span(part)):
                    marks[number].append(entry)
        return self._marks[part]

    def _worth_opening(self, part: int, sought: list[bytes]) -> bool:
        if part == len(self._ends) or any(entry.amends for entry in self._pointing_into(part)):
            return True
        try:
            content = self.journal.path_of(self.journal.volumes[part]).read_bytes()
        except OSError:
            return True
        # One that is cut short is opened too, so that it is found to be a gap.
        return _holds(content, sought) or not content.endswith(b"\n}\n")


def _shared(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _holds(content: bytes, sought: list[bytes]) -> bool:
    """It folds as `names.fold` does, but a distinct letter at a time, which is far quicker."""
    if not content.isascii():
        for letter in set(content.translate(None, _ASCII).decode(errors="ignore")):
            if (folded := names.fold(letter)) != letter:
                content = content.replace(letter.encode(), folded.encode())
    content = content.lower().replace(b"favour", b"favor").replace(b"armour", b"armor")
    return all(word in content for word in sought)
