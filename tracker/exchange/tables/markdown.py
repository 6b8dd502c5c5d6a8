"""Tables in Markdown, as Obsidian's Dice Roller and Iron Vault write them."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import NamedTuple

from tracker.core.secrets import lines_within_secrets, without_secrets
from tracker.exchange.tables import blocks as parsed
from tracker.exchange.tables import links
from tracker.exchange.tables.blocks import Block
from tracker.exchange.tables.dice_roller import Cells
from tracker.exchange.tables.grid import Grid, Line, squared
from tracker.exchange.tables.result import MOST_TABLES, ImportResult, check_size

_LABEL = re.compile(r"(?i)(category|tags?|source|type):")

# Hands back the blocks of a file, perhaps showing how far it has got.
Progress = Callable[[Sequence[Block]], Iterable[Block]]


class TableBlock(NamedTuple):
    """A pipe table or a list, with the headings that it stands under."""

    block: Block
    headings: list[str]
    secret: bool

    def grids(self, cells: Cells) -> list[Grid]:
        return _grid(self.block, cells).parts()


def read(imported: ImportResult, lines: list[str], watch: Progress, *, asked: bool) -> None:
    """A list is a table if it has a block id, or if the file has no pipe tables.

    Bullets with no block id are tables only if that was `asked` for.
    """
    blocks = checked_blocks(lines)
    wanted = {"list", "bullets"} if asked else {"list"}
    wanted = {"table"} if any(block.kind == "table" for block in blocks) else wanted
    secret, cells, taken = lines_within_secrets("\n".join(lines)), Cells(imported), set[int]()
    for found in tables_in(blocks, wanted, secret, watch):
        block, headings = found.block, found.headings
        taken.add(block.start)
        unnamed = block.anchor if block.kind not in wanted or not headings else ""
        for grid in found.grids(cells):
            *folders, name = [*headings, *filter(None, [grid.subject or unnamed])] or [""]
            folders = [each for each in folders if each.casefold() != name.casefold()]
            imported.add_grid(name, grid, folders=folders, key=block.anchor, secret=found.secret)
    others = (b for b in blocks if b.start not in taken and b.kind not in ("heading", "anchor"))
    if left := [number for block in others for number, _ in block.lines]:
        imported.leave_out(left, "in no table")


def checked_blocks(lines: list[str]) -> list[Block]:
    # Each table has a header and a rule besides its rows.
    check_size(sum("|" in line for line in lines) - 2 * MOST_TABLES)
    return parsed.blocks_of(lines)


def tables_in(
    blocks: list[Block], wanted: set[str], secret: Container[int], watch: Progress = iter
) -> Iterator[TableBlock]:
    """The blocks of the kinds that are `wanted`, and any list that has a block id.

    `secret` holds the numbers of the GM's lines. No other table is named after one of those.
    """
    headings: dict[int, str] = {}
    public: dict[int, str] = {}
    for block in watch(blocks):
        if block.kind == "heading":
            for number, text in block.lines:
                headings = _under(headings, text)
                if number not in secret:
                    public = _under(public, without_secrets(text))
        elif block.kind in wanted or (block.is_list and block.anchor):
            for_gm = any(number in secret for number, _ in block.lines)
            yield TableBlock(block, list((headings if for_gm else public).values()), for_gm)


def _under(headings: dict[int, str], line: str) -> dict[int, str]:
    """The headings that what follows one stands under."""
    level, text = len(line) - len(line.lstrip("#")), links.plain(line.strip("# "))
    if _LABEL.match(text):
        return headings
    return {each: name for each, name in headings.items() if each < level} | {level: text}


def _grid(block: Block, cells: Cells) -> Grid:
    if block.is_list:
        items = [(n, match) for n, text in block.lines if (match := parsed.ITEM.match(text))]
        # Markdown numbers a list by itself, so people write 1. before every item.
        alike = len({match[1] for _, match in items}) == 1
        return Grid([], [Line(n, [item[1], cells.text(item[2])][alike:]) for n, item in items])
    heads = list(map(without_secrets, block.heads))
    lines = (
        Line(number, squared([*map(cells.text, row)], len(heads), "|"))
        for number, row in block.rows
    )
    return Grid(heads, [line for line in lines if any(line.cells)])
