"""A list with a row of headings, in CSV or in the pipe tables of a Markdown file."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from tracker.core import words
from tracker.core.errors import Refusal
from tracker.core.links import WIKILINK, written_links
from tracker.exchange import headings
from tracker.exchange.remarks import left_out
from tracker.exchange.spreadsheet import FORMULA_SIGNS, TOTAL
from tracker.exchange.tables import links
from tracker.exchange.tables.blocks import Block

MOST_ROWS = 2000
HEADER_WITHIN = 20
DELIMITERS = ",;\t|"
# What people put in a cell that has no value.
BLANKS = ("-", "–", "—", "n/a")

Numbered = tuple[int, list[str]]


class Record(NamedTuple):
    """A row: its line, and each cell that has anything in it with its heading."""

    line: int
    cells: list[tuple[str, str]]


class Listing(NamedTuple):
    records: list[Record]
    remarks: list[str]


class Header(NamedTuple):
    delimiter: str
    line: int
    headings: list[str]


def csv_header(text: str) -> Header | None:
    """The row near the top that has a column of names and the most headings that we know."""
    best, found = 0, None
    for delimiter in DELIMITERS:
        try:
            top = list(islice(_rows(text[:50_000], delimiter, strict=False), HEADER_WITHIN))
        except Refusal:
            continue
        for number, cells in top:
            known = sum(map(headings.is_known, set(cells)))
            if any(map(headings.is_name, cells)) and known > best:
                best, found = known, Header(delimiter, number, cells)
    return found


def in_csv(text: str) -> Listing:
    if not (header := csv_header(text)):
        raise _no_headings()
    rows = list(islice(_rows(text, header.delimiter), MOST_ROWS + HEADER_WITHIN + 1))
    above = [number for number, _ in rows if number < header.line]
    listing = Listing([], [left_out(above, "above the headings")] if above else [])
    _add(listing, header.headings, [row for row in rows if row[0] > header.line])
    return listing


def in_markdown(blocks: list[Block]) -> Listing:
    listing, others = Listing([], []), list[int]()
    for block in blocks:
        if block.kind == "table" and any(map(headings.is_name, block.heads)):
            rows = [(n, [links.plain(cell) for cell in cells]) for n, cells in block.rows]
            _add(listing, block.heads, [row for row in rows if any(row[1])])
        elif block.kind not in ("heading", "anchor"):
            others += [number for number, _ in block.lines]
    if not listing.records:
        raise _no_headings()
    if others:
        listing.remarks.append(left_out(others, "in no list"))
    return listing


def _no_headings() -> Refusal:
    return Refusal("No row near its top has a heading `name` or `item`. Add a row of headings.")


def _add(listing: Listing, heads: list[str], rows: list[Numbered]) -> None:
    if len(listing.records) + len(rows) > MOST_ROWS:
        raise Refusal(f"It has too many rows: {MOST_ROWS:,} at most. Split it.")
    name = next(place for place, head in enumerate(heads) if headings.is_name(head))
    for number, cells in (row for row in rows if row[1] != heads):
        if any(cells[len(heads) :]):
            raise Refusal(
                f"Line {number}: it has more cells than there are headings. "
                "Quote any text with a comma."
            )
        first = "".join(cells[name : name + 1]) or cells[0]
        if TOTAL.fullmatch(first) or cells[0].startswith("```"):
            listing.remarks.append(left_out([number], "which is a total or a mark"))
            continue
        pairs = enumerate(zip(heads, map(_unescaped, cells), strict=False), 1)
        filled = [(head or f"column {place}", cell) for place, (head, cell) in pairs if cell]
        listing.records.append(Record(number, filled))


def _unescaped(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_SIGNS) else cell


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Make any refusal say which line it is about."""
    try:
        yield
    except Refusal as error:
        raise Refusal(f"Line {number}: {error}") from None


def is_yes(cell: str) -> bool:
    return words.answer({"1": "yes", "x": "yes", "0": "no"}.get(cell.lower(), cell))


def without_links(cell: str) -> str:
    """A name that is written as a wikilink."""
    return WIKILINK.sub(lambda link: written_links(link[0])[0].name.rpartition("/")[2], cell)


def whole_number(cell: str) -> str:
    """A spreadsheet may write 3 as 3.0 or 3,00."""
    return re.sub(r"^([-+]?[0-9]+)[.,]00?$", r"\1", cell)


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
