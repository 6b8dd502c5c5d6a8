"""A roll as it was written, and what it came to."""

from typing import NamedTuple

from tracker.core.dice import Dice, Rolled
from tracker.core.notation.pools import Pool
from tracker.core.notation.tree import Bounds, Node, span_of, value_of

SUCCESS, FAILURE = "success", "failure"


class Throw(NamedTuple):
    """All that is known of a roll. One that was called out has no faces, unless it is one die."""

    total: int
    faces: list[int]
    kept: list[int]  # the faces that were not dropped
    rerolled: list[int]  # the faces that were rolled again
    successes: int | None
    parts: dict[str, int]  # what the dice under each label came to


class Formula(NamedTuple):
    text: str
    tree: Node
    pools: list[Pool]  # in the order that they are rolled
    labels: list[tuple[str, Node]]  # those that stand on dice
    target: int | None = None
    under: bool = False  # whether the target is one to stay at or below

    def roll(self, dice: Dice) -> Rolled:
        thrown = self.throw(dice)
        return Rolled(thrown.total, thrown.faces)

    def throw(self, dice: Dice) -> Throw:
        if self.pools and (got := dice.called_number()) is not None:
            return self._called_out(got)
        thrown = Throw(0, [], [], [], None, {})
        # With just one face typed for each die, a d666 among them was typed as its number.
        one_each = len(dice.faces) == sum(pool.size for pool in self.pools)
        values = []
        for pool in (self.with_flat_d666() if one_each else self).pools:
            faces = pool.roll(dice, thrown.rerolled)
            thrown.faces.extend(faces)
            thrown.kept.extend(kept := pool.kept_of(faces))
            values.append(sum(map(pool.score, kept)))
        for label, node in self.labels:
            thrown.parts[label] = thrown.parts.get(label, 0) + value_of(node, values)
        return self._totalled(thrown, values)

    def _called_out(self, got: int) -> Throw:
        from tracker.core.notation.totals import checked_total

        got = checked_total(self.tree, self.pools, got)
        first, *others = self.pools
        one_die = not others and first.size == 1 and first.counts is None
        faces = [got] if one_die else []
        return self._totalled(Throw(0, faces, faces, [], None, {}), [got, *(0 for _ in others)])

    def _totalled(self, thrown: Throw, values: list[int]) -> Throw:
        total = value_of(self.tree, values)
        counted = [values[at] for at, pool in enumerate(self.pools) if pool.counts is not None]
        # Where all the dice are counted, `+1` is one more success.
        successes = total if len(counted) == len(values) else sum(counted)
        return thrown._replace(total=total, successes=successes if counted else None)

    def outcome(self, total: int) -> str:
        """Nothing, for a roll with no target. A tie succeeds."""
        if self.target is None:
            return ""
        met = total <= self.target if self.under else total >= self.target
        return SUCCESS if met else FAILURE

    def span(self) -> Bounds:
        """The least and the most that it can come to."""
        return span_of(self.tree, [pool.span() for pool in self.pools])

    def totals(self) -> list[int]:
        """All that it can come to, in order; or nothing, if there are too many to list."""
        from tracker.core.notation.totals import all_totals

        return all_totals(self.tree, self.pools)

    def with_flat_d666(self) -> "Formula":
        """The same roll, with each d666 as one die of 666 sides."""
        pools = [pool._replace(kind="plain") if pool.sides == 666 else pool for pool in self.pools]
        return self._replace(pools=pools)

    def with_spare_die(self, *, lowest: bool = False) -> "Formula":
        """The same roll with one more die in its first pool, which keeps its highest or lowest."""
        first, *others = self.pools
        spared = first._replace(size=first.size + 1, keep=-first.kept if lowest else first.kept)
        return self._replace(pools=[spared, *others])
