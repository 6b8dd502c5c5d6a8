"""Reading random tables from the files that other tools keep them in."""

from pathlib import PurePath
from typing import Any

import orjson

from tracker.core.errors import Refusal
from tracker.exchange.tables import datasworn, delimited, foundry, markdown
from tracker.exchange.tables.result import ImportResult

MARKDOWN = (".md", ".markdown")
DELIMITED = (".csv", ".tsv")


def holds_tables(name: str, text: str) -> bool:
    """Whether a file is tables, and not a journal, an item list or a campaign."""
    suffix = PurePath(name).suffix.lower()
    if suffix in MARKDOWN:
        return markdown.holds_tables(_lines(text))
    if suffix in DELIMITED:
        return delimited.holds_tables(_lines(text))
    if suffix != ".json" or not any(f'"{key}"' in text for key in ("results", *datasworn.MARKS)):
        return False
    try:
        data = _json(text)
    except Refusal:
        # So that it is the reader of tables that says where the file is broken.
        return True
    return datasworn.fits(data) or foundry.fits(data)


def read(name: str, text: str, watch: markdown.Progress = iter) -> ImportResult:
    path = PurePath(name)
    imported = ImportResult(path.stem)
    if path.suffix.lower() in MARKDOWN:
        markdown.read(imported, _lines(text), watch)
    elif path.suffix.lower() in DELIMITED:
        delimited.read(imported, _lines(text))
    elif datasworn.fits(data := _json(text)):
        datasworn.read(imported, data)
    else:
        foundry.read(imported, data)
    if not imported.tables:
        raise Refusal(" ".join(["It has no table with any rows.", *imported.notes[:3]]))
    return imported


def _lines(text: str) -> list[str]:
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _json(text: str) -> Any:
    try:
        return orjson.loads(text.lstrip("\ufeff"))
    except orjson.JSONDecodeError as error:
        raise Refusal(f"Line {error.lineno} is not JSON: {error.msg}.") from None
