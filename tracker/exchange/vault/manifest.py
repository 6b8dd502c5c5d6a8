"""Writing a vault's files, with a record of them, so that no one else's file is overwritten."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from tracker.exchange.vault.folder import MOST_BYTES, digest
from tracker.exchange.vault.writing import Written
from tracker.store.storage import replace

FILE = ".tracker-export.json"


class Exported(NamedTuple):
    """The digest of a file as it was written, and those of the texts in it."""

    file: str
    texts: str


_RECORD = TypeAdapter(dict[str, Exported])


def read(top: Path) -> dict[str, Exported]:
    """Without a sound record, no file is ours."""
    path = top / FILE
    if path.is_symlink() or not path.is_file() or path.stat().st_size > MOST_BYTES:
        return {}
    try:
        return _RECORD.validate_json(path.read_bytes())
    except ValidationError:
        return {}


def write(top: Path, notes: Mapping[str, Written]) -> list[str]:
    """Returns the paths that were left alone. Our own notes that are no longer wanted go."""
    before, left_alone = read(top), []
    record: dict[str, Exported] = {}
    top.mkdir(parents=True, exist_ok=True)
    try:
        for path in before.keys() - notes.keys():
            if _is_ours(top, path, before):
                (top / path).unlink()
        record |= {path: each for path, each in before.items() if (top / path).exists()}
        for path, note in notes.items():
            file, data = top / path, note.content.encode()
            if _is_ours(top, path, before) or (_is_inside(top, path) and not file.exists()):
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_bytes(data)
                record[path] = Exported(digest(data), note.digests)
            else:
                left_alone.append(path)
    finally:
        replace(top / FILE, _RECORD.dump_json(record or before))
    return left_alone


def _is_inside(top: Path, path: str) -> bool:
    """Whether it is reached through no link, and by no way out of the folder."""
    return not PurePosixPath(path).is_absolute() and (top / path).resolve() == top / path


def _is_ours(top: Path, path: str, before: Mapping[str, Exported]) -> bool:
    there = path in before and _is_inside(top, path) and (top / path).is_file()
    return there and digest((top / path).read_bytes()) == before[path].file
