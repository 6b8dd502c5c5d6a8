"""A table in CSV, with whichever separator it was saved with."""

import csv
import re
from itertools import islice, pairwise, takewhile

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.exchange import headings
from tracker.exchange.spreadsheet import TOTAL
from tracker.exchange.tables.grid import (
    PLAIN_HEADS,
    SAMPLE,
    Grid,
    Line,
    is_header,
    is_range,
    squared,
)
from tracker.exchange.tables.result import ImportResult, check_size

SEPARATORS = "\t|;,"
# How far down a header may stand.
PREAMBLE = 8


def has_ranges(texts: list[str]) -> bool:
    """Whether it heads its rows with dice, or most of its top lines start with a range."""
    top = list(islice(filter(str.strip, texts), PREAMBLE))
    for separator in SEPARATORS:
        rows = [[cell.strip(' "') for cell in text.split(separator)] for text in top]
        ranged = sum(len(cells) > 1 and is_range(cells[0]) for cells in rows)
        if any(map(is_header, rows)) or ranged > max(2, len(rows) // 2):
            return True
    return False


def read(imported: ImportResult, texts: list[str]) -> None:
    check_size(sum(map(bool, texts)) - PREAMBLE)
    separator = _separator(texts)
    lines = [
        line
        for line in _split(texts, separator)
        if not re.fullmatch("sep=.?|```[a-z]*", line.cells[0])
    ]
    # A quote that is never closed takes in all that follows it, to the last line break.
    if lines and lines[-1].cells[-1].endswith("\n"):
        raise Refusal(f"Line {lines[-1].number}: a quotation mark is never closed.")
    start, headed = _start(lines)
    start = start or _below_title(lines)
    preamble = lines[: start - 1 if headed else start]
    above = [separator.join(line.cells).strip("# ") for line in preamble]
    heads = [cell.strip() for cell in lines[start - 1].cells] if headed else []
    body = [line for line in lines[start:] if [cell.strip() for cell in line.cells] != heads]
    if _ends_with_total(body):
        imported.notes.append(f"Left out line {body.pop().number}, which is a total.")
    if not heads and _ranges_come_last(body):
        body = [Line(number, cells[::-1]) for number, cells in body]
    ranged = any(len(line.cells) > 1 and is_range(line.cells[0]) for line in body[:PREAMBLE])
    narrowest = min((len(line.cells) for line in body), default=1)
    width = len(heads) or max(2 if ranged else 1, narrowest)
    grid = Grid(heads, [Line(n, squared(cells, width, separator)) for n, cells in body])
    for part in (parts := grid.parts()):
        name = part.subject if len(parts) > 1 else "".join(above[:1])
        imported.add_grid(name, part, about=" ".join(above[1:]))
    if heads and not is_header(heads):
        imported.notes.append(f"Took '{brief(', '.join(heads))}' for a header.")
    elif body and not (start or ranged):
        first = brief(separator.join(body[0].cells))
        imported.notes.append(
            f"Took '{first}' for a row. If it is a title, put a blank line below it."
        )


def _split(texts: list[str], separator: str) -> list[Line]:
    """The lines that have anything in them, without empty cells at their ends."""
    reader = csv.reader((f"{text}\n" for text in texts), delimiter=separator)
    lines, number = [], 1
    try:
        for cells in reader:
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                lines.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise Refusal(f"Line {number} cannot be read as CSV: {error}.") from None
    return lines


def _separator(texts: list[str]) -> str:
    """The one that parts the most ranges from their texts, or else that parts the most lines."""
    sample = list(islice(filter(str.strip, texts), SAMPLE))

    def fit(separator: str) -> tuple[int, int, bool]:
        parted = [c for _, c in _split(sample, separator) if len(c) > 1]
        ranged = sum(is_range(cells[0]) or is_header(cells) for cells in parted)
        whole = sum(separator in text for text in sample)
        return ranged, whole * (whole * 2 > len(sample)), separator == ","

    return max(SEPARATORS, key=fit)


def _start(lines: list[Line]) -> tuple[int, bool]:
    """Where the rows start, below any title, and whether the line above them is a header."""
    top = [[cell.strip() for cell in line.cells] for line in lines[:PREAMBLE]]
    for place, cells in enumerate(top):
        if is_header(cells) and not is_range(cells[0]):
            return place + 1, True
        if sum(map(_is_heading, cells)) > 1 and not any(map(is_range, cells)):
            return place + 1, True
        if len(cells) > 1 and is_range(cells[0]):
            before = top[place - 1] if place else []
            if len(before) > 1 and re.match("[0-9]", before[0]):
                return place - 1, False  # a row whose range is mistyped, which is no header
            return place, len(before) > 1
    folded = [{names.fold(cell) for cell in cells} for cells in top[:4]]
    for known in ({"weight"}, PLAIN_HEADS):
        for place, heads in enumerate(folded):
            if heads <= known or (len(top[place]) > 1 and heads & known - {""}):
                return place + 1, True
    return 0, False


def _is_heading(cell: str) -> bool:
    known = headings.is_known(cell) and len(cell.split()) < 4
    return bool(cell) and (known or names.fold(cell) in {"weight", *PLAIN_HEADS})


def _below_title(lines: list[Line]) -> int:
    """With no header to go by, a title starts with `# ` or has the only blank line below it."""
    if marked := len(list(takewhile(lambda line: line.cells[0].startswith("# "), lines))):
        return marked if marked < len(lines) else 0
    gaps = [place for place, (a, b) in enumerate(pairwise(lines)) if b.number > a.number + 1]
    titled = gaps == [0] and len(lines) > 2 and len(lines[0].cells) == 1
    return int(titled and "\n" not in lines[0].cells[0])


def _ends_with_total(body: list[Line]) -> bool:
    """A row may really say "Total", so it must stand among ranges or add up a column."""
    if len(body) < 2 or not TOTAL.fullmatch(body[-1].cells[0].strip()):
        return False
    *rows, last = ([cell.strip() for cell in line.cells] for line in body)
    if len(rows[0]) > 1 and is_range(rows[0][0]):
        return True
    weights = [row[-1] for row in rows]
    counted = all(re.fullmatch("[0-9]{1,6}", weight) for weight in weights)
    return counted and last[-1] == str(sum(map(int, weights)))


def _ranges_come_last(body: list[Line]) -> bool:
    """Single numbers there could as well be prices or ages."""
    rows = [[cell.strip() for cell in line.cells] for line in body]
    last = all(len(row) == 2 and is_range(row[1]) and not is_range(row[0]) for row in rows)
    return last and not all(row[1].isdigit() for row in rows)
