"""Reading a list of items."""

import re
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.errors import Refusal
from tracker.exchange.headings import item_column
from tracker.exchange.listings import BLANKS, Listing, Record, is_yes, on_line, without_links
from tracker.exchange.remarks import left_out
from tracker.rules import bulk
from tracker.rules.inventory import MOST_IN_A_STACK

# The kinds of row that `export csv` writes beside the items.
NOT_ITEMS = ("favour", "grudge", "money")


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


def read(listing: Listing) -> ItemList:
    items, others, noted, remarks = [], [], dict[str, None](), list(listing.remarks)
    for record in listing.records:
        with on_line(record.line):
            known, extras = _by_column(record)
            if known.get("kind") in NOT_ITEMS:
                others.append(record.line)
            elif not (item := _item(record.line, known, extras)).amount:
                remarks.append(f"Left out {item.name} on line {record.line}, whose count is 0.")
            else:
                items.append(item)
                noted |= dict.fromkeys(extras)
    remarks += [f"Kept {words.listed(noted)} in the items' notes."] if noted else []
    remarks += [left_out(others, "rows of favours or money")] if others else []
    return ItemList(items, remarks)


def _by_column(record: Record) -> tuple[dict[str, str], dict[str, str]]:
    """A row's cells: those in columns that we know, and the others by their headings."""
    known, extras = dict[str, str](), dict[str, str]()
    for heading, cell in record.cells:
        column = item_column(heading)
        if column in ("count", "size", "holder") and cell.lower() in BLANKS:
            continue
        if column == "kind" and cell not in ("item", *NOT_ITEMS):
            column = None
        if column == "gm-note" and column in known:
            known[column] += f"; {cell}"
        elif column and column not in known:
            known[column] = without_links(cell) if column in ("name", "holder") else cell
        else:
            extras[words.brief(heading)] = cell
    return known, extras


def _item(line: int, known: dict[str, str], extras: dict[str, str]) -> Listed:
    if "name" not in known:
        raise Refusal("the item has no name.")
    notes = [known.get("notes", ""), *(f"{heading}: {cell}" for heading, cell in extras.items())]
    pairs = {"notes": "; ".join(filter(None, notes)), "gm-note": known.get("gm-note", "")}
    size = _size(known["size"]) if "size" in known else None
    hidden, count = is_yes(known.get("hidden", "no")), _count(known.get("count", "1"))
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
