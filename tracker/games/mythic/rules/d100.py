"""The percentile roll: its grades, its levels of success, and who wins a contest."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from tracker.core.arithmetic import divided_up

# What a grade multiplies a skill by, as a fraction, and what its flat version adds.
_GRADES = {
    "very-easy": (2, 1, 40),
    "easy": (3, 2, 20),
    "standard": (1, 1, 0),
    "hard": (2, 3, -20),
    "formidable": (1, 2, -40),
    "herculean": (1, 5, -80),
}
GRADES = ("automatic", *_GRADES, "hopeless")
FACES = range(1, 101)


class Level(IntEnum):
    FUMBLE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL = 3

    def __str__(self) -> str:
        return self.name.lower()


class Roll(NamedTuple):
    target: int
    face: int

    @property
    def level(self) -> Level:
        if self.face >= (100 if self.target > 100 else 99):
            return Level.FUMBLE
        if self.face > 95 or self.face > max(self.target, 5):
            return Level.FAILURE
        return Level.CRITICAL if self.face <= divided_up(self.target, 10) else Level.SUCCESS

    @property
    def succeeded(self) -> bool:
        return self.level >= Level.SUCCESS

    def beats(self, other: "Roll") -> bool:
        """In an opposed roll the better success wins, and then the higher die."""
        return self.succeeded and (self.level, self.face) > (other.level, other.face)

    def ties(self, other: "Roll") -> bool:
        return self.succeeded and (self.level, self.face) == (other.level, other.face)

    def effects_over(self, other: "Roll") -> int:
        """The Special Effects that it earns in a differential roll."""
        return max(0, self.level - other.level) if self.succeeded else 0

    def __str__(self) -> str:
        return f"{self.face} against {self.target}, a {self.level}"


# Stands in for a side that makes no roll, as when nobody parries.
UNANSWERED = Roll(0, 95)


def graded(skill: int, grade: str, *, flat: bool = False) -> int:
    times, over, added = _GRADES.get(grade, (0, 1, -skill))
    return max(0, skill + added if flat else divided_up(skill * times, over))


def stacked(grade: str, penalties: Iterable[str], steps: int) -> str:
    """Only the worst penalty counts. Gifts and Talents then move it by steps."""
    if grade in ("automatic", "hopeless"):
        return grade
    worst = max(map(GRADES.index, [grade, *(each for each in penalties if each != "standard")]))
    return GRADES[max(1, min(worst + steps, len(GRADES) - 1))]


def levelled(first: int, second: int) -> tuple[int, int]:
    """What the higher skill in a contest has over 100 comes off both."""
    excess = max(0, first - 100, second - 100)
    return max(0, first - excess), max(0, second - excess)


def chances(outcomes: Iterable[str], order: Iterable[str]) -> dict[str, float]:
    """The share of each among equally likely outcomes."""
    counts = Counter(outcomes)
    return {outcome: counts[outcome] / counts.total() for outcome in order}
