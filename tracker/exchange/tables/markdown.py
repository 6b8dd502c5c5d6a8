"""Tables in Markdown, as Obsidian's Dice Roller and Iron Vault write them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from tracker.core.words import count
from tracker.exchange.tables import links
from tracker.exchange.tables.grid import Grid, Line, is_header, squared
from tracker.exchange.tables.result import MOST_TABLES, ImportResult, check_size

# How many lines it takes to tell a file of tables from a journal.
LINES_TO_DETECT = 5000

# It finds the blocks. Rows are read here, since people's tables break the rules: they have gaps,
# dashes for rules, and bars in links.
_PARSER = MarkdownIt("zero").enable(["fence", "heading", "lheading"]).disable("inline")
# A bar inside braces, a wikilink or code, or after a backslash, is part of its cell.
_PIECE = re.compile(r"\\\||\{[^{}]{0,200}\}|\[\[[^\[\]]{0,300}\]\]|`[^`]{0,300}`|[^|\\{\[`]+|.")
_RULE = re.compile(r"[|: ]*[-–—][-–—|: ]*")
_ITEM = re.compile(r"([0-9]+(?:[-–][0-9]+)?)[.)]\s+(.*)")
_LABEL = re.compile(r"(?i)(category|tags?|source|type):")


class Block(NamedTuple):
    """Lines of one kind: `table`, `list`, `heading`, `anchor` or `prose`."""

    kind: str
    lines: list[tuple[int, str]]

    @property
    def size(self) -> int:
        return sum(len(text) for _, text in self.lines)


# Hands back the blocks of a file, perhaps showing how far it has got.
Progress = Callable[[Sequence[Block]], Iterable[Block]]


def holds_tables(lines: list[str]) -> bool:
    """A journal may have a table in it too, but not one with dice, and not as most of it."""
    blocks = list(_blocks(lines[:LINES_TO_DETECT]))
    tables = [block for block in blocks if block.kind == "table"]
    if any(is_header(_heads(block.lines[0][1])) for block in tables):
        return True
    prose = sum(block.size for block in blocks if block.kind == "prose")
    lists = any(block.kind == "list" for block in blocks)
    return sum(block.size for block in tables) > prose or (lists and not prose)


def read(imported: ImportResult, lines: list[str], watch: Progress) -> None:
    blocks = _checked_blocks(lines)
    wanted = "table" if any(block.kind == "table" for block in blocks) else "list"
    for found in _found(blocks, wanted, watch):
        for grid in _grid(found.block).parts():
            *folders, name = [*found.headings, *filter(None, [grid.subject])] or [""]
            folders = [each for each in folders if each.casefold() != name.casefold()]
            imported.add(name, list(grid.rows()), grid.dice, folders=folders, key=found.anchor)
    if left := [n for b in blocks if b.kind in {"prose", "list"} - {wanted} for n, _ in b.lines]:
        imported.notes.append(
            f"Left out {count(len(left), 'line')} in no table, from line {left[0]}."
        )


class FoundTable(NamedTuple):
    block: Block
    headings: list[str]
    anchor: str

    @property
    def has_dice(self) -> bool:
        heads = _heads(self.block.lines[0][1])
        return is_header(heads) or heads[0].lower().startswith("dice:")

    @property
    def grids(self) -> list[Grid]:
        return list(_grid(self.block).parts())


def tables_in(lines: list[str]) -> tuple[list[FoundTable], bool]:
    """The tables of a note, and whether it has any prose besides."""
    blocks = _checked_blocks(lines)
    return list(_found(blocks, "table", iter)), any(b.kind in ("prose", "list") for b in blocks)


def _checked_blocks(lines: list[str]) -> list[Block]:
    # Each table has a header and a rule besides its rows.
    check_size(sum("|" in line for line in lines) - 2 * MOST_TABLES)
    return list(_blocks(lines))


def _found(blocks: list[Block], wanted: str, watch: Progress) -> Iterator[FoundTable]:
    headings: dict[int, str] = {}
    for block, after in zip(watch(blocks), [*blocks[1:], None], strict=False):
        if block.kind == "heading":
            for _, text in block.lines:
                headings = _under(headings, text)
        elif block.kind == wanted:
            anchor = after.lines[0][1][1:] if after and after.kind == "anchor" else ""
            yield FoundTable(block, list(headings.values()), anchor)


def _under(headings: dict[int, str], line: str) -> dict[int, str]:
    """The headings that what follows one stands under."""
    level, text = len(line) - len(line.lstrip("#")), links.plain(line.strip("# "))
    if _LABEL.match(text):
        return headings
    return {each: name for each, name in headings.items() if each < level} | {level: text}


def _blocks(lines: list[str]) -> Iterator[Block]:
    for kind, group in groupby(_sorted(lines), key=lambda each: each[0]):
        run = [(number, text) for _, number, text in group]
        if kind != "row":
            yield Block(kind, run)
            continue
        # Blank lines do not end a table. The header of the next one does.
        rules = [p for p, (_, text) in enumerate(run) if p and _RULE.fullmatch(text)]
        starts = [place - 1 for place in rules] or ([0] if is_header(_heads(run[0][1])) else [])
        if above := run[: starts[0] if starts else None]:
            yield Block("prose", above)
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            yield Block("table", run[start:end])


def _sorted(lines: list[str]) -> Iterator[tuple[str, int, str]]:
    """Each line that has anything in it with its kind and number, past any front matter."""
    texts = [line.strip().lstrip("> ") for line in lines]
    first = next((place for place, text in enumerate(texts) if text), 0)
    front = texts[first : first + 1] == ["---"] and "---" in texts[first + 1 :]
    start = texts.index("---", first + 1) + 1 if front else 0
    parsed = dict(_code_and_headings(texts[start:]))
    for place, text in enumerate(texts[start:]):
        kind, text = parsed.get(place) or (_kind(text), text)
        if text:
            yield kind, start + place + 1, text


def _code_and_headings(texts: list[str]) -> Iterator[tuple[int, tuple[str, str]]]:
    """The lines that the parser accounts for, each with its kind and text."""
    for token, after in pairwise([*_PARSER.parse("\n".join(texts).replace("#\xa0", "# ")), None]):
        places = range(*token.map) if token and token.map else range(0)
        if token and token.type == "fence":
            yield from ((place, ("prose", texts[place])) for place in places)
        elif token and token.type == "heading_open" and after and after.content:
            underlined = not token.markup.startswith("#")
            if not ((underlined and re.search(r"[|\n]", after.content)) or after.content[0] == "|"):
                yield places[0], ("heading", f"{'#' * int(token.tag[1])} {after.content}")
                yield from ((place, ("heading", "")) for place in places[1:])


def _kind(text: str) -> str:
    if re.fullmatch(r"\^[\w-]+", text):
        return "anchor"
    if "|" in text and "|" in _PIECE.findall(text):
        return "row"
    return "list" if _ITEM.match(text) else "prose"


def _cells(line: str) -> list[str]:
    cells = [""]
    for piece in _PIECE.findall(line.removeprefix("|")):
        if piece == "|":
            cells.append("")
        else:
            cells[-1] += piece.replace("\\|", "|")
    return [_text(cell) for cell in (cells if cells[-1] or len(cells) == 1 else cells[:-1])]


def _text(cell: str) -> str:
    """Dice Roller calls a table as `dice: [[Note#^anchor]]`, and rolls dice as `dice: 2d6`."""
    if not re.search(r"[`\[<*_]", cell):
        return cell.strip()
    cell = re.sub(r"`dice: ?\[\[[^`\]^]{0,300}\^([\w-]+)\]\][^`]{0,80}`", r"[[\1]]", cell)
    return links.plain(re.sub(r"`dice: ?([^`\[]{1,80})`", r"[[\1]]", cell)).strip()


def _grid(block: Block) -> Grid:
    if block.kind == "list":
        items = [(n, match) for n, text in block.lines if (match := _ITEM.match(text))]
        # Markdown numbers a list by itself, so people write 1. before every item.
        alike = len({match[1] for _, match in items}) == 1
        return Grid([], [Line(n, [match[1], _text(match[2])][alike:]) for n, match in items])
    (_, header), *body = block.lines
    heads = _heads(header)
    lines = (
        Line(number, squared(_cells(text), len(heads), "|"))
        for number, text in body
        if not _RULE.fullmatch(text)
    )
    return Grid(heads, [line for line in lines if any(line.cells)])


def _heads(header: str) -> list[str]:
    return [cell.strip("*_ ") for cell in _cells(header.replace("`", ""))]
