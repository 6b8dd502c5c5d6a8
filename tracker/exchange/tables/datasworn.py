"""The oracles of a Datasworn package, in version 0.0.10 or 0.1.0."""

from typing import Any

from pydantic import BaseModel, Field

from tracker.core.errors import Refusal
from tracker.core.words import brief, count, listed
from tracker.exchange.tables import links
from tracker.exchange.tables.result import ImportResult, checked
from tracker.rules.oracles.rows import Row

MARKS = ("datasworn_version", "oracles")
DEEPEST = 20


class Ends(BaseModel):
    min: int | None = None
    max: int | None = None


class Again(BaseModel):
    """A roll on another table, or with none named on the same."""

    oracle: str | None = None
    number_of_rolls: int = Field(default=1, ge=0, le=20)


class OracleRow(Ends):
    roll: Ends | None = None  # where 0.1.0 keeps the ends
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    oracle_rolls: list[Again] | None = None

    def words(self, own_key: str) -> str:
        rolled = [
            links.oracle_key(again.oracle) or again.oracle if again.oracle else own_key
            for again in self.oracle_rolls or ()
            for _ in range(again.number_of_rolls)
        ]
        texts = (links.plain(text, rolled) for text in (self.text, self.text2, self.text3) if text)
        words = ": ".join(texts)
        for key in set(rolled):
            for _ in range(min(words.count(f"[[{key}|"), rolled.count(key))):
                rolled.remove(key)
        calls = ", ".join(links.call(key, key.rpartition("/")[2]) for key in rolled)
        return ": ".join(filter(None, [words, calls]))


class Node(BaseModel):
    """A table, or a collection of more."""

    id: str = Field(default="", alias="_id")
    name: str | None = None
    summary: str | None = None
    dice: str | None = None
    rows: list[OracleRow] | None = None
    contents: dict[str, Any] | None = None
    collections: dict[str, Any] | None = None


def fits(data: Any) -> bool:
    return isinstance(data, dict) and any(mark in data for mark in MARKS)


def read(imported: ImportResult, data: dict[str, Any]) -> None:
    _walk(imported, checked(Node, {"contents": data.get("oracles")}, "Its oracles,"), [])
    others = [key for key, part in data.items() if isinstance(part, dict) and part]
    if others := [brief(key) for key in others if key != "oracles" and not key.startswith("_")]:
        imported.notes.append(f"Took only its oracles, and left out its {listed(others)}.")


def _walk(imported: ImportResult, collection: Node, folders: list[str]) -> None:
    if len(folders) > DEEPEST:
        raise Refusal(f"Its collections are nested too deeply: {DEEPEST} levels at most.")
    for members in (collection.contents, collection.collections):
        for key, member in (members or {}).items():
            node = checked(Node, member, "/".join([*folders, key]) + ",")
            name = node.name or key
            if node.rows is not None:
                _take(imported, node, name, folders)
            _walk(imported, node, [*folders, name])


def _take(imported: ImportResult, node: Node, name: str, folders: list[str]) -> None:
    key = links.oracle_key(node.id) or name
    rows = [
        Row(ends.min, ends.max, row.words(key))
        for row in node.rows or ()
        if (ends := row.roll or row).min is not None and ends.max is not None
    ]
    if unrolled := len(node.rows or ()) - len(rows):
        imported.notes.append(
            f"{brief(name)}: left out {count(unrolled, 'row')} that no roll gives."
        )
    about = links.plain(node.summary or "")
    imported.add(name, rows, node.dice, folders=folders, key=key, about=about)
