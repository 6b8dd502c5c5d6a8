"""A pool of like dice, with its rerolls, explosions, kept dice and count of successes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tracker.core.dice import FATE_FACES, Dice

MOST_EXPLOSIONS = 20
D66 = [tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7)]
D666 = [hundreds * 100 + rest for hundreds in range(1, 7) for rest in D66]


class Pool(NamedTuple):
    """Its dice are rerolled, then explode, then some are kept, and those are summed or counted."""

    size: int
    sides: int
    kind: Literal["plain", "fate", "digits"] = "plain"
    rerolls: range = range(0)  # the faces that are rolled again
    once: bool = False  # whether the second face stands, whatever it is
    explodes: bool = False
    keep: int = 0  # so many of the highest, or of the lowest if negative; 0 keeps all
    counts: range | None = None  # the faces that are successes

    @property
    def faces(self) -> Sequence[int]:
        """Those of one die, lowest first."""
        if self.kind == "digits":
            return D66 if self.sides == 66 else D666
        return FATE_FACES if self.kind == "fate" else range(1, self.sides + 1)

    @property
    def standing(self) -> Sequence[int]:
        """The faces that one die can be left on."""
        if self.once or not self.rerolls:
            return self.faces
        return [face for face in self.faces if face not in self.rerolls]

    @property
    def kept(self) -> int:
        return abs(self.keep) or self.size

    def score(self, face: int) -> int:
        return face if self.counts is None else int(face in self.counts)

    def scores(self) -> set[int]:
        """All that one die can add to the total."""
        top, standing = self.faces[-1], self.standing
        if not (self.explodes and top in standing):
            return set(map(self.score, standing))
        last, step = set(map(self.score, standing[:-1])), self.score(top)
        chains = {step * length + each for length in range(MOST_EXPLOSIONS + 1) for each in last}
        return chains | {step * (MOST_EXPLOSIONS + 1)}

    def span(self) -> tuple[int, int]:
        """The least and the most that it can come to."""
        standing = self.standing
        scores = [standing[0], standing[-1]] if self.counts is None else self.scores()
        low, high = min(scores), max(scores)
        if self.explodes and self.counts is None and high == self.faces[-1]:
            high *= MOST_EXPLOSIONS + 1
        return self.kept * low, self.kept * high

    def roll(self, dice: Dice, rerolled: list[int]) -> list[int]:
        """What each die came to. Faces that were rolled again are added to `rerolled`.

        A die that explodes is one value, or where dice are counted one for each throw.
        """
        faces = [self._settle(face, dice, rerolled) for face in self._throw(self.size, dice)]
        chains = [self._explode(face, dice, rerolled) for face in faces]
        if self.counts is None:
            return [sum(chain) for chain in chains]
        return [face for chain in chains for face in chain]

    def kept_of(self, values: list[int]) -> list[int]:
        return sorted(values, reverse=self.keep > 0)[: self.kept] if self.keep else values

    def _throw(self, size: int, dice: Dice) -> list[int]:
        if self.kind == "fate":
            return dice.fate(size)
        # A d666 may be typed as its number, which a 7 or too few faces give away.
        whole = (
            self.sides == 666 and dice.faces and (dice.faces[0] > 6 or len(dice.faces) < 3 * size)
        )
        if self.kind == "plain" or whole:
            return dice.pool(size, self.sides)
        width = len(str(self.sides))
        digits = "".join(map(str, dice.pool(size * width)))
        return [int(digits[place : place + width]) for place in range(0, len(digits), width)]

    def _settle(self, face: int, dice: Dice, rerolled: list[int]) -> int:
        while face in self.rerolls:
            rerolled.append(face)
            if not (self.once or dice.faces):
                # The same odds as rolling until one stands, which could take thousands of throws.
                standing = self.standing
                return standing[dice.die(len(standing)) - 1]
            (face,) = self._throw(1, dice)
            if self.once:
                break
        return face

    def _explode(self, face: int, dice: Dice, rerolled: list[int]) -> list[int]:
        chain = [face]
        while self.explodes and chain[-1] == self.faces[-1] and len(chain) <= MOST_EXPLOSIONS:
            chain.append(self._settle(self._throw(1, dice)[0], dice, rerolled))
        return chain
