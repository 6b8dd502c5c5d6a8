"""Long texts: kept outside the head, in files that are written once and that the head lists."""

import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

import pydantic
from pydantic import ValidationError

from tracker.core.campaign import Campaign
from tracker.core.changes import Record
from tracker.core.errors import Damaged
from tracker.core.registry import is_installed
from tracker.core.things import TEXT_KEYS, Model, TextRef, Thing
from tracker.store.storage import read_tables, replace, write_tables

LONGEST_INLINE = 400
# A file is read whole, so an import's texts are spread over several.
FILE_CHARACTERS = 250_000
LOST = "*This text was lost. `tracker check` and `tracker restore` could not recover it.*"

Texts = dict[int, str]


class TextFile(Model):
    file: str = pydantic.Field(pattern=r"^[0-9a-f]{16}\.json$")
    lost: bool = False


class TextFiles:
    """The text files of one campaign, with those that wait for the next commit."""

    def __init__(self, folder: Path, listed: list[dict[str, Any]]) -> None:
        self.folder = folder
        # Left as plain records, since every command reads the list and few look at it.
        self.listed = listed
        self.unwritten: dict[str, Texts] = {}
        self._room = 0

    def read(self, ref: TextRef) -> str:
        try:
            return (self.unwritten.get(ref.file) or read_file(self.paths(ref.file)[0]))[ref.id]
        except (Damaged, KeyError):
            if any(each.lost and each.file == ref.file for each in self.files()):
                return LOST
            raise Damaged(f"texts/{ref.file} is missing or lacks text {ref.id}") from None

    def files(self) -> list[TextFile]:
        try:
            return [TextFile.model_validate(each) for each in self.listed]
        except ValidationError:
            raise Damaged("its list of texts has been changed") from None

    def mark_lost(self, file: str) -> None:
        for each in self.listed:
            if each["file"] == file:
                each["lost"] = True

    def add_file(self, texts: Texts, file: str = "") -> None:
        file = file or f"{os.urandom(8).hex()}.json"
        self.unwritten[file] = texts
        self.listed.append({"file": file})

    def keep(self, text: str) -> TextRef:
        if self._room <= 0:
            self._room = FILE_CHARACTERS
            self.add_file({})
        self._room -= len(text)
        file, texts = next(reversed(self.unwritten.items()))
        texts[len(texts) + 1] = text
        return TextRef(file=file, id=len(texts))

    def move_out(self, things: Iterable[Thing]) -> None:
        """Put a reference in place of each long text that a rule has written."""
        for thing in things:
            for key in TEXT_KEYS:
                if _is_long(text := getattr(thing, key)):
                    setattr(thing, key, self.keep(text))

    def move_out_of_records(self, records: Iterable[Record]) -> None:
        """The same for a save of format 1, or an export, which hold every text in place."""
        for record in records:
            for key in TEXT_KEYS if is_installed(record["game"]) else ():
                if _is_long(record.get(key)):
                    record[key] = self.keep(record[key]).model_dump()

    def write(self) -> None:
        """The files are no part of the campaign until a head that lists them is in place."""
        for file, texts in self.unwritten.items():
            path, copy = self.paths(file)
            write_tables(path, {"texts": {id_: {"text": text} for id_, text in texts.items()}})
            copy.parent.mkdir(parents=True, exist_ok=True)
            replace(copy, path.read_bytes(), durable=False)
        self.unwritten, self._room = {}, 0

    def paths(self, file: str) -> tuple[Path, Path]:
        """Where a file is kept, and its second copy, from which `restore` makes it again."""
        return self.folder / "texts" / file, self.folder / "backups" / "texts" / file


def _is_long(text: object) -> bool:
    return isinstance(text, str) and len(text) > LONGEST_INLINE


def read_file(path: Path) -> Texts:
    try:
        changed = path.stat().st_mtime_ns
    except OSError:
        raise Damaged(f"texts/{path.name} is missing") from None
    return _parsed(path, changed)


@lru_cache(maxsize=256)
def _parsed(path: Path, changed: int) -> Texts:
    (documents,) = read_tables(path, "texts")
    texts = {id_: document.get("text") for id_, document in documents.items()}
    if not texts or not all(isinstance(text, str) for text in texts.values()):
        raise Damaged(f"texts/{path.name} is not laid out as a file of texts is")
    return cast(Texts, texts)


def with_texts_in_place(campaign: Campaign) -> Campaign:
    """A copy whose records need no text files, for carrying things elsewhere."""
    return campaign.with_records(
        {
            id_: record | {key: campaign.text_of(id_, key) for key in TEXT_KEYS if key in record}
            for id_, record in campaign.records.items()
        }
    )
