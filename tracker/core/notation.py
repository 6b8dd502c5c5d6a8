"""Dice notation: `2d6+1`, `4d6kh3`, `2d6kl1`, `d66`, `d%`, `1d6!`."""

import re
from typing import NamedTuple

from tracker.core.dice import MOST_DICE, MOST_SIDES, Dice, Rolled
from tracker.core.errors import Refusal
from tracker.core.words import brief, number

MOST_TERMS = 20
MOST_EXPLOSIONS = 20
MOST_TOTALS = 100_000
D66 = [tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7)]

_TERM = r"(?:([0-9]*)d([0-9]+|%)(!?)(?:k([hl]?)([0-9]*))?|([0-9]+))(?:[*x]([0-9]+))?"


class Term(NamedTuple):
    """Some like dice, or with no dice just the number `times`."""

    times: int
    dice: int = 0
    sides: int = 0
    explodes: bool = False
    keep: int = 0  # so many of the highest, or of the lowest if negative; 0 keeps all

    def roll(self, dice: Dice) -> tuple[int, list[int]]:
        if not self.dice:
            return self.times, []
        if self.sides == 66:
            faces = dice.pool(self.dice * 2)
            values = [tens * 10 + ones for tens, ones in zip(faces[::2], faces[1::2], strict=True)]
        else:
            values = [self._explode(face, dice) for face in dice.pool(self.dice, self.sides)]
        kept = sorted(values, reverse=self.keep > 0)[: abs(self.keep) or None]
        return self.times * sum(kept), values

    def totals(self) -> list[int]:
        """All that it can come to, unless it explodes."""
        kept = abs(self.keep) or self.dice
        if (self.sides, kept) == (66, 1):
            return [self.times * value for value in D66]
        values = range(kept, kept * self.sides + 1) if self.dice else [1]
        return [self.times * value for value in values]

    def _explode(self, face: int, dice: Dice) -> int:
        total = face
        for _ in range(MOST_EXPLOSIONS if self.explodes else 0):
            if face < self.sides:
                break
            total += (face := dice.die(self.sides))
        return total


class Formula(NamedTuple):
    text: str
    terms: list[Term]

    def roll(self, dice: Dice) -> Rolled:
        results = [term.roll(dice) for term in self.terms]
        faces = [face for _, faces in results for face in faces]
        return Rolled(sum(total for total, _ in results), faces)

    def totals(self) -> list[int]:
        """All that it can come to, in order; or nothing, if there are too many to list."""
        found = {0}
        for term in self.terms:
            if term.explodes or len(found) * term.dice * term.sides > MOST_TOTALS:
                return []
            values = term.totals()
            found = {total + value for total in found for value in values}
        return sorted(found)


def is_dice(text: str) -> bool:
    """Whether all of it is a roll, as `d6 rumours` is not."""
    try:
        return looks_like_dice(text) and bool(parse(text))
    except Refusal:
        return False


def looks_like_dice(text: str) -> bool:
    return bool(re.match(r"[-+0-9 ]*d[0-9%]", text, re.IGNORECASE))


def parse(text: str) -> Formula:
    tight = re.sub(r"\s*([-+*x])\s*", r"\1", text[:1000].strip().lower().replace("−", "-"))
    parts = re.split(r"(?=[+-])", tight.replace("+-", "-").replace("--", "+"))
    parts = [part for part in parts if part] or [""]
    if len(parts) > MOST_TERMS or len(text) > 1000:
        raise Refusal(f"That roll is too long: {MOST_TERMS} terms at most.")
    terms = [_term(part, text) for part in parts]
    if sum(term.dice for term in terms) > MOST_DICE:
        raise Refusal(f"That is too many dice: {MOST_DICE} at most.")
    return Formula("".join(parts), terms)


def _term(part: str, whole: str) -> Term:
    if not (match := re.fullmatch(rf"([+-]?){_TERM}", part)):
        raise Refusal(f"'{brief(whole)}' is not a roll. Try 2d6+1, 4d6kh3, d66, d% or 1d6!.")
    sign, dice, sides, explodes, end, keep, constant, factor = match.groups()
    times = number(f"{sign}{factor or 1}")
    if abs(times) > MOST_SIDES:
        raise Refusal(f"A roll can be multiplied by {MOST_SIDES:,} at most.")
    if constant:
        return Term(number(str(times * number(constant))))
    term = Term(times, number(dice or "1"), 100 if sides == "%" else number(sides), bool(explodes))
    if term.dice < 1 or not 1 + term.explodes <= term.sides <= MOST_SIDES:
        raise Refusal(f"'{brief(part)}' needs at least one die, of 2 to {MOST_SIDES:,} sides.")
    if keep is None:
        return term
    if not 1 <= (kept := number(keep or "1")) <= term.dice:
        raise Refusal(f"'{brief(part)}' can keep 1 to {term.dice} of its dice.")
    return term._replace(keep=-kept if end == "l" else kept)
