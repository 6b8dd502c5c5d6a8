"""Descriptors: the short phrases that gear is made of, and the Class that they add up to."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.errors import Refusal
from tracker.games.hunt.rules.tables import RANGES, SKILLS

_RANGE = "|".join(RANGES)
GOOD = {
    "skill": rf"\+?(?P<grade>[1-3]) (?P<what>{'|'.join(SKILLS)})",
    "against": r"effective against (?P<what>.+)",
    "effective": r"effective (?:at )?(?P<what>\D+?)(?: \+?(?P<grade>[1-3]))?",
    "ideal": rf"ideal (?:range )?(?P<what>{_RANGE})",
    "ignore armor": r"ignore (?P<grade>[1-9]) armou?r",
    "resist": r"resist (?P<grade>[1-3]) (?P<what>melee|ranged|explosives)",
    "area": rf"area(?: damage| (?P<what>{_RANGE}))?",
    "move": r"move in (?P<what>.+)",
    **{word: word for word in ("ignore cover", "ignore shields", "concealable", "quick draw")},
    **{word: word for word in ("cover fire", "stun", "emp", "explosive")},
}
BAD = {
    "uses": r"(?P<grade>[1-9][0-9]{0,2}) uses?",
    "slow": r"slow(?: (?P<grade>[1-9]))?",
    **{word: word for word in ("dangerous", "collateral", "awkward", "hard to carry")},
    "slow reload": "slow reload",
}
EXAMPLES = (
    *("+1 might", "effective shooting 2", "effective against organics", "ideal near"),
    *("ignore 1 armor", "resist 1 melee", "area reach", "move in water", "5 uses", "slow 1"),
    *(sort for sort, pattern in (GOOD | BAD).items() if sort == pattern),
)


class Descriptor(NamedTuple):
    sort: str
    grade: int
    what: str


def read(text: str) -> Descriptor:
    for sort, pattern in (GOOD | BAD).items():
        if match := re.fullmatch(pattern, text):
            parts = match.groupdict()
            return Descriptor(sort, int(parts.get("grade") or 1), parts.get("what") or "")
    guess = names.near_miss(text, EXAMPLES, 0.5) or "ideal near"
    raise Refusal(
        f"'{words.brief(text)}' is no descriptor. They look like '{guess}', and most grades are "
        "1 to 3."
    )


def spelled(typed: str) -> str:
    """A typed descriptor, made fit to keep."""
    text = names.proper(typed).lower()
    return f"+{text.lstrip('+')}" if read(text).sort == "skill" else text


def class_of(descriptors: Iterable[str]) -> int:
    """Good descriptors less bad ones. A graded good one counts its number."""
    return sum(each.grade if each.sort in GOOD else -1 for each in map(read, descriptors))
