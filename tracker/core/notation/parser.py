"""From a typed roll to its formula."""

from tracker.core.dice import MOST_DICE, MOST_SIDES
from tracker.core.errors import Refusal
from tracker.core.notation.formula import Formula
from tracker.core.notation.pools import Pool
from tracker.core.notation.scanner import DIGITS, Scanner
from tracker.core.notation.tree import Node, Operation, PoolAt, value_of
from tracker.core.words import LARGEST_NUMBER, brief

LONGEST_ROLL = 1000
MOST_TERMS = 20
MOST_PARTS = 60  # numbers, pools and brackets
COMPARISONS = (">=", "<=", ">", "<", "=")
EDGES = ("advantage", "adv", "disadvantage", "disadv", "dis")


def parse(text: str) -> Formula:
    if len(text) > LONGEST_ROLL:
        raise _too_long()
    return _Parser(text).formula()


def _too_long() -> Refusal:
    return Refusal(f"That roll is too long: {MOST_TERMS} terms at most.")


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = Scanner(text)
        self.pools: list[Pool] = []
        self.labels: list[tuple[str, Node]] = []
        self.parts = 0
        self.scales = False  # whether it multiplies or divides
        self.edge, self.edge_at = "", 0

    def formula(self) -> Formula:
        text = self.text
        if not text.sees(*DIGITS, *"+-(@", *(f"d{each}" for each in f"{DIGITS}%f")):
            raise Refusal(f"'{brief(text.typed)}' is not a roll. Try 2d6+1, 4d6dl1 or d20+5 adv.")
        tree = self._sum()
        against = text.take("vs", spelled=" vs ") or text.take("under", spelled=" under ")
        start, pools = text.at, len(self.pools)
        target = self._fixed(self._sum(), pools, start, "a target") if against else None
        if text.sees(*COMPARISONS):
            raise text.fault("only dice are counted, as in 6d10>=8. For a total, use vs or under")
        if not text.done:
            raise text.fault("no bracket is open" if text.sees(")") else "expected +, -, * or /")
        formula = Formula(text.spelled, tree, self.pools, self.labels, target, against == "under")
        if self.scales:
            formula.span()  # which refuses a division by 0, and a total out of all bounds
        formula = self._with_edge(formula) if self.edge else formula
        if sum(pool.size for pool in formula.pools) > MOST_DICE:
            raise Refusal(f"That is too many dice: {MOST_DICE} at most.")
        return formula

    def _sum(self) -> Node:
        tree = self._product(self._signed())
        for _ in range(MOST_TERMS):
            self._read_edge()
            if not (sign := self.text.sign()):
                return tree
            tree = Operation(sign, tree, self._product(self._labelled()))
        raise _too_long()

    def _product(self, tree: Node) -> Node:
        while sign := self.text.take("*", "x", "/"):
            self.scales = True
            tree = Operation(sign.replace("x", "*"), tree, self._signed())
        return tree

    def _signed(self) -> Node:
        negative = self.text.sign() == "-"
        return Operation("-", 0, self._labelled()) if negative else self._labelled()

    def _labelled(self) -> Node:
        pools = len(self.pools)
        node = self._part()
        if (label := self.text.label()) and len(self.pools) > pools:
            self.labels.append((label, node))
        return node

    def _part(self) -> Node:
        """A number, a pool, or a sum in brackets. Either of the others may be a pool's size."""
        text, start, pools = self.text, self.text.at, len(self.pools)
        self.parts += 1
        if self.parts > MOST_PARTS:
            raise _too_long()
        node = self._bracketed() if text.take("(") else text.number()
        if not text.sees("dis") and text.take("d"):
            size = 1 if node is None else self._fixed(node, pools, start, "a number of dice")
            self.pools.append(self._modified(self._dice(size, start)))
            return PoolAt(pools)
        if node is None and text.sees("@"):
            raise text.fault('a field needs a sheet, as in: roll NAME "d20+@helm"')
        if node is None:
            raise text.fault("expected a number or dice")
        return node

    def _bracketed(self) -> Node:
        node = self._sum()
        if not self.text.take(")"):
            raise self.text.fault("expected )")
        return node

    def _fixed(self, node: Node, pools_before: int, start: int, what: str) -> int:
        if len(self.pools) > pools_before:
            raise self.text.fault(f"{what} cannot be rolled", start)
        return Formula("", node, [], []).span()[0]

    def _dice(self, size: int, start: int) -> Pool:
        text = self.text
        fate = text.take("f", spelled="F")
        sides = 3 if fate else 100 if text.take("%") else text.number()
        if sides is None:
            raise text.fault("expected the sides of a die, F or %")
        if size < 1 or not 1 <= sides <= MOST_SIDES:
            raise text.fault(f"it needs at least one die, of 1 to {MOST_SIDES:,} sides", start)
        if size > MOST_DICE:
            raise Refusal(f"That is too many dice: {MOST_DICE} at most.")
        return Pool(size, sides, "fate" if fate else "digits" if sides in (66, 666) else "plain")

    def _modified(self, pool: Pool) -> Pool:
        text, first, seen = self.text, self.text.at, set()
        while not text.sees("dis"):
            start = text.at
            if text.take("!"):
                what, pool = "explode", pool._replace(explodes=pool.sides != 66)
            elif word := text.take("ro", "rr"):
                what, pool = "reroll", pool._replace(rerolls=self._faces(), once=word == "ro")
            elif text.sees("r"):
                raise text.fault("write ro to reroll once, or rr to reroll until it stands")
            elif text.sees("k", "dl", "dh") or (text.sees("d") and not text.after_space):
                what, pool = "keep or drop", pool._replace(keep=self._keep(pool.size))
            elif text.sees(*COMPARISONS):
                what, pool = "count", pool._replace(counts=self._faces())
            else:
                break
            if what in seen:
                raise text.fault(f"dice can {what} in only one way", start)
            seen.add(what)
        if problem := seen and _problem_with(pool):
            raise text.fault(problem, first)
        return pool

    def _keep(self, size: int) -> int:
        start = self.text.at
        word = self.text.take("kh", "kl", "k", "dh", "dl", "d")
        if (number := self.text.number()) is None and word == "d":
            raise self.text.fault("write dl to drop the lowest, or dh the highest", start)
        number = 1 if number is None else number
        kept = number if word[0] == "k" else size - number
        if not 1 <= kept <= size:
            raise self.text.fault(f"it can keep 1 to {size} of its dice", start)
        return -kept if word in ("kl", "dh") else kept

    def _faces(self) -> range:
        """Those that `3`, `<3` or `>=8` stands for."""
        comparison = self.text.take(*COMPARISONS)
        negative = self.text.take("-")
        if (face := self.text.number()) is None:
            raise self.text.fault("expected a face, as in ro1, rr<3 or >=8")
        face = -face if negative else face
        low = -LARGEST_NUMBER if "<" in comparison else face + (comparison == ">")
        high = LARGEST_NUMBER if ">" in comparison else face - (comparison == "<")
        return range(low, high + 1)

    def _read_edge(self) -> None:
        start, edge = self.text.at, "adv" if self.text.sees("adv") else "dis"
        if self.text.take(*EDGES, spelled=f" {edge}"):
            if self.edge:
                raise self.text.fault("a roll takes one adv or dis", start)
            self.edge, self.edge_at = edge, start

    def _with_edge(self, formula: Formula) -> Formula:
        """Roll the first die twice. The better is the lower where low is good, as with `under`."""
        if not self.pools or self.pools[0].size > 1:
            problem = f"{self.edge} needs a single first die. For more, keep some, as in 3d6kh2"
            raise self.text.fault(problem, self.edge_at)
        first, *others = self.pools
        rest = [pool.span()[1] for pool in others]
        ends = (first.score(first.standing[0]), first.score(first.standing[-1]))
        low, high = (value_of(formula.tree, [end, *rest]) for end in ends)
        low_is_good = (low > high) != formula.under
        formula = formula.with_spare_die(lowest=low_is_good == (self.edge == "adv"))
        if problem := _problem_with(formula.pools[0]):
            raise self.text.fault(problem, self.edge_at)
        return formula


def _problem_with(pool: Pool) -> str:
    if not pool.standing:
        return "it would reroll every face, and never end"
    if pool.explodes and pool.standing[0] == pool.faces[-1]:
        return "it would explode on all its sides, and never end"
    if pool.explodes and pool.keep and pool.counts is not None:
        return "dice that explode and are counted cannot be kept or dropped too"
    return ""
