"""Reading a list of items from CSV."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.errors import Refusal
from tracker.exchange.spreadsheet import FORMULA_SIGNS, TOTAL
from tracker.rules import bulk
from tracker.rules.inventory import MOST_IN_A_STACK

MOST_ROWS = 2000
HEADER_WITHIN = 20
DELIMITERS = ",;\t|"
HEADINGS = {
    "name": ("name", "item", "items", "item name", "gear", "equipment"),
    "count": ("count", "quantity", "qty", "amount", "number"),
    "size": ("size", "bulk", "slots", "stones"),
    "holder": ("holder", "owner", "carrier", "carried by", "held by", "to", "who"),
    "notes": ("notes", "note", "description"),
    "gm-note": ("gm note", "gm notes"),
    "hidden": ("hidden",),
    "kind": ("kind",),
}
# The kinds of row that `export csv` writes beside the items.
NOT_ITEMS = ("favour", "grudge", "money")

_COLUMNS = {heading: column for column, headings in HEADINGS.items() for heading in headings}

Numbered = tuple[int, list[str]]


class Listed(NamedTuple):
    line: int
    name: str
    holder: str
    amount: int
    size: int | None
    hidden: bool
    pairs: dict[str, str]


class ItemList(NamedTuple):
    items: list[Listed]
    remarks: list[str]


def is_item_list(text: str) -> bool:
    """Names alone could as well be a random table, so it must also count, size or place them."""
    if not (found := _header(text)):
        return False
    headings = found[2]
    rolled = any(re.match(r"(roll|dice|range|\d*d[\d%]+)\b", each.lower()) for each in headings)
    return not rolled and bool({"count", "size", "holder"} & set(map(_column, headings)))


def read(text: str) -> ItemList:
    if not (found := _header(text)):
        raise Refusal("No row near its top has a heading `name` or `item`. Add a row of headings.")
    delimiter, top, headings = found
    rows = list(islice(_rows(text, delimiter), MOST_ROWS + HEADER_WITHIN + 1))
    remarks = [f"Left out line {n}, above the headings." for n, _ in rows if n < top]
    rows = [(n, cells) for n, cells in rows if n > top and cells != headings]
    if len(rows) > MOST_ROWS:
        raise Refusal(f"It has too many rows: {MOST_ROWS:,} at most. Split it.")
    items, others, noted = [], 0, dict[str, None]()
    for number, cells in rows:
        try:
            known, extras = _sorted(headings, cells)
            if known.get("kind") in NOT_ITEMS:
                others += 1
            elif TOTAL.fullmatch(name := known.get("name", cells[0])) or name.startswith("```"):
                remarks.append(f"Left out line {number}, since '{words.brief(name)}' is no item.")
            elif not (item := _item(number, known, extras)).amount:
                remarks.append(f"Left out {item.name} on line {number}, whose count is 0.")
            else:
                items.append(item)
                noted |= dict.fromkeys(extras)
        except Refusal as error:
            raise Refusal(f"Line {number}: {error}") from None
    remarks += [f"Kept {words.listed(noted)} in the items' notes."] if noted else []
    remarks += [f"Left out {words.count(others, 'row')} of favours or money."] if others else []
    return ItemList(items, remarks)


def _header(text: str) -> tuple[str, int, list[str]] | None:
    """The delimiter, line and cells of the row near the top with the most headings we know."""
    best, found = 0, None
    for delimiter in DELIMITERS:
        try:
            top = list(islice(_rows(text[:50_000], delimiter, strict=False), HEADER_WITHIN))
        except Refusal:
            continue
        for number, cells in top:
            columns = set(filter(None, map(_column, cells)))
            # A Markdown table has an empty cell before its first bar.
            if "name" in columns and len(columns) > best and (cells[0] or delimiter != "|"):
                best, found = len(columns), (delimiter, number, cells)
    return found


def _rows(text: str, delimiter: str, *, strict: bool = True) -> Iterator[Numbered]:
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    start = 1
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield start, cells
            start = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(f"Line {start}: this is not CSV ({error}). Check its quotes.") from None


def _column(heading: str) -> str | None:
    return _COLUMNS.get(" ".join(names.fold(heading[:40]).strip(".:*").split()))


def _sorted(headings: list[str], cells: list[str]) -> tuple[dict[str, str], dict[str, str]]:
    """A row's cells: those in columns that we know, and the others by their headings."""
    if any(cells[len(headings) :]):
        raise Refusal("it has more cells than there are headings. Quote any text with a comma.")
    known, extras = dict[str, str](), dict[str, str]()
    for place, (heading, cell) in enumerate(zip(headings, cells, strict=False), 1):
        cell = cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_SIGNS) else cell
        column = _column(heading)
        if column in ("count", "size", "holder") and cell.lower() in ("-", "–", "—", "n/a"):
            continue
        if column == "kind" and cell not in ("item", *NOT_ITEMS):
            column = None
        if cell and column and column not in known:
            known[column] = cell
        elif cell:
            extras[words.brief(heading) or f"column {place}"] = cell
    return known, extras


def _item(line: int, known: dict[str, str], extras: dict[str, str]) -> Listed:
    if "name" not in known:
        raise Refusal("the item has no name.")
    notes = [known.get("notes", ""), *(f"{heading}: {cell}" for heading, cell in extras.items())]
    pairs = {"notes": "; ".join(filter(None, notes)), "gm-note": known.get("gm-note", "")}
    size = _size(known["size"]) if "size" in known else None
    hidden = words.answer(
        {"1": "yes", "x": "yes", "0": "no"}.get(said := known.get("hidden", "no").lower(), said)
    )
    count = _count(known.get("count", "1"))
    return Listed(
        line, names.proper(known["name"]), known.get("holder", ""), count, size, hidden, pairs
    )


def _count(cell: str) -> int:
    """A spreadsheet may write 3 as 3.0 or 3,00."""
    count = words.number(re.sub(r"^[x×]|[.,]00?$", "", "".join(cell.split())))
    if not 0 <= count <= MOST_IN_A_STACK:
        raise Refusal(f"a count is 0 to {MOST_IN_A_STACK:,}, not {count:,}.")
    return count


def _size(cell: str) -> int:
    return bulk.parse(re.sub(r"(?<=\d),(?=\d\d?(?!\d))", ".", cell))
