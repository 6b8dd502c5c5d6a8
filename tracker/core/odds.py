"""Chances: in words, as the oracle and clocks take them, and exactly, for a roll of dice."""

import re

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Field
from tracker.core.notation.formula import FAILURE, SUCCESS, Formula

LIKELIHOODS = {"very-likely": 90, "likely": 75, "even": 50, "unlikely": 25, "very-unlikely": 10}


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
    from tracker.core.notation.chances import die_of

    total = die_of(formula)
    return {str(outcome): ways / total.denominator() for outcome, ways in total.items()}


def of_roll(formula: Formula) -> dict[str, float]:
    """The exact chance of success and failure, or with no target that of each total."""
    from tracker.core.notation.chances import die_of

    if formula.target is None:
        return of_totals(formula)
    outcomes = die_of(formula).map(formula.outcome)
    return {each: outcomes.quantity(each) / outcomes.denominator() for each in (SUCCESS, FAILURE)}
