"""The arithmetic of a roll: a tree whose leaves are numbers and pools."""

import operator
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from tracker.core.errors import Refusal
from tracker.core.words import LARGEST_NUMBER

T = TypeVar("T")
Bounds = tuple[int, int]

OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


class PoolAt(NamedTuple):
    """Stands for the pool at a place in the formula's list of them."""

    place: int


class Operation(NamedTuple):
    sign: str
    left: Any
    right: Any


Node = int | PoolAt | Operation


def fold(
    node: Node, pools: Sequence[T], number: Callable[[int], T], combine: Callable[[str, T, T], T]
) -> T:
    """Work a tree out in any terms, given what each pool and number is in those terms."""
    if isinstance(node, Operation):
        left, right = (fold(each, pools, number, combine) for each in (node.left, node.right))
        return combine(node.sign, left, right)
    return pools[node.place] if isinstance(node, PoolAt) else number(node)


def value_of(node: Node, pools: Sequence[Any]) -> Any:
    """What a tree comes to, where each pool is a number or an icepool die."""
    return fold(node, pools, int, lambda sign, left, right: OPERATORS[sign](left, right))


def span_of(node: Node, pools: Sequence[Bounds]) -> Bounds:
    return fold(node, pools, lambda number: (number, number), combined_span)


def combined_span(sign: str, left: Bounds, right: Bounds) -> Bounds:
    if sign == "/" and right[0] <= 0 <= right[1]:
        raise Refusal("That roll could divide by 0.")
    ends = [OPERATORS[sign](first, second) for first in left for second in right]
    if sign == "*" and max(map(abs, ends)) > LARGEST_NUMBER:
        raise Refusal(f"That roll is too large: {LARGEST_NUMBER:,} at most.")
    return min(ends), max(ends)
