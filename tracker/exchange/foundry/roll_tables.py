"""Foundry's RollTable, in exports of versions 9 to 13 and in the Roll Table Importer's JSON."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from pydantic import BaseModel, Field

from tracker.core import notation
from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.exchange.foundry import rich_text
from tracker.exchange.foundry.documents import Document
from tracker.exchange.tables.foreign_dice import in_our_notation
from tracker.exchange.tables.result import ImportResult, check_size, checked
from tracker.rules.oracles.calls import OR_ELSE, TableCall
from tracker.rules.oracles.rows import ENDLESS, Row

_ID = re.compile(r"[A-Za-z0-9]{16}")


class Result(BaseModel):
    range: list[int | None] | None = Field(default=None, max_length=2)
    weight: int | None = Field(default=None, ge=0, le=ENDLESS)
    # Its words are in `text` up to version 12, and in the other two after.
    text: str | None = None
    name: str | None = None
    description: str | None = None
    documentCollection: str | None = None
    documentId: str | None = None
    documentUuid: str | None = None
    # Up to version 9.
    collection: str | None = None
    resultId: str | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        low, high, *_ = [*(self.range or []), None, None]
        return None if low is None or high is None else (min(low, high), max(low, high))

    @property
    def target(self) -> str:
        """The document that it stands for, as a link to that would name it."""
        collection = self.documentCollection or self.collection
        older = f"{collection}.{self.documentId or self.resultId or ''}" if collection else ""
        return self.documentUuid or older


class RollTable(BaseModel):
    id: str | None = Field(default=None, alias="_id")
    name: str | None = None
    description: str | None = None
    formula: str | None = None
    replacement: bool | None = True
    results: list[Result]


def read(imported: ImportResult, documents: list[Document]) -> None:
    check_size(0, len(documents))
    for number, document in enumerate(documents, 1):
        table = checked(RollTable, _with_whole_results(document), f"Table {number},")
        name, formula = table.name or imported.name, (table.formula or "").strip()
        words = _Words(imported, name)
        rows = [Row(*span, words.of(result)) for span, result in _spans(imported, name, table)]
        imported.add(
            name,
            list(_every_row_that_fits(rows)),
            formula or None,
            key=table.id or _exported_from(document),
            about=words.plain(table.description or ""),
        )
        if table.replacement is False:
            imported.notes.append(
                f"{name} draws each row only once in Foundry; here rows can repeat."
            )


def _with_whole_results(document: Document) -> Document:
    """A result may be only its words. In a LevelDB pack it is only its id."""
    if not isinstance(results := document["results"], list):
        return document
    if "_id" in document and results and all(_ID.fullmatch(str(each)) for each in results):
        raise Refusal(
            f"{brief(str(document.get('name')))} has only the ids of its results. "
            "Use Export Data on the table in Foundry, or unpack its pack."
        )
    whole = [{"text": str(each)} if isinstance(each, str | int) else each for each in results]
    return document | {"results": whole}


def _exported_from(document: Document) -> str:
    """Export Data drops a table's id, but notes where it came from."""
    noted = str([document.get("_stats"), document.get("flags")])
    return "".join(re.findall(rf"RollTable\.({_ID.pattern})", noted)[-1:])


def _spans(
    imported: ImportResult, name: str, table: RollTable
) -> Iterator[tuple[tuple[int, int], Result]]:
    """With no formula, weights set every range. A result with no range follows the others."""
    weighted = any(result.weight is not None for result in table.results)
    anew, last, moved = weighted and not (table.formula or "").strip(), 0, False
    for number, result in enumerate(table.results, 1):
        weight = 1 if result.weight is None else result.weight
        if not (span := None if anew else result.span) and not weight:
            imported.notes.append(f"{name}: left out result {number}, whose weight is 0.")
            continue
        span = span or (last + 1, last + weight)
        last, moved = max(last, span[1]), moved or result.span not in (None, span)
        yield span, result
    if moved:
        imported.notes.append(f"{name} has no formula, so its weights set its ranges.")


def _every_row_that_fits(rows: list[Row]) -> Iterator[Row]:
    """Foundry gives every result whose range holds the roll, so overlaps become rows of both."""
    if all(one.high < other.low for one, other in pairwise(sorted(rows))):
        yield from rows
        return
    edges: dict[int, set[int]] = defaultdict(set)
    for place, row in enumerate(rows):
        edges[row.low].add(place)
        edges[row.high + 1].add(place)
    covering, size = set[int](), 0
    for low, end in pairwise(sorted(edges)):
        covering ^= edges[low]
        check_size(size := size + len(covering))
        if covering:
            yield Row(
                low, end - 1, "; ".join(filter(None, (rows[n].text for n in sorted(covering))))
            )


class _Words:
    """The text of one table's results, with links to tables and inline rolls as calls."""

    def __init__(self, imported: ImportResult, table: str) -> None:
        self.imported, self.table = imported, table

    def of(self, result: Result) -> str:
        parts = [
            self.plain(part or "") for part in (result.name, result.description or result.text)
        ]
        first, *rest = [*dict.fromkeys(filter(None, parts))] or [""]
        return ": ".join([self._linked(result.target, first), *rest])

    def plain(self, html: str) -> str:
        text = rich_text.ROLL.sub(self._rolled, rich_text.as_line(html))
        return rich_text.LINK.sub(
            lambda link: self._linked(f"{link[1]}.{link[2]}", rich_text.label_of(link)), text
        )

    def _linked(self, target: str, label: str) -> str:
        *path, id_ = target.removeprefix("UUID.").removeprefix("Compendium.").split(".")
        if "RollTable" in path:
            # The label finds a table that was exported without its id.
            return TableCall(OR_ELSE.join(dict.fromkeys(filter(None, (id_, label))))).written(label)
        if len(path) == 2 and path[0].islower() and id_ and label:
            # Such an id does not say what its compendium holds, so it may well be no table.
            self.imported.links.add(id_)
            return TableCall(id_).written(label)
        return label

    def _rolled(self, roll: re.Match[str]) -> str:
        formula = in_our_notation(roll[2])
        if notation.is_dice(formula):
            return f"[[{formula}]]"
        if not (roll[1] or re.search(r"[0-9@]", formula[:2]) or notation.looks_like_dice(formula)):
            return roll[0]
        if not formula.isdecimal():
            self.imported.notes.append(
                f"{self.table}: cannot roll '{brief(roll[2])}', so it stays as text."
            )
        return roll[2].strip()
