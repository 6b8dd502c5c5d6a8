"""A fault in a game file, and finding the line that it is on."""

import re
from collections.abc import Collection
from typing import NamedTuple

from tracker.core import names
from tracker.core.words import brief, listed

# The keys, and places in lists, that lead to a value.
Path = tuple[str | int, ...]
# How like a known name a slip must be for that to be suggested.
CLOSE = 0.7
_COMMENT = re.compile(r"""("(?:\\.|[^"\\\n])*"|'[^'\n]*')|#.*""")


class Fault(NamedTuple):
    path: Path
    problem: str
    line: int = 0

    def __str__(self) -> str:
        """Lists are counted from 1, as in `roll.test.outcomes[2].when`."""
        steps = (
            f"[{step + 1}]" if isinstance(step, int) else f".{brief(step)}" for step in self.path
        )
        place = [f"line {self.line}" if self.line else "", "".join(steps).lstrip(".")]
        told = ": ".join(filter(None, [", ".join(filter(None, place)), self.problem]))
        return told if told.endswith((".", "?")) else f"{told}."


def suggestion(typed: str, known: Collection[str], noun: str) -> str:
    """A near miss, or else what there is to choose from."""
    if guess := names.near_miss(typed, known, CLOSE):
        return f"Did you mean {guess}?"
    if not known:
        return f"There are no {noun} to choose from."
    shown = [*known] if len(known) <= 16 else [*[*known][:15], "more"]
    return f"The {noun} are {listed(shown)}."


def placed(faults: list[Fault], source: str) -> list[Fault]:
    """With their lines, in order. The parser keeps none, so each key is looked for in turn."""
    text = _COMMENT.sub(lambda match: match[1] or "", source)
    lined = (each._replace(line=each.line or _line_of(each.path, text)) for each in faults)
    return sorted(dict.fromkeys(lined), key=lambda each: each.line)


def _line_of(path: Path, text: str) -> int:
    place, key = -1, ""
    for depth, step in enumerate(path):
        if isinstance(step, int):
            place = _item(text, max(place, 0), key, step)
            continue
        key = rf"""["']?{re.escape(step)}["']?[ \t]*"""
        # A table is looked for as a heading first, since its name may be a field's too.
        heading = rf"^[ \t]*\[+[ \t]*{key}[.\]]" if not depth else rf"\.{key}[.\]]"
        patterns = (heading, rf"(?:^|(?<=[{{,.]))[ \t]*{key}[=.]")
        found = (re.compile(each, re.MULTILINE).search(text, max(place, 0)) for each in patterns)
        if match := next(filter(None, found), None):
            place = match.end() - 1
    return text.count("\n", 0, place) + 1 if place >= 0 else 0


def _item(text: str, place: int, key: str, wanted: int) -> int:
    """Where an item of the list at `place` starts: under its own heading, or in braces."""
    if text[place : place + 2] == "]]":
        headings = re.compile(rf"{key}\]\]").finditer(text, text.rfind("\n", 0, place) + 1)
        return ([each.end() for each in headings][wanted:] or [place])[0]
    depth = 0
    for mark in re.compile(r'"[^"\n]*"|[][{}]').finditer(text, place):
        depth += (mark[0] in "[{") - (mark[0] in "]}")
        if mark[0] == "{" and depth == 2 and (wanted := wanted - 1) < 0:
            return mark.start()
        if depth < 1:
            break
    return place
