"""Rolling dice: with what `--dice` or `--got` gives first, and random faces after."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random
from typing import NamedTuple

from tracker.core.errors import Refusal
from tracker.core.words import brief, count, is_number, number

MOST_DICE = 100
MOST_SIDES = 10_000
FATE_FACES = range(-1, 2)


class Rolled(NamedTuple):
    """A total and the faces behind it. A total that was called out has no faces."""

    total: int
    faces: list[int]

    def __str__(self) -> str:
        if self.faces in ([], [self.total]):
            return str(self.total)
        return f"{spaced(self.faces)} → {self.total}"


class Dice:
    def __init__(
        self, faces: Iterable[int] = (), chance: Random | None = None, got: str | None = None
    ) -> None:
        self.faces = list(faces)
        self.got = got  # what a player called out, until a roll takes it
        self.chance = chance or Random()
        self.pools: list[str] = []  # what has been rolled, as in `4d6`

    @property
    def typed(self) -> bool:
        """Whether the next roll comes from real dice, by `--dice` or by `--got`."""
        return bool(self.faces) or self.got is not None

    def called(self) -> str | None:
        """Take the text of `--got`, for a rule that reads it in its own way. It is given once."""
        got, self.got = self.got, None
        return got

    def called_number(self) -> int | None:
        """As `called`, where it must be one whole number."""
        got = self.called()
        if got is not None and not is_number(got):
            raise Refusal(f"--got takes one number here, not '{brief(got)}'. Faces go in --dice.")
        return None if got is None else number(got)

    def pool(self, size: int, sides: int = 6) -> list[int]:
        """Roll dice together. Real dice give all the faces of a pool, or none."""
        return self._roll(size, f"d{sides}", range(1, sides + 1))

    def fate(self, size: int) -> list[int]:
        return self._roll(size, "dF", FATE_FACES)

    def _roll(self, size: int, die: str, shows: range) -> list[int]:
        self._begin(size, die)
        if size > 1 and self.got is not None:
            raise Refusal(f"This needs each face of {size}{die}. Give --dice, not --got.")
        if size == 1 and (face := self.called_number()) is not None:
            return [_checked(face, die, shows)]
        if not self.faces:
            return [self.chance.randint(shows.start, shows.stop - 1) for _ in range(size)]
        if len(self.faces) < size:
            raise Refusal(
                f"This rolls {size}{die}, but --dice has {count(len(self.faces), 'face')} "
                "for it. Give them all."
            )
        faces, self.faces = self.faces[:size], self.faces[size:]
        return [_checked(face, die, shows) for face in faces]

    def die(self, sides: int = 6) -> int:
        return self.pool(1, sides)[0]

    def total(self, size: int, sides: int = 6) -> Rolled:
        """Roll dice whose sum is all that matters, so that `--got` can stand for them."""
        if size < 2 or (got := self.called_number()) is None:
            faces = self.pool(size, sides)
            return Rolled(sum(faces), faces)
        self._begin(size, f"d{sides}")
        if not size <= got <= size * sides:
            raise Refusal(f"{size}d{sides} shows {size} to {size * sides}, not {got}.")
        return Rolled(got, [])

    def _begin(self, size: int, die: str) -> None:
        if size > MOST_DICE:
            raise Refusal(f"That is too many dice: {MOST_DICE} at most.")
        self.pools.append(f"{size}{die}")

    @contextmanager
    def at_random(self) -> Iterator[None]:
        """Roll at random for a while, keeping what was typed for a later roll."""
        faces, got = self.faces, self.got
        self.spare_the_rest()
        yield
        self.faces, self.got = faces, got

    def spare_the_rest(self) -> None:
        """What was typed for dice that did not come to be rolled is no mistake."""
        self.faces, self.got = [], None

    def finish(self) -> None:
        """Anything left over means that the table and the tracker rolled different things."""
        if self.faces:
            raise Refusal(f"--dice has {count(len(self.faces), 'face')} more than this rolls.")
        if self.got is not None:
            raise Refusal("This rolls no dice, so it takes no --got.")


def _checked(face: int, die: str, shows: range) -> int:
    """A real d10 shows 0 for 10, and percentile dice 00 for 100."""
    if face == 0 and die in ("d10", "d100"):
        return shows[-1]
    if face not in shows:
        raise Refusal(f"A {die} has no face {face}.")
    return face


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
