"""A Markdown file as blocks: its pipe tables, lists, headings and prose."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from tracker.exchange.tables import links
from tracker.exchange.tables.grid import is_header

# It finds the blocks. Rows are read here, since people's tables break the rules: they have gaps,
# dashes for rules, and bars in links.
_PARSER = MarkdownIt("zero").enable(["fence", "heading", "lheading"]).disable("inline")
# A bar inside braces, a wikilink or code, or after a backslash, is part of its cell.
_PIECE = re.compile(r"\\\||\{[^{}]{0,200}\}|\[\[[^\[\]]{0,300}\]\]|`[^`]{0,300}`|[^|\\{\[`]+|.")
_RULE = re.compile(r"[|: ]*[-–—][-–—|: ]*")
# An item of a list: its number or range, if it has one, and its text.
ITEM = re.compile(r"(?:([0-9]+(?:[-–][0-9]+)?)[.)]|[-*+](?! [-*] ))\s+(.*)")


class Block(NamedTuple):
    """Lines of one kind: `table`, `list`, `bullets`, `heading`, `anchor` or `prose`.

    `anchor` is the block id that follows it.
    """

    kind: str
    lines: list[tuple[int, str]]
    anchor: str = ""

    @property
    def start(self) -> int:
        return self.lines[0][0]

    @property
    def size(self) -> int:
        return sum(len(text) for _, text in self.lines)

    @property
    def is_list(self) -> bool:
        return self.kind in ("list", "bullets")

    @property
    def heads(self) -> list[str]:
        return _heads(self.lines[0][1])

    @property
    def has_dice(self) -> bool:
        if self.kind != "table":
            return False
        return is_header(self.heads) or self.heads[0].lower().startswith("dice:")

    @property
    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The cells below a table's header. Past its second line, a lone dash is a row's text."""
        for place, (number, text) in enumerate(self.lines[1:]):
            if not _RULE.fullmatch(text) or (place and "--" not in text):
                yield number, _cells(text)


def blocks_of(lines: list[str]) -> list[Block]:
    blocks = list(_blocks(lines))
    return [
        block._replace(anchor=after.lines[0][1][1:]) if after and after.kind == "anchor" else block
        for block, after in zip(blocks, [*blocks[1:], None], strict=False)
    ]


def _blocks(lines: list[str]) -> Iterator[Block]:
    for kind, group in groupby(_classified(lines), key=lambda each: each[0]):
        run = [(number, text) for _, number, text in group]
        if kind != "row":
            yield Block(kind, run)
            continue
        starts = list(_headers(run)) or ([0] if is_header(_heads(run[0][1])) else [])
        if above := run[: starts[0] if starts else None]:
            yield Block("prose", above)
        for start, end in zip(starts, [*starts[1:], None], strict=False):
            yield Block("table", run[start:end])


def _headers(run: list[tuple[int, str]]) -> Iterator[int]:
    """Blank lines do not end a table. The next header does, if it has dice or a blank above."""
    rules = [place for place, (_, text) in enumerate(run) if place and _RULE.fullmatch(text)]
    for place in rules:
        number, text = run[place - 1]
        if place == rules[0] or run[place - 2][0] < number - 1 or is_header(_heads(text)):
            yield place - 1


def _classified(lines: list[str]) -> Iterator[tuple[str, int, str]]:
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
    item = ITEM.match(text)
    return "prose" if not item else "list" if item[1] else "bullets"


def _cells(line: str) -> list[str]:
    cells = [""]
    for piece in _PIECE.findall(line.removeprefix("|")):
        if piece == "|":
            cells.append("")
        else:
            cells[-1] += piece.replace("\\|", "|")
    return [cell.strip() for cell in (cells if cells[-1] or len(cells) == 1 else cells[:-1])]


def _heads(header: str) -> list[str]:
    return [links.plain(cell).strip("*_ ") for cell in _cells(header.replace("`", ""))]
