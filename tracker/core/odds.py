"""Chances: in words, as the oracle and clocks take them, and exactly, for a roll of dice."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tracker.core import names, notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Field
from tracker.core.notation import Formula, Term
from tracker.core.words import brief

if TYPE_CHECKING:
    from icepool import Die

LIKELIHOODS = {"very-likely": 90, "likely": 75, "even": 50, "unlikely": 25, "very-unlikely": 10}
# In steps of icepool's. So many take it under a second.
MOST_WORK = 1_500_000


def percent(typed: str) -> int:
    """The chance in a hundred that `likely` or `60%` stands for."""
    if typed.strip() == "50/50":
        return 50
    if not (match := re.fullmatch(r"\s*(-?[0-9]{1,9}) ?%?\s*", typed)):
        # Otherwise `unl` could be very-unlikely too.
        starting = [word for word in LIKELIHOODS if names.fold(word).startswith(names.fold(typed))]
        return LIKELIHOODS[names.pick(typed, starting or LIKELIHOODS, "likelihood")]
    if not 1 <= int(match[1]) <= 99:
        raise Refusal(f"Odds are 1% to 99%, not {match[1]}%.")
    return int(match[1])


def worded(chance: int) -> str:
    return next((word for word, each in LIKELIHOODS.items() if each == chance), f"{chance}%")


class Likelihood(Field):
    def parse(self, campaign: Campaign, typed: str) -> int | None:
        return None if typed.lower() in NOTHING else percent(typed)

    def text(self) -> str:
        return worded(self.value) if self.value else ""

    def choices(self) -> list[str]:
        return [*LIKELIHOODS, "none"]


def of_totals(formula: Formula) -> dict[str, float]:
    """The exact chance of each total, lowest first."""
    if _work(formula) > MOST_WORK:
        raise Refusal(f"{brief(formula.text)} is too big to work out. Try fewer or smaller dice.")
    total = _sum(tuple(formula.terms))
    return {str(outcome): ways / total.denominator() for outcome, ways in total.items()}


# A dialog asks again at every key.
@lru_cache(maxsize=8)
def _sum(terms: tuple[Term, ...]) -> "Die[Any]":
    total, *others = map(_die, terms)
    return sum(others, total)


def _die(term: Term) -> "Die[Any]":
    from icepool import Die, d

    if not term.dice:
        return Die([term.times])
    one = Die(notation.D66) if term.sides == 66 else d(term.sides)
    if term.explodes and term.sides != 66:
        one = one.explode(depth=notation.MOST_EXPLOSIONS)
    if abs(term.keep) in (0, term.dice):
        return (term.dice @ one) * term.times
    keep = one.highest if term.keep > 0 else one.lowest
    return keep(term.dice, abs(term.keep)) * term.times


def _work(formula: Formula) -> int:
    """Roughly what working it out would take, which must be known before it is tried."""
    work, outcomes, span = 0, 1, 1
    for term in formula.terms:
        faces = max(1, term.sides) * (notation.MOST_EXPLOSIONS + 1 if term.explodes else 1)
        kept = abs(term.keep) or term.dice
        own = max(1, kept * faces)
        if kept < term.dice:
            work += faces * term.dice * (4 if kept == 1 else own * min(term.dice, 2 * kept))
        else:
            work += (term.dice - 1) * own * faces // 2 if term.dice else 0
        work += outcomes * own
        span += own * abs(term.times) if term.dice else 0
        outcomes = min(outcomes * own, span)
    return work + 20 * outcomes
