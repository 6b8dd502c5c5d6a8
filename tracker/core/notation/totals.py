"""Which totals dice can show: for checking `--got`, and the rows of a table."""

from collections.abc import Iterable, Sequence

from tracker.core.errors import Refusal
from tracker.core.notation.pools import Pool
from tracker.core.notation.tree import OPERATORS, Bounds, Node, Operation, fold

MOST_TOTALS = 100_000


def checked_total(tree: Node, pools: Sequence[Pool], got: int) -> int:
    """A called-out total of all the dice, if they can show it and it settles the roll."""
    mixed = len({pool.counts is None for pool in pools}) > 1
    if mixed or len(_signs(_around_the_dice(tree))) > 1:
        raise Refusal("These dice are not simply added, so one total is not enough. Give --dice.")
    first, *others = pools
    if got == 0 and not others and first.kept == 1 and first.counts is None:
        # As real dice show their top face.
        got = first.sides if first.sides in (10, 100) else 0
    runs = _sums(pools)
    if any(low <= got <= high for low, high in runs):
        return got
    if runs[0][0] < got < runs[-1][1]:
        raise Refusal(f"These dice cannot come to {got}.")
    raise Refusal(
        f"These dice show {runs[0][0]} to {runs[-1][1]}, not {got}. "
        "--got takes their total before modifiers."
    )


def all_totals(tree: Node, pools: Sequence[Pool]) -> list[int]:
    if any(pool.explodes or pool.kept * pool.sides > MOST_TOTALS for pool in pools):
        return []
    each = [{n for low, high in _sums([pool]) for n in range(low, high + 1)} for pool in pools]
    return sorted(fold(tree, each, lambda number: {number}, _combined))


def _combined(sign: str, left: set[int], right: set[int]) -> set[int]:
    if len(left) * len(right) > MOST_TOTALS:
        return set()
    return {OPERATORS[sign](first, second) for first in left for second in right}


def _signs(node: Node) -> set[int]:
    """1 if some pool is added to the tree, and -1 if some pool is taken from it."""
    if not isinstance(node, Operation):
        return set() if isinstance(node, int) else {1}
    left, right = _signs(node.left), _signs(node.right)
    if node.sign in "*/":
        return {1, -1} if left or right else set()
    return left | {-sign if node.sign == "-" else sign for sign in right}


def _around_the_dice(node: Node) -> Node:
    """The smallest part of a tree that holds all its pools."""
    if isinstance(node, Operation):
        sides = [side for side in (node.left, node.right) if _signs(side)]
        if len(sides) == 1:
            return _around_the_dice(sides[0])
    return node


def _sums(pools: Sequence[Pool]) -> list[Bounds]:
    """What the pools can add up to, as runs of numbers with no gap."""
    sums = [(0, 0)]
    for pool in pools:
        die = _runs((score, score) for score in pool.scores())
        for _ in range(pool.kept):
            sums = _runs((a + c, b + d) for c, d in die for a, b in sums)
    return sums


def _runs(spans: Iterable[Bounds]) -> list[Bounds]:
    runs: list[Bounds] = []
    for low, high in sorted(spans):
        if not runs or low > runs[-1][1] + 1:
            runs.append((low, high))
        elif high > runs[-1][1]:
            runs[-1] = (runs[-1][0], high)
    return runs
