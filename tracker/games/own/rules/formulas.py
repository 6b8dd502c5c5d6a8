"""Formulas: a small part of Python's expressions, checked when read and run by simpleeval."""

import ast
import keyword
import math
import operator
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

from simpleeval import InvalidExpression, SimpleEval

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.words import LARGEST_NUMBER, brief, listed

LONGEST = 500
DEEPEST = 40
# The parts of formulas that one command may work out. So many take about a second.
MOST_STEPS = 1_000_000

# A file may give a plain number or truth value wherever it may give a formula.
Formula = str | bool | int
Lookup = Callable[[str], Any]


class Failure(Refusal):
    """A formula cannot be read or has no value. The message is a phrase: `divides by zero`."""


class DivisionByZero(Failure):
    """The one failure that says nothing against the formula, since other values may suit it."""


class TooMuchWork(Refusal):
    """A command has used up its steps."""


class Pool(int):
    """Rolled dice, which stand for their total."""

    faces: list[int]

    def __new__(cls, total: int, faces: Iterable[int] = ()) -> "Pool":
        pool = super().__new__(cls, total)
        pool.faces = list(faces)
        return pool


class Reading(NamedTuple):
    """One way that a formula looks at a name: as its `value`, or by `high`, `low` or `count`."""

    name: str
    how: str = "value"
    threshold: str = ""  # the formula that is the second argument of `count`


class Parsed(NamedTuple):
    tree: ast.expr
    size: int
    readings: tuple[Reading, ...]


def _arithmetic(work: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def checked(left: Any, right: Any) -> Any:
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            raise TypeError
        if work is operator.pow and abs(right) > 64:
            raise OverflowError
        if isinstance(result := work(left, right), complex) or abs(result) > LARGEST_NUMBER:
            raise OverflowError
        return result

    return checked


def _among(wanted: Any, held: Any) -> bool:
    return names.fold(wanted) in map(names.fold, held if isinstance(held, list) else [held])


OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _arithmetic(operator.add),
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Pow: _arithmetic(operator.pow),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.In: _among,
    ast.NotIn: lambda wanted, held: not _among(wanted, held),
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
# Each with the fewest and the most arguments that it takes, and a call to show.
FUNCTIONS: dict[str, tuple[Callable[..., Any], int, int, str]] = {
    "min": (min, 2, LONGEST, "min(health, 3)"),
    "max": (max, 2, LONGEST, "max(health, 0)"),
    "abs": (abs, 1, 1, "abs(chill)"),
    "floor": (math.floor, 1, 1, "floor(level / 2)"),
    "ceil": (math.ceil, 1, 1, "ceil(level / 2)"),
    "high": (lambda pool: max(pool.faces, default=0), 1, 1, "high(pool)"),
    "low": (lambda pool: min(pool.faces, default=0), 1, 1, "low(pool)"),
    "count": (lambda pool, least: sum(f >= least for f in pool.faces), 2, 2, "count(pool, 5)"),
}
ON_DICE = ("high", "low", "count")
_CALLABLES = {name: function for name, (function, *_) in FUNCTIONS.items()}
_NODES = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.And, ast.Or, *OPERATORS)
GRAMMAR = ("and", "or", "not", "if", "else", "in", "True", "False", "true", "false")
# A field may well be called `class` or `def`, so Python is handed those with this after them.
_ESCAPE = "__"


def variable(name: str) -> str:
    """A field's name as formulas spell it."""
    return name.replace("-", "_")


def _escaped(match: re.Match[str]) -> str:
    word = match[0]
    if word in GRAMMAR:
        return word.title() if word in ("true", "false") else word
    return word + _ESCAPE if keyword.iskeyword(word) else word


@lru_cache(maxsize=4096)
def parse(text: str) -> Parsed:
    if len(text) > LONGEST:
        raise Failure(f"is too long: {LONGEST} characters at most")
    line = " ".join(text.replace("−", "-").replace("×", "*").split())
    try:
        tree = ast.parse(re.sub(r""""[^"]*"|'[^']*'|\w+""", _escaped, line), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Failure(f"cannot be read. {_advice(line)}") from None
    readings: list[Reading] = []
    return Parsed(tree, _inspect(tree, readings, 0), tuple(dict.fromkeys(readings)))


def _advice(line: str) -> str:
    if re.search(r"(?<![<>=!])=(?!=)", line):
        return "Compare with ==, <=, >= or !="
    if re.search(r"\b\d+d[\dF%]", line):
        return "Dice are named under a roll's `dice`, and a formula uses that name"
    if re.search(r"&&|\|\||!(?!=)|\?", line):
        return "Write and, or, not, and `x if c else y`"
    if line.count("(") != line.count(")"):
        return "Its brackets do not match"
    return "Write it as in: 5 + grit - (1 if soaked else 0)"


def _inspect(node: ast.AST, readings: list[Reading], depth: int) -> int:
    """Refuse all that is not on the list, and note the names. Returns the number of nodes."""
    parts: list[ast.AST] = []
    if depth > DEEPEST:
        raise Failure(f"is nested too deeply: {DEEPEST} levels at most. Use a formula field")
    if isinstance(node, ast.Name):
        readings.append(Reading(node.id.removesuffix(_ESCAPE)))
    elif isinstance(node, ast.Call):
        parts += _arguments(node, readings)
    elif isinstance(node, ast.Constant) and isinstance(node.value, int | float | str):
        if not isinstance(node.value, str) and abs(node.value) > LARGEST_NUMBER:
            raise Failure(f"has a number over {LARGEST_NUMBER:,}")
    elif isinstance(node, _NODES):
        parts += ast.iter_child_nodes(node)
    else:
        raise Failure(
            "has what a formula cannot. There are numbers, fields, arithmetic, comparisons, "
            f"and, or, not, if, and the functions {listed(FUNCTIONS)}"
        )
    return 1 + sum(_inspect(part, readings, depth + 1) for part in parts)


def _arguments(call: ast.Call, readings: list[Reading]) -> list[ast.expr]:
    name = call.func.id if isinstance(call.func, ast.Name) else ""
    if name not in FUNCTIONS:
        guess = names.near_miss(name, FUNCTIONS)
        advice = f"Did you mean {guess}?" if guess else f"The functions are {listed(FUNCTIONS)}"
        raise Failure(f"calls {brief(name) or 'something'}, which is no function. {advice}")
    _, fewest, most, example = FUNCTIONS[name]
    if call.keywords or not fewest <= len(call.args) <= most:
        raise Failure(f"gives {name} the wrong arguments. It goes as in {example}")
    if name not in ON_DICE:
        return call.args
    pool, *rest = call.args
    if not isinstance(pool, ast.Name):
        raise Failure(f"must give {name} the name of some dice, as in {example}")
    readings.append(Reading(pool.id.removesuffix(_ESCAPE), name, "".join(map(ast.unparse, rest))))
    return rest


def readings_in(formulas: Iterable[Formula | None]) -> list[Reading]:
    found = (each for text in formulas if isinstance(text, str) for each in parse(text).readings)
    return list(dict.fromkeys(found))


def names_in(formulas: Iterable[Formula | None]) -> list[str]:
    return list(dict.fromkeys(each.name for each in readings_in(formulas)))


class Calculator:
    """Works out formulas, up to a number of steps in all."""

    def __init__(self) -> None:
        self.steps_left = MOST_STEPS
        self._evaluator = SimpleEval(OPERATORS, _CALLABLES, {})

    def value(self, formula: Formula, lookup: Lookup) -> Any:
        if not isinstance(formula, str):
            return formula
        tree, size, _ = parse(formula)
        self.spend(size)
        # A name may be another formula, which comes back here with its own names.
        outer = self._evaluator.names
        self._evaluator.names = lambda node: lookup(node.id.removesuffix(_ESCAPE))
        try:
            return self._evaluator.eval(formula, tree)
        except ZeroDivisionError:
            raise DivisionByZero("divides by zero") from None
        except OverflowError:
            raise Failure(f"runs away: no number may pass {LARGEST_NUMBER:,}") from None
        except (TypeError, AttributeError, InvalidExpression):
            raise Failure("mixes numbers with words") from None
        except RecursionError:
            raise Failure("depends on too long a chain of formulas") from None
        finally:
            self._evaluator.names = outer

    def number(self, formula: Formula, lookup: Lookup) -> int:
        """Its value as a whole number, rounded down."""
        if not isinstance(value := self.value(formula, lookup), int | float):
            raise Failure("gives words where a number is needed")
        return math.floor(value)

    def spend(self, steps: int) -> None:
        self.steps_left -= steps
        if self.steps_left < 0:
            raise TooMuchWork("That is too much to work out. Try fewer dice, or less time at once.")
