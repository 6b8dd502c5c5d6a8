"""Squares of a battle grid: their names, their distances, and the lines that join them."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.core.words import brief

MOST_SQUARES = 26


class Square(NamedTuple):
    """Both count from 0, so `a1` is the top left."""

    column: int
    row: int

    def __str__(self) -> str:
        return f"{ascii_lowercase[self.column]}{self.row + 1}"

    def distance(self, other: "Square") -> int:
        """A diagonal step counts as one."""
        return max(abs(self.column - other.column), abs(self.row - other.row))

    def moved(self, across: int, down: int) -> "Square":
        return Square(self.column + across, self.row + down)

    def neighbours(self) -> list["Square"]:
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
        return [self.moved(*step) for step in steps]


def square(typed: str) -> Square:
    match = re.fullmatch(r"([a-z])([0-9]{1,2})", typed.strip().lower())
    if not match or not 1 <= int(match[2]) <= MOST_SQUARES:
        raise Refusal(f"'{brief(typed)}' is no square. Give its column and row, as in c4.")
    return Square(ascii_lowercase.index(match[1]), int(match[2]) - 1)


def squares(typed: str) -> list[Square]:
    """`c3,c4,e1-e5`. Two squares with a dash are the corners of a block."""
    found: dict[Square, None] = {}
    for part in re.sub(r"\s*[-–]\s*", "-", typed[:4000]).replace(",", " ").split() or [""]:
        first, _, last = part.partition("-")
        found |= dict.fromkeys(block(square(first), square(last or first)))
    return list(found)


def block(one: Square, other: Square) -> list[Square]:
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(one, other, strict=True))
    return [Square(column, row) for row in rows for column in columns]


def size(typed: str) -> tuple[int, int]:
    """The columns and rows in `12x8`."""
    if not (match := re.fullmatch(r"([0-9]{1,9}) *[x×*] *([0-9]{1,9})", typed.strip().lower())):
        raise Refusal(f"'{brief(typed)}' is no size. Give columns and rows, as in 12x8.")
    if not all(1 <= int(side) <= MOST_SQUARES for side in match.groups()):
        raise Refusal(f"A grid is 1 to {MOST_SQUARES} squares each way.")
    return int(match[1]), int(match[2])


def between(start: Square, end: Square) -> list[Square]:
    """Those that the line from centre to centre passes through. A corner is not enough."""
    across, down = end.column - start.column, end.row - start.row
    reach = (abs(across) + abs(down)) / 2
    return [
        each
        for each in block(start, end)
        if each not in (start, end)
        and abs(across * (each.row - start.row) - down * (each.column - start.column)) < reach
    ]
