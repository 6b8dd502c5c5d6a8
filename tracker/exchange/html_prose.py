"""Markdown as HTML, with its links leading to the sheets on the same page."""

import re
from collections.abc import Container, Iterator, Sequence
from urllib.parse import unquote

from markdown_it.tree import SyntaxTreeNode as Node

from tracker.core import links, secrets
from tracker.core.links import Link
from tracker.core.mentions import TAG
from tracker.exchange.html_tags import Html, tag
from tracker.views import markdown
from tracker.views.linking import PICTURES, Linker
from tracker.views.view import View

# The page's own headings come first.
HIGHEST_HEADING = 4


def anchor_of(id_: int) -> str:
    return f"thing-{id_}"


class ProseWriter:
    """`on_page` holds the ids of the things that a link can lead to."""

    def __init__(self, view: View, on_page: Container[int]) -> None:
        self.view = view
        self.linker = Linker(view)
        self.on_page = on_page
        self._in_comment = False

    def blocks(self, text: str) -> list[str]:
        self._in_comment = False
        return self._each(markdown.parsed(text).children)

    def line(self, text: str) -> list[str]:
        """A text that stands within a sentence, as a table's result does."""
        self._in_comment = False
        return self._each(markdown.inline(markdown.marked(" ".join(text.split()))).children)

    def _each(self, nodes: Sequence[Node]) -> list[str]:
        parts: list[str] = []
        so_far = ""
        for node in nodes:
            if node.type in ("softbreak", "hardbreak"):
                runs_on = node.type == "softbreak" and markdown.wrapped_by_hand(so_far)
                parts.append(" " if runs_on else Html("<br>\n"))
                so_far = so_far if runs_on else ""
            else:
                parts += self._node(node)
                so_far += "".join(each.content for each in node.walk() if each.type == "text")
        return parts

    def _node(self, node: Node) -> Iterator[str]:
        match node.type:
            case "text":
                yield from self._text(markdown.ANCHOR.sub("", node.content))
            case "inline":
                yield from self._each(node.children)
            case "paragraph" if node.hidden:
                yield from self._each(node.children)
            case "heading":
                level = min(6, int(node.tag[1]) + HIGHEST_HEADING - 1)
                yield tag(f"h{level}", *self._each(node.children))
            case "blockquote":
                yield self._quotation(node)
            case "table":
                yield tag("div.scrolls", tag("table", *self._each(node.children)))
            case "hr":
                yield Html("<hr>")
            case "fence" | "code_block":
                yield tag("pre", *self._text(node.content.rstrip("\n") or node.info, linked=False))
            case "code_inline":
                called = self.linker.dice_call(node.content)
                yield tag(
                    "code", *self._text(called.text if called else node.content, linked=False)
                )
            case "link":
                yield from self._markdown_link(node)
            case "image":
                yield from self._picture(node.content or str(node.attrs["src"]))
            case _:
                yield tag(node.tag, *self._each(node.children), start=node.attrs.get("start"))

    def _quotation(self, node: Node) -> Html:
        nodes = node.children
        opening = nodes[0].children[0].content if nodes and nodes[0].type == "paragraph" else ""
        if not (callout := markdown.CALLOUT.match(opening)):
            return tag("blockquote", *self._each(nodes))
        secret = secrets.CALLOUT.match(opening)
        title = callout[2] or ("" if secret else callout[1].capitalize())
        paragraphs = (
            tag(name, *self._each(markdown.inline(text).children))
            for name, text in (("p.strong", title), ("p", opening[callout.end() :]))
            if text
        )
        return tag("div.secret" if secret else "blockquote", *paragraphs, *self._each(nodes[1:]))

    def _markdown_link(self, node: Node) -> list[str]:
        address, words = str(node.attrs["href"]), self._each(node.children)
        if re.match(r"(?i)https?://|mailto:", address):
            return [tag("a", *words, href=address, rel="noreferrer")]
        return self._linked(words, self.view.targets.id_of(links.link_to(unquote(address)).name))

    def _linked(self, words: list[str], id_: int | None) -> list[str]:
        there = id_ and id_ in self.on_page
        return [tag("a", *words, href=f"#{anchor_of(id_)}")] if id_ and there else words

    def _picture(self, name: str) -> list[str]:
        return [tag("span.dim", *self._text(self.linker.picture(name).text, linked=False))]

    def _text(self, text: str, *, linked: bool = True) -> Iterator[str]:
        for part in filter(None, markdown.MARKS.split(text)):
            if part in (markdown.OPEN, markdown.CLOSE):
                self._in_comment = part == markdown.OPEN
                yield tag("span.warn", "[GM: " if self._in_comment else "]")
            else:
                words = list(self._with_links(part)) if linked else [part]
                yield from [tag("span.warn", *words)] if self._in_comment else words

    def _with_links(self, text: str) -> Iterator[str]:
        done = 0
        for link, id_ in self.view.targets.links(text):
            yield from _with_tags(text[done : link.start])
            yield from self._link(link, id_)
            done = link.end
        yield from _with_tags(text[done:])

    def _link(self, link: Link, id_: int | None) -> list[str]:
        if link.name.lower().endswith(PICTURES):
            return self._picture(link.name)
        return self._linked([link.words], id_)


def _with_tags(text: str) -> Iterator[str]:
    for place, part in enumerate(re.split(f"({TAG.pattern})", text)):
        yield tag("span.tag", part) if place % 2 else part
