"""Foundry VTT's RollTable, as versions 10 to 13 export it."""

import html
import re
from typing import Any

from pydantic import BaseModel, Field

from tracker.exchange.tables import links
from tracker.exchange.tables.result import ImportResult, check_size, checked
from tracker.rules.oracles.rows import ENDLESS, Row

_BREAK = re.compile(r"(?i)</?(p|br|div|li|ul|ol|tr|td|h[1-6])\b[^<>]*>")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_LINK = re.compile(r"@\w+\[([^\[\]]{0,300})\](?:\{([^{}]{0,300})\})?")
_ROLL = re.compile(r"\[\[/\w+ ([^\[\]#]{1,100})[^\[\]]{0,200}\]\](?:\{[^{}]{0,300}\})?")


class Result(BaseModel):
    range: list[int | None] | None = Field(default=None, max_length=2)
    weight: int | None = Field(default=1, ge=0, le=ENDLESS)
    # Its words are in `text` up to version 12, and in the other two after.
    text: str | None = None
    name: str | None = None
    description: str | None = None
    collection: str | None = Field(default=None, alias="documentCollection")
    uuid: str | None = Field(default=None, alias="documentUuid")

    @property
    def words(self) -> str:
        parts = [_plain(part or "") for part in (self.name, self.description or self.text)]
        words = ": ".join(dict.fromkeys(filter(None, parts)))
        if "RollTable" in f"{self.collection} {self.uuid}" and words:
            return links.call(name := parts[0] or parts[1], name)
        return words


class RollTable(BaseModel):
    name: str | None = None
    description: str | None = None
    formula: str | None = None
    replacement: bool | None = True
    results: list[Result]


def fits(data: Any) -> bool:
    first = data[0] if isinstance(data, list) and data else data
    return isinstance(first, dict) and "results" in first


def read(imported: ImportResult, data: Any) -> None:
    documents = data if isinstance(data, list) else [data]
    check_size(0, len(documents))
    for number, document in enumerate(documents, 1):
        table = checked(RollTable, document, f"Table {number},")
        name = table.name or imported.name
        about = _plain(table.description or "")
        imported.add(name, _rows(table), table.formula or None, about=about)
        if table.replacement is False:
            imported.notes.append(
                f"{name} draws each row only once in Foundry; here rows can repeat."
            )


def _rows(table: RollTable) -> list[Row]:
    """A result with no range follows the others, taking as many numbers as it weighs."""
    rows, last = [], 0
    for result in table.results:
        low, high, *_ = [*(result.range or []), None, None]
        if low is None or high is None:
            low, high = last + 1, last + (result.weight or 1)
        rows.append(Row(min(low, high), max(low, high), result.words))
        last = max(last, low, high)
    return rows


def _plain(text: str) -> str:
    text = html.unescape(_TAG.sub("", _BREAK.sub(" ", text)))
    return _ROLL.sub(r"[[\1]]", _LINK.sub(_linked, text)).strip()


def _linked(link: re.Match[str]) -> str:
    label = link[2] or link[1].rpartition(".")[2]
    return links.call(label, label) if "RollTable" in link[0] else label
