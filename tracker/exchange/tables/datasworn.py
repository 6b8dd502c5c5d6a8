"""The oracles of a Datasworn package, in version 0.0.10 or 0.1.0, as JSON or as YAML."""

import re
from collections.abc import Iterator
from itertools import count as counting
from typing import Any

from pydantic import BaseModel, Field

from tracker.core.errors import Refusal
from tracker.core.words import brief, count, listed
from tracker.exchange.tables import links
from tracker.exchange.tables.result import ImportResult, check_size, checked
from tracker.rules.oracles.calls import TableCall
from tracker.rules.oracles.rows import Row

MARKS = ("datasworn_version", "oracles")
READ = ("oracles", "moves", "assets", "rules")
DEEPEST = 20

_PLACEHOLDER = re.compile(r"\{\{(text[23]?)[>:]([^{}]{1,200})\}\}")


class Ends(BaseModel):
    min: int | None = None
    max: int | None = None


class Again(BaseModel):
    """A roll on another table, or with none named on the same."""

    oracle: str | None = None
    dice: str | None = None
    duplicates: str = "reroll"
    number_of_rolls: int = Field(default=1, ge=0, le=20)

    def call(self, own_key: str) -> TableCall:
        key = links.oracle_key(self.oracle) or self.oracle if self.oracle else own_key
        different = self.duplicates == "reroll"
        counted = self.number_of_rolls > 1 or (key == own_key and not different)
        times = str(self.number_of_rolls) if counted else ""
        return TableCall(key, times, different and counted, dice=self.dice or "")


class Texts(BaseModel):
    text: str | None = None
    text2: str | None = None
    text3: str | None = None


class OracleRow(Ends, Texts):
    roll: Ends | int | None = None  # where 0.1.0 keeps the ends
    template: Texts | None = None
    oracle_rolls: list[Again] | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        if isinstance(self.roll, int):
            return self.roll, self.roll
        ends = self.roll or self
        return None if ends.min is None or ends.max is None else (ends.min, ends.max)

    def cells(self, own_key: str) -> dict[str, str]:
        """Its texts by their keys. A further roll that none of them has a place for comes last."""
        waiting = [each.call(own_key) for each in self.oracle_rolls or () if each.number_of_rolls]

        def take(key: str) -> TableCall | None:
            call = next((each for each in waiting if each.name == key), None)
            return waiting.pop(waiting.index(call)) if call else None

        def filled(place: re.Match[str]) -> str:
            key = links.oracle_key(place[2]) or place[2]
            take(key)
            return TableCall(key, column=place[1]).written(key.rpartition("/")[2])

        cells = {}
        for column in Texts.model_fields:
            template = getattr(self.template, column, None)
            text = _PLACEHOLDER.sub(filled, template) if template else getattr(self, column)
            cells[column] = links.plain(text or "", take)
        rolls = ", ".join(call.written(call.name.rpartition("/")[2]) for call in waiting)
        return cells | {"rolls": rolls}


class Node(BaseModel):
    """A table, a move, or a collection of either."""

    id: str = Field(default="", alias="_id")
    name: str | None = None
    summary: str | None = None
    dice: str | None = None
    rows: list[OracleRow] | None = None
    match: Texts | None = None
    oracles: dict[str, Any] | list[Any] | None = None
    contents: dict[str, Any] | None = None
    collections: dict[str, Any] | None = None


def fits(data: Any) -> bool:
    return isinstance(data, dict) and any(mark in data for mark in MARKS)


def read(imported: ImportResult, data: dict[str, Any]) -> None:
    package, seen = str(data.get("_id", "")), counting()
    for part in ("oracles", "moves"):
        top = checked(Node, {"contents": data.get(part)}, f"Its {part},")
        _walk(imported, top, [], package, seen)
    others = [str(key) for key, part in data.items() if isinstance(part, dict) and part]
    if others := [brief(key) for key in others if key not in READ and not key.startswith("_")]:
        imported.notes.append(f"Left out its {listed(others)}.")


def _walk(
    imported: ImportResult, collection: Node, folders: list[str], path: str, seen: Iterator[int]
) -> None:
    """`path` makes the id of a table that has none, as none has in Datasworn's source files."""
    if len(folders) > DEEPEST:
        raise Refusal(f"Its collections are nested too deeply: {DEEPEST} levels at most.")
    # In 0.0.10 a move only lists the ids of its tables.
    own = collection.oracles if isinstance(collection.oracles, dict) else None
    for members, joint in ((collection.contents, "/"), (collection.collections, "/"), (own, ".")):
        for key, member in (members or {}).items():
            check_size(next(seen))
            node = checked(Node, member, "/".join([*folders, key]) + ",")
            name, own_path = node.name or key, f"{path}{joint}{key}"
            if node.rows is not None:
                _take(imported, node, name, folders, links.oracle_key(node.id) or own_path)
            _walk(imported, node, [*folders, name], own_path, seen)


def _take(imported: ImportResult, node: Node, name: str, folders: list[str], key: str) -> None:
    rolled = [(span, row.cells(key)) for row in node.rows or () if (span := row.span)]
    if unrolled := len(node.rows or ()) - len(rolled):
        imported.notes.append(
            f"{brief(name)}: left out {count(unrolled, 'row')} that no roll gives."
        )
    rows = [Row(*span, ": ".join(filter(None, cells.values()))) for span, cells in rolled]
    columns = {
        column: [Row(*span, cells[column]) for span, cells in rolled]
        for column in Texts.model_fields
        if any(cells["text2"] for _, cells in rolled)
    }
    on_a_match = node.match.text if node.match else None
    about = links.plain(" ".join(filter(None, [node.summary, on_a_match])))
    imported.add(name, rows, node.dice, folders=folders, key=key, about=about, columns=columns)
