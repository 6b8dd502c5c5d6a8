"""Bulk, counted in soaps so that it stays exact: a sack is 10 stones, and a stone 10 soaps."""

import re

from tracker.core.errors import Refusal
from tracker.core.fields import Number
from tracker.core.words import brief

SOAP = 1
STONE = 10
SACK = 100

_UNITS = {"sk": SACK, "sack": SACK, "st": STONE, "stone": STONE, "sp": SOAP, "soap": SOAP}
_PART = r"([0-9]{1,9})(?:\.([0-9]{1,9}))?\s*(sacks?|stones?|soaps?|sk|st|sp)\s*"


def parse(typed: str) -> int:
    """The soaps in `2st`, `0.5sk` or `1sk 3st`. A bare number is stones."""
    text = re.sub(r"^\.", "0.", typed[:100].strip().lower())
    text += "st" if re.fullmatch(r"[0-9.]+", text) else ""
    if not re.fullmatch(f"(?:{_PART})+", text):
        raise Refusal(f"'{brief(typed)}' is not a size. Try 1sk, 2st or 5sp.")
    total = 0
    for whole, part, unit in re.findall(_PART, text):
        soaps, rest = divmod(int(whole + part) * _UNITS[unit.rstrip("s")], 10 ** len(part))
        if rest:
            raise Refusal(f"{typed} is not a whole number of soaps, the smallest size.")
        total += soaps
    return total


def show(soaps: int) -> str:
    """`2sk 3st 5sp`."""
    parts = ((soaps // SACK, "sk"), (soaps % SACK // STONE, "st"), (soaps % STONE, "sp"))
    return " ".join(f"{amount}{unit}" for amount, unit in parts if amount) or "0st"


def measured(soaps: int, unit: int) -> int | float:
    """So many stones or sacks, with a fraction only if there is one."""
    return soaps / unit if soaps % unit else soaps // unit


class Bulk(Number):
    def read(self, typed: str) -> int:
        return -parse(typed[1:]) if typed.startswith("-") else parse(typed.removeprefix("+"))

    def text(self) -> str:
        return show(self.value)

    def data(self) -> object:
        return self.text()
