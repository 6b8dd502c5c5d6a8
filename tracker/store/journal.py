"""The journal: its newest entries in the head, and older ones in sealed volumes."""

import os
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from operator import attrgetter
from pathlib import Path
from typing import Any

import orjson

from tracker.core.errors import Damaged, NotFound
from tracker.core.things import Model
from tracker.store.entries import Entry
from tracker.store.storage import read_tables, write_tables

SEAL_AT_BYTES = 128_000

Records = dict[int, dict[str, Any]]


class Volume(Model):
    """A file of entries that never changes. One with no file was lost beyond restoring.

    It `reaches` the runs of entries in earlier volumes that it undoes or amends, so that any part
    of the journal can be read without all that came after.
    """

    file: str
    first: int
    last: int
    reaches: list[tuple[int, int]] = []


class Journal:
    def __init__(self, folder: Path, recent: Records, volumes: list[Volume], length: int) -> None:
        self.folder = folder
        self.recent = recent
        self.volumes = volumes
        self.length = length

    def copy(self) -> "Journal":
        return Journal(self.folder, dict(self.recent), list(self.volumes), self.length)

    def __getitem__(self, number: int) -> Entry:
        return Entry.read(number, self.record(number))

    def record(self, number: int) -> dict[str, Any]:
        """An entry as it is saved."""
        place = bisect_left(self.volumes, number, key=attrgetter("last"))
        records = self.sealed(self.volumes[place]) if place < len(self.volumes) else self.recent
        if number not in records:
            raise Damaged(f"journal entry {number} is missing")
        return records[number]

    def check_number(self, number: int) -> None:
        if not 1 <= number <= self.length:
            raise NotFound(f"There is no entry {number}. `log` shows their numbers.")

    def append(self, entry: Entry) -> None:
        self.recent[entry.number] = entry.record()
        self.length = entry.number

    def sealed(self, volume: Volume) -> Records:
        return _read_volume(self.folder, volume.file) if volume.file else {}

    def path_of(self, volume: Volume) -> Path:
        return self.folder / "journal" / volume.file

    def overflow(self) -> list[Records]:
        """The oldest recent entries in batches of a volume's size, once there are too many."""
        if len(orjson.dumps(list(self.recent.values()))) < SEAL_AT_BYTES:
            return []
        batches: list[Records] = [{}]
        size = 0
        for number, record in self.recent.items():
            if size >= SEAL_AT_BYTES:
                batches.append({})
                size = 0
            batches[-1][number] = record
            size += len(orjson.dumps(record)) + 1
        return batches

    def seal(self, batch: Records) -> None:
        """The volume is no part of the campaign until a head that lists it is in place."""
        self.volumes.append(self.write_volume(batch))
        for number in batch:
            del self.recent[number]

    def write_volume(self, batch: Records) -> Volume:
        first, last = min(batch), max(batch)
        name = f"{first:07}-{last:07}-{os.urandom(4).hex()}.json"
        write_tables(self.folder / "journal" / name, {"journal": batch})
        return Volume(file=name, first=first, last=last, reaches=reach_of(batch))


def reach_of(batch: Records) -> list[tuple[int, int]]:
    """The runs of entries before a batch that it points to, with those that touch joined."""
    first = min(batch, default=0)
    runs: list[tuple[int, int]] = []
    for start, stop in sorted((target.start, target.stop) for target in _targets(batch)):
        last = min(stop, first) - 1
        if last < start:
            continue
        if runs and start <= runs[-1][1] + 1:
            runs[-1] = runs[-1][0], max(runs[-1][1], last)
        else:
            runs.append((start, last))
    return runs


def _targets(batch: Records) -> Iterator[range]:
    for number, record in batch.items():
        if "undoes" in record or "amends" in record:
            with suppress(Damaged):
                yield Entry.read(number, record).target


@lru_cache(maxsize=4)
def _read_volume(folder: Path, file: str) -> Records:
    return read_tables(folder / "journal" / file, "journal")[0]
