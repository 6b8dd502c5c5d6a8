"""The parts of a text that are the GM's: comments, and secret, spoiler or gm callouts."""

import re
from collections.abc import Iterator

# As in Obsidian, a comment that is never closed runs to the end.
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
CALLOUT = re.compile(r"\[!\s*(?:secret|spoiler|gm)s?\b[^\]\n]*\]", re.IGNORECASE)

Stretch = tuple[int, int]


def may_have_secrets(text: str) -> bool:
    return "%%" in text or "<!--" in text or "[!" in text


def comments(text: str) -> list[Stretch]:
    return [match.span() for match in _COMMENT.finditer(text)]


def with_comments_closed(text: str) -> str:
    """Among other texts, a comment that is never closed would hide all that follows."""
    last = "".join(text[start:end] for start, end in comments(text)[-1:])
    closing = "%%" if last.startswith("%%") else "-->"
    return f"{text} {closing}" if last and not last[len(closing) :].endswith(closing) else text


def secret_stretches(text: str) -> list[Stretch]:
    """Where the secrets are, in order. They may overlap."""
    return sorted([*comments(text), *_callouts(text)]) if may_have_secrets(text) else []


def lines_within_secrets(text: str) -> set[int]:
    """The numbers, from 1, of the lines that begin inside a secret."""
    found, line, place = set[int](), 1, 0
    for start, end in secret_stretches(text):
        line, place = line + text.count("\n", place, start), start
        found.update(range(line + 1, line + text.count("\n", start, end) + 1))
    return found


def without_secrets(text: str) -> str:
    """The text around the secrets, with no gap left to show where one was."""
    if not (stretches := secret_stretches(text)):
        return text
    kept, done = "", 0
    for start, end in [*stretches, (len(text), len(text))]:
        kept = _joined(kept, text[done:start])
        done = max(done, end)
    # Taking one out must not put the halves of another's mark together.
    return without_secrets(kept.strip())


def _joined(before: str, after: str) -> str:
    left, right = before.rstrip(), after.lstrip()
    gaps = before[len(left) :], after[: len(after) - len(right)]
    return left + max(gaps, key=lambda gap: (gap.count("\n"), len(gap))) + right


def _callouts(text: str) -> Iterator[Stretch]:
    end = 0
    for mark in CALLOUT.finditer(text):
        if mark.start() >= end:
            start = text.rfind("\n", 0, mark.start()) + 1
            lead = text[start : mark.start()]
            end = _end_of_quotation(text, mark.end(), lead.count(">"))
            yield start + len(lead.rstrip(" \t>")), end


def _end_of_quotation(text: str, place: int, depth: int) -> int:
    """Markdown lets a quotation run on without its marks, until a blank line or a heading."""
    while (end := text.find("\n", place)) >= 0:
        place = end + 1
        line = text[place : stop if (stop := text.find("\n", place)) >= 0 else None]
        marks = line[: len(line) - len(line.lstrip(" \t>"))]
        words = line[len(marks) :]
        if not 0 < depth <= marks.count(">") and (not words or re.match(r"#{1,6}\s", words)):
            return end
    return len(text)


def as_callout(title: str, text: str) -> str:
    """A text in a callout of the GM's."""
    return "\n".join(f"> {line}" if line else ">" for line in [f"[!gm] {title}", *text.split("\n")])
