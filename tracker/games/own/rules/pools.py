"""A roll's dice: rolled, called out by a player, or counted in every way that they can fall."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tracker.core import notation, odds
from tracker.core.dice import Dice
from tracker.core.errors import Refusal
from tracker.core.words import brief, count, listed, number
from tracker.games.own.rules.formulas import (
    FUNCTIONS,
    Calculator,
    Lookup,
    Pool,
    readings_in,
    variable,
)
from tracker.games.own.rules.schema import BRACES, RollRule

# Like dice and nothing more, which are all that `high`, `low` and `count` can look into.
PLAIN = re.compile(r"\s*([0-9]*)\s*d\s*(?!666?\b)([0-9]+|f)\s*", re.IGNORECASE)
_NO_DICE = re.compile(r"(?<![\w)])0d(?:[0-9]+|[f%])[\w!<>=]*", re.IGNORECASE)
_CALLED = {"value": "total", "high": "highest die", "low": "lowest die", "count": "count"}

# `value`, `high`, `low` or `count`, with the face that a count starts at.
Look = tuple[str, float]


def spelled(template: str, calculator: Calculator, lookup: Lookup) -> str:
    """Dice with their braces worked out. Fewer dice than none are none."""

    def filled(match: re.Match[str]) -> str:
        value = calculator.number(match[1], lookup)
        return str(max(0, value) if template[match.end() :][:1] in ("d", "D") else value)

    return BRACES.sub(filled, template)


def formula_of(text: str) -> notation.Formula:
    return notation.parse(_NO_DICE.sub("0", text))


class NamedDice(NamedTuple):
    """Some of a roll's dice, and all the ways that its formulas look at them."""

    name: str
    text: str
    looks: list[Look]

    def roll(self, dice: Dice) -> Pool:
        rolled = formula_of(self.text).roll(dice)
        return Pool(rolled.total, rolled.faces)

    def chances(self, calculator: Calculator) -> list[tuple[Pool, float]]:
        """One example of each fall that the formulas can tell apart, with its chance."""
        formula = formula_of(self.text)
        if not self.looks:
            return [(Pool(0), 1.0)]
        if self.looks == [("value", 0)] or not (plain := PLAIN.fullmatch(self.text)):
            return [(Pool(int(total)), p) for total, p in odds.of_totals(formula).items()]
        sides = range(-1, 2) if plain[2] in "fF" else range(1, int(plain[2]) + 1)
        falls: dict[tuple[int, ...], tuple[list[int], float]] = {(): ([], 1.0)}
        for _ in range(int(plain[1] or 1)):
            calculator.spend(len(falls) * len(sides) * (1 + len(self.looks)))
            earlier, falls = falls, {}
            for seen, (faces, chance) in earlier.items():
                for face in sides:
                    after = tuple(self._seen_with(seen, face))
                    example, so_far = falls.get(after) or ([*faces, face], 0.0)
                    falls[after] = example, so_far + chance / len(sides)
        return [(Pool(sum(faces), faces), chance) for faces, chance in falls.values()]

    def _seen_with(self, seen: tuple[int, ...], face: int) -> Iterator[int]:
        for place, (how, least) in enumerate(self.looks):
            own = int(face >= least) if how == "count" else face
            if not seen:
                yield own
            elif how in ("high", "low"):
                yield (max if how == "high" else min)(seen[place], own)
            else:
                yield seen[place] + own

    def showing(self, called: int, calculator: Calculator) -> Pool:
        """Dice that come to what a player called out, in the one way that they are looked at."""
        ((how, least),) = self.looks
        if how == "value":
            return self.roll(Dice(got=str(called)))
        for pool, _ in self.chances(calculator):
            if called == FUNCTIONS[how][0](pool, *([least] if how == "count" else [])):
                return pool
        raise Refusal(f"The {_CALLED[how]} of {self.text} cannot be {called}.")


def of_roll(rule: RollRule, calculator: Calculator, lookup: Lookup) -> list[NamedDice]:
    readings = readings_in(rule.formulas())
    return [
        NamedDice(
            variable(name),
            spelled(template, calculator, lookup),
            sorted(
                {
                    (each.how, calculator.value(each.threshold or 0, lookup))
                    for each in readings
                    if each.name == variable(name)
                }
            ),
        )
        for name, template in rule.dice.items()
    ]


class Thrown(NamedTuple):
    pools: Mapping[str, Pool]
    # The faces that were really seen, by pool. One that was called out has none.
    faces: Mapping[str, list[int]]


def throw(named: list[NamedDice], dice: Dice, calculator: Calculator) -> Thrown:
    """`--got` gives a number for each pool, or its faces if it is looked at in several ways."""
    if (got := dice.called()) is None:
        pools = {each.name: each.roll(dice) for each in named}
        return Thrown(pools, {name: pool.faces for name, pool in pools.items()})
    numbers = [number(each) for each in got[:1000].replace(",", " ").split()]
    sizes = [_numbers_for(each) for each in named]
    if len(numbers) != sum(sizes):
        raise Refusal(f"--got takes {listed(map(_wanted, named))} here, not '{brief(got)}'.")
    pools, faces = {}, {}
    for each, size in zip(named, sizes, strict=True):
        own, numbers = numbers[:size], numbers[size:]
        whole = len(each.looks) != 1
        pools[each.name] = each.roll(Dice(own)) if whole else each.showing(own[0], calculator)
        faces[each.name] = pools[each.name].faces if whole else []
        dice.pools.append(each.text)
    return Thrown(pools, faces)


def _numbers_for(named: NamedDice) -> int:
    plain = PLAIN.fullmatch(named.text)
    return int(plain[1] or 1) if plain and len(named.looks) != 1 else 1


def _wanted(named: NamedDice) -> str:
    if len(named.looks) == 1:
        return f"the {_CALLED[named.looks[0][0]]} of {named.text}"
    return f"the {count(_numbers_for(named), 'face')} of {named.text}"
