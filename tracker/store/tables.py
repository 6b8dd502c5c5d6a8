"""Imported tables, moves and assets: a file for each import, written once, before the head."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from tracker.core.errors import Damaged
from tracker.rules.books.contents import Book
from tracker.rules.oracles.rows import Table
from tracker.store.storage import read_tables, saving, write_tables


def write(folder: Path, tables: Sequence[Table], file: str = "", book: Book | None = None) -> str:
    """Returns the file's name. It is no part of the campaign until the head refers to it."""
    path = _path(folder, file or f"{os.urandom(8).hex()}.json")
    records = {n: table.model_dump(mode="json") for n, table in enumerate(tables, 1)}
    books = {1: book.model_dump(mode="json", exclude_defaults=True)} if book else {}
    with saving(folder):
        folder.mkdir(parents=True, exist_ok=True)
        write_tables(path, {"tables": records, "books": books})
    return path.name


def read(folder: Path, file: str) -> list[Table]:
    (records,) = read_tables(_path(folder, file), "tables")
    try:
        return [Table.model_validate(record) for record in records.values()]
    except ValidationError as error:
        raise Damaged(f"{file}: {error.errors()[0]['msg']}") from None


def read_book(folder: Path, file: str) -> Book:
    (records,) = read_tables(_path(folder, file), "books")
    try:
        return Book.model_validate(records.get(1, {}))
    except ValidationError as error:
        raise Damaged(f"{file}: {error.errors()[0]['msg']}") from None


# Callers share the results and must not change them.
recall = lru_cache(maxsize=256)(read)
recall_book = lru_cache(maxsize=256)(read_book)


def _path(folder: Path, file: str) -> Path:
    return folder / "tables" / Path(file).name
