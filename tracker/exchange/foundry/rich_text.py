"""Foundry's HTML as Markdown or plain text. A secret section becomes a comment, the GM's alone."""

import re
from html.parser import HTMLParser

# `@UUID[Actor.id]{label}`, and the older `@Actor[id]` and `@Compendium[pack.id]`.
LINK = re.compile(r"@(\w+)\[([^\[\]]{0,300})\](?:\{([^{}]{0,300})\})?")
# `[[2d6]]`, `[[/r 2d6 # flavour]]` and `[[/r 2d6[fire]]]`, each perhaps with a `{label}`.
ROLL = re.compile(
    r"\[\[(/\w+ )?((?:[^\[\]#]|\[[^\[\]]{0,50}\]){1,100})(?:#[^\[\]]{0,200})?\]\]"
    r"(?:\{[^{}]{0,300}\})?"
)

_BLOCKS = {"p", "div", "section", "blockquote", "ul", "ol", "table", "hr", "pre", "details", "dl"}
_HEADINGS = {f"h{level}": "#" * level for level in range(1, 7)}
_EMPHASIS = {"b": "**", "strong": "**", "i": "*", "em": "*"}


def as_markdown(html: str) -> str:
    text = re.sub(r" *\n", "\n", _convert(html, marks=True))
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def as_line(html: str) -> str:
    return " ".join(_convert(html, marks=False).split())


def label_of(link: re.Match[str]) -> str:
    return link[3] or link[2].rpartition(".")[2]


def id_of(link: re.Match[str]) -> str:
    return link[2].partition("#")[0].rpartition(".")[2]


def _convert(html: str, *, marks: bool) -> str:
    if "<" not in html and marks:
        html = html.replace("\n", "<br>")
    converter = _Converter(marks)
    converter.feed(html)
    converter.close()
    return "".join(converter.parts) + (" %%" if converter.secret else "")


class _Converter(HTMLParser):
    def __init__(self, marks: bool) -> None:
        super().__init__()
        self.marks = marks
        self.parts: list[str] = []
        # The tag that opened the secret, once for it and for each like tag that is open inside.
        self.secret: list[str] = []
        self.secret_starts = 0
        self.lists: list[str] = []
        self.rows = self.cells = 0
        self.unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        classes = given.get("class", "").split()
        for_gm = given.get("data-visibility") in ("gm", "owner", "none")
        if tag in self.secret:
            self.secret.append(tag)
        elif not self.secret and (for_gm or ("secret" in classes and "revealed" not in classes)):
            self.secret.append(tag)
            self.secret_starts = len(self.parts)
            self.parts.append("\n\n%% " if tag in _BLOCKS else " %% ")
        self.unseen = tag in ("script", "style")
        self._write(tag, self._opening(tag, given))

    def handle_endtag(self, tag: str) -> None:
        self.unseen = False
        self._write(tag, self._closing(tag))
        if tag in self.secret:
            self.secret.pop()
            if not self.secret:
                self._close_secret("\n\n" if tag in _BLOCKS else " ")

    def handle_data(self, data: str) -> None:
        text = re.sub(r"%(?=%)|<(?=!--)", r"\g<0> ", re.sub(r"\s+", " ", data))
        last = self.parts[-1] if self.parts else "\n"
        if not self.unseen and (text := text.lstrip() if last[-1:] in "\n " else text):
            self.parts.append(f" {text}" if last[-1:] == text[0] == "%" else text)

    def _close_secret(self, gap: str) -> None:
        """One with nothing in it leaves no marks."""
        if "".join(self.parts[self.secret_starts + 1 :]).strip():
            self.parts.append(f" %%{gap}")
        else:
            self.parts[self.secret_starts :] = [gap]

    def _write(self, tag: str, mark: str) -> None:
        if mark and self.marks:
            self.parts.append(mark)
        elif (mark or tag in _BLOCKS) and tag not in _EMPHASIS:
            self.parts.append(" ")

    def _opening(self, tag: str, given: dict[str, str]) -> str:
        inside = bool(self.lists or self.cells)
        match tag:
            case "ul" | "ol":
                self.lists.append("1. " if tag == "ol" else "- ")
                return "" if inside else "\n"
            case "li":
                return "\n" + "   " * len(self.lists[1:]) + (self.lists or ["- "])[-1]
            case "tr":
                return "\n|"
            case "td" | "th":
                self.cells += 1
                return " "
            case "br":
                return " " if inside else "\n"
            case "img":
                return f"![[{given['src'].rpartition('/')[2]}]]" if given.get("src") else ""
        if tag in _HEADINGS:
            return f"\n\n{_HEADINGS[tag]} "
        return "\n\n" if tag in _BLOCKS and not inside else _EMPHASIS.get(tag, "")

    def _closing(self, tag: str) -> str:
        match tag:
            case "ul" | "ol":
                del self.lists[-1:]
            case "td" | "th":
                return " |"
            case "tr":
                cells, self.cells, self.rows = self.cells, 0, self.rows + 1
                return "\n|" + "---|" * cells if self.rows == 1 else ""
            case "table":
                self.rows = 0
        if tag in _BLOCKS or tag in _HEADINGS:
            return " " if self.lists or self.cells else "\n\n"
        return _EMPHASIS.get(tag, "")
