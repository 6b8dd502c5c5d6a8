"""TinyDB files that are whole or absent, never half written."""

import os
import re
import stat
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from operator import and_
from pathlib import Path
from typing import Any

import orjson
from tinydb import Storage, TinyDB

from tracker.core.errors import Conflicted, Damaged, Refusal

HEAD = "campaign.json"
CONFLICT_MARKER = re.compile("^<{7} ", re.MULTILINE)

Tables = dict[str, dict[str, Any]]


class AtomicStorage(Storage):
    """Stock JSONStorage rewrites its file in place, where a crash or a second writer tears it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._tables: Tables | None = None

    def read(self) -> Tables:
        if self._tables is None:
            self._tables = orjson.loads(self.path.read_bytes().removeprefix(BOM_UTF8))
        return self._tables

    def write(self, data: Tables) -> None:
        options = orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS | orjson.OPT_APPEND_NEWLINE
        replace(self.path, orjson.dumps(data, option=options))
        self._tables = None


def replace(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Put new content at a path in one step. If `durable`, it is on the disk when this returns."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    path.parent.mkdir(exist_ok=True)
    try:
        with draft.open("wb") as file:
            if (mode := _mode_for(path)) is not None:
                draft.chmod(mode)
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        draft.unlink(missing_ok=True)
        raise
    if durable:
        sync_folder(path.parent)


def _mode_for(path: Path) -> int | None:
    """A file keeps its mode, and none in a campaign is open to more people than its head."""
    modes = []
    for each in (path, *(folder / HEAD for folder in path.parents[:3])):
        with suppress(OSError):
            modes.append(stat.S_IMODE(each.stat().st_mode))
    # Its own mode, if it exists, and that of the nearest head.
    return reduce(and_, modes[:2]) if modes else None


def sync_folder(folder: Path) -> None:
    if os.name != "posix":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def read_tables(path: Path, *names: str) -> list[dict[int, dict[str, Any]]]:
    """The documents of some tables of a file, by id."""
    try:
        database = TinyDB(path, storage=AtomicStorage)
        return [{doc.doc_id: doc for doc in database.table(name)} for name in names]
    except FileNotFoundError:
        raise Damaged(f"{path.name} is missing") from None
    except orjson.JSONDecodeError as error:
        if CONFLICT_MARKER.search(error.doc):
            raise Conflicted(path.name) from None
        raise Damaged(f"{path.name} is not JSON at line {error.lineno}") from None
    except (AttributeError, TypeError, ValueError):
        raise Damaged(f"{path.name} is not laid out as a save is") from None
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def write_tables(path: Path, tables: dict[str, Any]) -> None:
    """Write all of a file's tables at once, so that they change together or not at all."""
    TinyDB(path, storage=AtomicStorage).storage.write(tables)


@contextmanager
def saving(folder: Path) -> Iterator[None]:
    """Turn a full disk or a read-only folder into a plain refusal."""
    try:
        yield
    except OSError as error:
        raise Refusal(f"Cannot save: {error.strerror}. Nothing has changed in {folder}.") from None
