"""Dice notation. `parse` gives one tree, which rolls, takes real dice and has exact odds."""

import re

from tracker.core.errors import Refusal
from tracker.core.notation.formula import Formula, Throw
from tracker.core.notation.parser import parse
from tracker.core.notation.pools import D66, D666, Pool

__all__ = ["D66", "D666", "Formula", "Pool", "Throw", "is_dice", "looks_like_dice", "parse"]


def is_dice(text: str) -> bool:
    """Whether all of it is a roll, as `d6 rumours` is not."""
    try:
        return looks_like_dice(text) and bool(parse(text))
    except Refusal:
        return False


def looks_like_dice(text: str) -> bool:
    """Whether it starts as a roll does, so that a slip in the rest is a bad roll and no name."""
    lead, _, rest = text.lower().partition("d")
    if lead.strip("0123456789+-−*x×/() ") or lead.lstrip().startswith("x"):
        return False
    # Without a number before it, `D 6` or `Dfang` is more likely a name.
    start = r" *[0-9%f]" if lead.strip() else r"[0-9%]|f(?![a-z])"
    return bool(re.match(start, rest))
