"""Splitting a typed line into words, forgivingly enough that free text needs no quotes."""

import re
from collections.abc import Iterable

from tracker.core.errors import Refusal
from tracker.core.words import LONGEST_TEXT

# A quote counts only if it opens a word (or a value after `=`) and closes at a word's end.
_WORD = re.compile(
    r"""(?P<gap>\s*)(?:
        (?P<key>[^\s="'“]+=)?
        (?: "(?P<double>(?:\\.|[^"\\]){0,100000})" | “(?P<curly>[^“”]*)” | '(?P<single>[^']*)' )
        (?=\s|$)
      | \S+ )""",
    re.VERBOSE,
)
_ESCAPES = {"n": "\n", '"': '"', "\\": "\\"}


class Word(str):
    """A word of a line. `raw` is how it was typed; a `literal` one is never a flag or a pair."""

    raw: str
    literal: bool

    def __new__(cls, text: str, raw: str | None = None, *, literal: bool = True) -> "Word":
        word = super().__new__(cls, text)
        word.raw, word.literal = f" {text}" if raw is None else raw, literal
        return word


def split(line: str) -> list[Word]:
    if len(line) > 2 * LONGEST_TEXT:
        raise Refusal(f"That line is too long: {2 * LONGEST_TEXT:,} characters at most.")
    words = []
    for match in _WORD.finditer(line.strip()):
        inside = match["curly"] if match["curly"] is not None else match["single"]
        if match["double"] is not None:
            inside = re.sub(r"\\(.)", lambda pair: _ESCAPES.get(pair[1], pair[0]), match["double"])
        text = match[0].strip() if inside is None else (match["key"] or "") + inside
        words.append(Word(text, match[0], literal=inside is not None and not match["key"]))
    return words


def rejoin(words: list[str]) -> str:
    """Free text as it was typed. If it was one word, that is a `Word`, without its quotes."""
    if len(words) == 1:
        return Word(words[0])
    return "".join(word.raw if isinstance(word, Word) else f" {word}" for word in words).strip()


def quote(word: str) -> str:
    """A word written so that `split` reads it back."""
    literal = isinstance(word, Word) and word.literal
    key, equals, value = word.partition("=")
    if equals and not literal and re.fullmatch(r"[\w.-]+", key):
        return f"{key}={quote(Word(value))}"
    mistakable = literal and re.match(r"--?[^\W\d]|--$|.*=", word)
    if word and not mistakable and not re.search(r"""\s|^["'“]""", word):
        return str(word)
    return '"' + word.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def join(words: Iterable[str]) -> str:
    return " ".join(map(quote, words))
