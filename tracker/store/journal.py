"""The journal: its newest entries in the head, and older ones in sealed volumes."""

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from tracker.rules.errors import Damaged
from tracker.rules.things import Model
from tracker.store.entries import Entry
from tracker.store.storage import read_tables, write_tables

SEAL_AT_BYTES = 128_000

Records = dict[int, dict[str, Any]]


class Volume(Model):
    """A file of entries that never changes. One with no file was lost beyond restoring."""

    file: str
    first: int
    last: int


class Journal:
    def __init__(self, folder: Path, recent: Records, volumes: list[Volume], length: int) -> None:
        self.folder = folder
        self.recent = recent
        self.volumes = volumes
        self.length = length

    def __getitem__(self, number: int) -> Entry:
        records = self.recent
        if number not in records:
            holding = (v for v in self.volumes if v.first <= number <= v.last)
            records = next((self.sealed(volume) for volume in holding), {})
        if number not in records:
            raise Damaged(f"journal entry {number} is missing")
        return Entry.read(number, records[number])

    def append(self, entry: Entry) -> None:
        self.recent[entry.number] = entry.record()
        self.length = entry.number

    def sealed(self, volume: Volume) -> Records:
        return _read_volume(self.folder / "journal" / volume.file) if volume.file else {}

    def records_backwards(self) -> Iterator[tuple[int, dict[str, Any]]]:
        yield from reversed(self.recent.items())
        for volume in reversed(self.volumes):
            yield from reversed(self.sealed(volume).items())

    def backwards(self) -> Iterator[tuple[Entry, bool]]:
        """Every entry, newest first, and whether it stands or has been undone.

        Whatever cancels an entry comes after it, so reading backwards needs no index.
        """
        undone: set[int] = set()
        for number, record in self.records_backwards():
            entry, stands = Entry.read(number, record), number not in undone
            if entry.undoes and stands:
                undone.update(range(entry.undoes[0], min(entry.undoes[1], number) + 1))
            yield entry, stands

    def overflow(self) -> list[Records]:
        """The oldest recent entries in batches of a volume's size, once there are too many."""
        if len(orjson.dumps(list(self.recent.values()))) < SEAL_AT_BYTES:
            return []
        batches: list[Records] = [{}]
        size = 0
        for number, record in self.recent.items():
            if size >= SEAL_AT_BYTES:
                batches, size = [*batches, {}], 0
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
        return Volume(file=name, first=first, last=last)


@lru_cache(maxsize=4)
def _read_volume(path: Path) -> Records:
    return read_tables(path, "journal")[0]
