"""Descriptors: the short phrases that gear is made of, and the Class that they add up to."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.data_files import read_toml
from tracker.core.errors import Refusal
from tracker.games.hunt import data
from tracker.games.hunt.rules.tables import RANGES, SKILLS


@cache
def rows() -> dict[str, dict[str, str]]:
    """Every sort of descriptor, good and bad."""
    found = read_toml(data, "descriptors")
    return {**found["good"], **found["bad"]}


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    skills, ranges = "|".join(SKILLS), "|".join(RANGES)
    return {
        sort: re.compile(row.get("pattern", sort).replace("SKILL", skills).replace("RANGE", ranges))
        for sort, row in rows().items()
    }


def examples() -> list[str]:
    return [row.get("example", sort) for sort, row in rows().items()]


class Descriptor(NamedTuple):
    sort: str
    grade: int
    what: str


def read(text: str) -> Descriptor:
    for sort, pattern in _patterns().items():
        if match := pattern.fullmatch(text):
            parts = match.groupdict()
            return Descriptor(sort, int(parts.get("grade") or 1), parts.get("what") or "")
    guess = names.near_miss(text, examples(), 0.5) or "ideal near"
    raise Refusal(
        f"'{words.brief(text)}' is no descriptor. They look like '{guess}', and most grades are "
        "1 to 3."
    )


def spelled(typed: str) -> str:
    """A typed descriptor, checked and in its standard spelling."""
    text = names.proper(typed).lower()
    return f"+{text.lstrip('+')}" if read(text).sort == "skill" else text


def class_of(descriptors: Iterable[str]) -> int:
    """Good descriptors less bad ones. A graded good one counts its number."""
    good = read_toml(data, "descriptors")["good"]
    return sum(each.grade if each.sort in good else -1 for each in map(read, descriptors))
