"""Markdown as paragraphs and tables of toned runs, ready to wrap."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node

from tracker.core import secrets
from tracker.core.cells import Tone
from tracker.core.mentions import TAG
from tracker.views.linking import Linker
from tracker.views.panels import Paragraph, Run, TextBlock, TextTable

# They stand where a comment opens and closes, so that it can span paragraphs.
OPEN, CLOSE = "\ue000", "\ue001"
MARKS = re.compile(f"([{OPEN}{CLOSE}])")
CALLOUT = re.compile(r"\[!([\w-]+)[^\]\n]*\][-+]?[ \t]*(.*)\n?")
ANCHOR = re.compile(r"(?:^|\s)\^[\w-]+$")
_LAST_TAGS = re.compile(rf"(?m)(?:{TAG.pattern} ?){{1,20}}$")
_PARSER = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
_INLINE: dict[str, Tone] = {"strong": "strong", "em": "italic", "s": "dim"}
# Blocks that only Obsidian and its plugins can run.
PLUGINS = ("dataview", "dataviewjs", "query", "tasks", "base", "leaflet", "mermaid", "button")

SHORTEST_WRAPPED = 50

Prefix = tuple[Run, ...]


def render(text: str, linker: Linker) -> list[TextBlock]:
    """A comment is shown in the GM's tone. The players' texts have none left in them."""
    return list(_Renderer(linker).blocks(parsed(text).children, (), ()))


def spoken(text: str, linker: Linker) -> str:
    """Its words on one line, as they would be read aloud: with no markup, signs or tags."""
    blocks = render(_LAST_TAGS.sub("", text) or text, linker)
    lines = (
        runs
        for block in blocks
        for runs in ([block.runs] if isinstance(block, Paragraph) else chain(*block.rows))
    )
    words = " ".join("".join(run.text for run in runs) for runs in lines)
    return TAG.sub(lambda tag: tag[0][1:], " ".join(words.split()))


def parsed(text: str) -> Node:
    return _tree(marked(text))


def marked(text: str) -> str:
    """With `OPEN` and `CLOSE` around each comment, in place of its own signs."""
    text = MARKS.sub("", text)
    for start, end in reversed(secrets.comments(text)):
        inside = re.sub(r"\A(%%|<!--)|(%%|-->)\Z", "", text[start:end]).strip(" ")
        text = f"{text[:start]}{OPEN}{inside}{CLOSE}{text[end:]}"
    return text


@lru_cache(maxsize=256)
def _tree(text: str) -> Node:
    return Node(_PARSER.parse(text))


class _Renderer:
    def __init__(self, linker: Linker) -> None:
        self.linker = linker
        self.in_comment = False

    def blocks(
        self, nodes: Sequence[Node], lead: Prefix, hang: Prefix, *, tight: bool = False
    ) -> Iterator[TextBlock]:
        started = False
        for node in nodes:
            if found := list(self._block(node, hang if started else lead, hang)):
                if started and not tight:
                    yield Paragraph((), hang, hang, line=found[0].line)
                yield from found
                started = True

    def _block(self, node: Node, lead: Prefix, hang: Prefix) -> Iterator[TextBlock]:
        line = node.map[0] if node.map else 0
        match node.type:
            case "heading":
                runs = self._runs(node.children[0], "strong")
                words = "".join(run.text for run in runs)
                if node.tag in ("h1", "h2"):
                    runs = tuple(run._replace(text=run.text.upper()) for run in runs)
                yield Paragraph(runs, lead, hang, words, line)
            case "paragraph":
                if runs := self._runs(node.children[0]):
                    yield Paragraph(runs, lead, hang, line=line)
            case "bullet_list" | "ordered_list":
                yield from self._list(node, lead, hang)
            case "blockquote":
                yield from self._quotation(node, lead, hang, line)
            case "table":
                yield self._table(node, hang, line)
            case "hr":
                yield Paragraph((Run("─" * 12, "dim"),), lead, hang, line=line)
            case "fence" if (plugin := node.info.strip().lower()) in PLUGINS:
                said = Run(f"(a {plugin} block, which only Obsidian can run)", "dim")
                yield Paragraph((said,), lead, hang, line=line)
            case _:
                code = self._text(node.content.rstrip("\n").expandtabs(4), "dim", linked=False)
                yield Paragraph(tuple(code), lead, hang, line=line)

    def _list(self, node: Node, lead: Prefix, hang: Prefix) -> Iterator[TextBlock]:
        first = int(node.attrs.get("start", 1))
        for place, item in enumerate(node.children):
            mark = " • " if node.type == "bullet_list" else f"{first + place:>2}. "
            own = (*(hang if place else lead), Run(mark, "dim"))
            yield from self.blocks(item.children, own, (*hang, Run(" " * len(mark))), tight=True)

    def _quotation(self, node: Node, lead: Prefix, hang: Prefix, line: int) -> Iterator[TextBlock]:
        nodes = node.children
        opening = nodes[0].children[0].content if nodes and nodes[0].type == "paragraph" else ""
        if not (callout := CALLOUT.match(opening)):
            bar = Run("│ ", "dim")
            yield from self.blocks(nodes, (*lead, bar), (*hang, bar))
            return
        secret = secrets.CALLOUT.match(opening)
        bar = Run("┃ ", "warn" if secret else "accent")
        title = self._runs(
            inline(callout[2] or ("" if secret else callout[1].capitalize())), "strong"
        )
        yield Paragraph(
            (Run("GM  ", "warn"), *title) if secret else title,
            (*lead, bar),
            (*hang, bar),
            line=line,
        )
        if runs := self._runs(inline(opening[callout.end() :])):
            yield Paragraph(runs, (*hang, bar), (*hang, bar), line=line + 1)
        yield from self.blocks(nodes[1:], (*hang, bar), (*hang, bar))

    def _table(self, node: Node, hang: Prefix, line: int) -> TextTable:
        rows = (
            tuple(
                self._runs(cell.children[0], "strong" if cell.type == "th" else "plain")
                for cell in row.children
            )
            for part in node.children
            for row in part.children
        )
        return TextTable(tuple(row for row in rows if any(row)), hang, line)

    def _runs(self, node: Node, tone: Tone = "plain") -> tuple[Run, ...]:
        runs: list[Run] = []
        for child in node.children:
            match child.type:
                case "text":
                    runs += self._text(ANCHOR.sub("", child.content), tone)
                case "softbreak" if wrapped_by_hand("".join(run.text for run in runs)):
                    runs.append(Run(" "))
                case "softbreak" | "hardbreak":
                    runs += [Run("\n")] if runs else []
                case "code_inline":
                    rolled = self.linker.dice_call(child.content)
                    runs += (
                        [rolled] if rolled else self._text(child.content, "accent", linked=False)
                    )
                case "link":
                    words = self._runs(child, tone)
                    runs += self.linker.markdown_link(str(child.attrs["href"]), words)
                case "image":
                    runs.append(self.linker.picture(child.content or str(child.attrs["src"])))
                case _:
                    runs += self._runs(child, _INLINE.get(child.type, tone))
        while runs and runs[-1].text == "\n":
            runs.pop()
        return tuple(runs)

    def _text(self, text: str, tone: Tone, *, linked: bool = True) -> list[Run]:
        runs = []
        for part in filter(None, MARKS.split(text)):
            if part in (OPEN, CLOSE):
                self.in_comment = part == OPEN
                runs.append(Run("[GM: " if self.in_comment else "]", "warn"))
            else:
                own: Tone = "warn" if self.in_comment else tone
                runs += self.linker.runs(part, own) if linked else [Run(part, own)]
        return runs


def wrapped_by_hand(so_far: str) -> bool:
    """As in Obsidian, a line's end is a break. That of a long line in mid-sentence is not."""
    line = so_far.rpartition("\n")[2]
    return len(line) >= SHORTEST_WRAPPED and line[-1] not in '.!?…:"”'


def inline(text: str) -> Node:
    return Node(_PARSER.parseInline(text)).children[0]
