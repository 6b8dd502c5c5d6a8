"""Rolling dice: with the faces given by `--dice` first, and random ones after."""

from collections.abc import Iterable
from random import Random

from tracker.core.errors import Refusal
from tracker.core.words import count

MOST_DICE = 100
MOST_SIDES = 10_000


class Dice:
    def __init__(self, faces: Iterable[int] = (), chance: Random | None = None) -> None:
        self.faces = list(faces)
        self.chance = chance or Random()
        self.pools: list[str] = []  # what has been rolled, as in `4d6`

    def pool(self, size: int, sides: int = 6) -> list[int]:
        """Roll dice together. Real dice give all the faces of a pool, or none."""
        if size > MOST_DICE:
            raise Refusal(f"That is too many dice: {MOST_DICE} at most.")
        self.pools.append(f"{size}d{sides}")
        if not self.faces:
            return [self.chance.randint(1, sides) for _ in range(size)]
        if len(self.faces) < size:
            raise Refusal(
                f"This rolls {size}d{sides}, but --dice has {count(len(self.faces), 'face')} "
                "for it. Give them all."
            )
        faces, self.faces = self.faces[:size], self.faces[size:]
        for face in faces:
            if not 1 <= face <= sides:
                raise Refusal(f"A d{sides} has no face {face}.")
        return faces

    def die(self, sides: int = 6) -> int:
        return self.pool(1, sides)[0]

    def spare_the_rest(self) -> None:
        """Faces that were given for what did not come to be rolled are no mistake."""
        self.faces = []

    def finish(self) -> None:
        """Faces left over mean that the table and the tracker rolled different things."""
        if self.faces:
            raise Refusal(f"--dice has {count(len(self.faces), 'face')} more than this rolls.")


def spaced(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))
