"""The exact odds of a formula, through icepool."""

from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tracker.core.errors import Refusal
from tracker.core.notation.formula import Formula
from tracker.core.notation.pools import MOST_EXPLOSIONS, Pool
from tracker.core.notation.tree import Bounds, combined_span, fold, value_of
from tracker.core.words import brief

if TYPE_CHECKING:
    import icepool

# In steps of icepool's. So many take it under a second.
MOST_WORK = 1_600_000
# The work so far, how many totals there are at most, and the least and most of them.
Estimate = tuple[int, int, Bounds]


def die_of(formula: Formula) -> "icepool.Die[int]":
    """The formula's total as one die."""
    if _work(formula) > MOST_WORK:
        raise Refusal(f"{brief(formula.text)} is too big to work out. Try fewer or smaller dice.")
    from icepool import Die

    return Die([value_of(formula.tree, [_total(pool) for pool in formula.pools])])


def kept_dice(pool: Pool) -> "icepool.MultisetExpression[int]":
    """The dice that a pool keeps, each with its explosions added to it."""
    one = _settled(pool)
    if pool.explodes:
        one = one.explode([pool.faces[-1]], depth=MOST_EXPLOSIONS)
    dice = one.pool(pool.size)
    return dice.lowest(pool.kept) if pool.keep < 0 else dice.highest(pool.kept)


def _settled(pool: Pool) -> "icepool.Die[int]":
    """One die, after its rerolls."""
    from icepool import Die

    one: Die[int] = Die(pool.standing)
    # icepool's own `reroll` fails where every face is rerolled.
    return one.map(lambda face: one if face in pool.rerolls else face) if pool.once else one


# A dialog asks again at every key.
@lru_cache(maxsize=32)
def _total(pool: Pool) -> "icepool.Die[int]":
    total: Any
    if pool.kept == pool.size:
        total = pool.size @ _score(pool)
    elif pool.counts is not None:
        total = kept_dice(pool).keep_outcomes(lambda face: pool.score(face) == 1).size()
    elif pool.kept == 1:
        one = _score(pool)
        total = (one.highest if pool.keep > 0 else one.lowest)(pool.size)
    else:
        total = kept_dice(pool).sum()
    return total


def _score(pool: Pool) -> "icepool.Die[int]":
    """What one die adds to the total."""
    one, top = _settled(pool), pool.faces[-1]
    if not pool.explodes:
        return one.map(pool.score)
    if pool.counts is None:
        return one.explode([top], depth=MOST_EXPLOSIONS)
    # A top face is told apart as a 2, since it may or may not be a success itself.
    marked, score = (
        one.map(lambda face: 2 if face == top else pool.score(face)),
        one.map(pool.score),
    )
    for _ in range(MOST_EXPLOSIONS):
        score = marked.map({2: score + pool.score(top)})
    return score


def _work(formula: Formula) -> int:
    """Roughly what working it out would take, which must be known before it is tried."""
    pools = [_pool_work(pool) for pool in formula.pools]
    work, totals, _ = fold(formula.tree, pools, lambda n: (0, 1, (n, n)), _combined_work)
    return work + 20 * totals


def _pool_work(pool: Pool) -> Estimate:
    low, high = pool.span()
    scores = len(pool.scores())
    totals = min(high - low + 1, scores**pool.kept)
    faces = max(scores, len(pool.faces))
    if pool.kept == pool.size:
        work = faces + (pool.size - 1) * totals * scores // 2
    elif pool.kept == 1 and pool.counts is None:
        work = faces * pool.size * 4
    else:
        work = faces * pool.size * max(totals, 30) * min(pool.size, 2 * pool.kept)
    return work, totals, (low, high)


def _combined_work(sign: str, left: Estimate, right: Estimate) -> Estimate:
    low, high = combined_span(sign, left[2], right[2])
    pairs = left[1] * right[1]
    return left[0] + right[0] + pairs, min(pairs, high - low + 1), (low, high)
