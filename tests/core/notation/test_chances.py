"""The odds of a formula, against every way in which its dice could fall."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.test_fuzz import fuzz
from tracker.core import notation, odds
from tracker.core.dice import Dice
from tracker.core.errors import Refusal
from tracker.core.notation.chances import die_of, kept_dice


class OutOfFaces(Exception):
    pass


class Scripted:
    """Stands in for chance: it shows given faces, and then says which the next die could show."""

    def __init__(self, faces):
        self.faces = list(faces)

    def randint(self, low, high):
        if not self.faces:
            raise OutOfFaces(range(low, high + 1))
        return self.faces.pop(0)


def by_rolling(formula, most=200_000):
    """The chance of each total from the roller itself, or nothing if there are too many ways."""
    chances, open_ = Counter(), [([], Fraction(1))]
    for _ in range(most):
        if not open_:
            return chances
        faces, chance = open_.pop()
        try:
            chances[formula.roll(Dice(chance=Scripted(faces))).total] += chance
        except OutOfFaces as more:
            (shows,) = more.args
            open_ += [([*faces, face], chance / len(shows)) for face in shows]
    return None


def exactly(formula):
    die = die_of(formula)
    return {total: Fraction(ways, die.denominator()) for total, ways in die.items() if ways}


def maybe(*choices):
    return st.sampled_from(["", *choices])


pools = st.tuples(
    maybe("2", "3"),
    st.sampled_from(["d2", "d3", "d4", "dF"]),
    maybe("", "ro1", "ro<3", "ro>=2", "rr1", "rr2", "rr>2"),
    maybe("", "", "!"),
    maybe("", "kh", "kl", "k2", "dl", "dh1"),
    maybe("", "", ">=2", "<2", "=1", "<=3"),
    maybe("", "[fire]"),
).map("".join)
sums = st.recursive(
    pools | pools | st.integers(-3, 5).map(str),
    lambda part: st.tuples(part, st.sampled_from("++-*/"), part).map(lambda p: f"({''.join(p)})"),
    max_leaves=3,
)
rolls = st.tuples(sums, maybe("", " adv", " dis"), maybe(" vs 3", " under 2")).map("".join)


def small(text):
    try:
        formula = notation.parse(text)
    except Refusal:
        assume(False)
    rolled = by_rolling(formula, 1500)
    assume(rolled)
    return formula, rolled


@fuzz
@given(rolls)
def test_the_odds_of_any_roll_are_exactly_those_of_the_roller(text):
    formula, rolled = small(text)
    assert exactly(formula) == rolled
    low, high = formula.span()
    assert low <= min(rolled) and max(rolled) <= high
    assert formula.totals() == ([] if "!" in text else sorted(rolled))


@fuzz
@given(st.lists(pools, min_size=1, max_size=2).map("+".join))
def test_a_total_can_be_called_out_just_if_the_dice_can_show_it(text):
    formula, rolled = small(text)
    assume(len({pool.counts is None for pool in formula.pools}) == 1)
    for total in range(min(rolled) - 2, max(rolled) + 3):
        if total in rolled:
            assert formula.roll(Dice(got=str(total))).total == total
        else:
            with pytest.raises(Refusal):
                formula.roll(Dice(got=str(total)))


@pytest.mark.parametrize(
    "text",
    [
        "d66",
        "d666",
        "d%",
        "1d6!",
        "2d3!kh1",
        "2d66kh1",
        "7",
        "d1",
        "2d3!>=2",
        "d4!<2",
        "d2ro2",
        "d2ro<3",
    ],
)
def test_the_odds_are_exactly_those_of_the_roller(text):
    formula = notation.parse(text)
    assert exactly(formula) == by_rolling(formula)


D6, D10, D20 = (range(1, sides + 1) for sides in (6, 10, 20))


@pytest.mark.parametrize(
    ("text", "dice", "meaning"),
    [
        ("4d6dl1", [D6] * 4, lambda *d: sum(d) - min(d)),
        ("4d6dh1", [D6] * 4, lambda *d: sum(d) - max(d)),
        ("d20+5 adv", [D20] * 2, lambda *d: max(d) + 5),
        ("d20+5 dis", [D20] * 2, lambda *d: min(d) + 5),
        ("4dF", [(-1, 0, 1)] * 4, lambda *d: sum(d)),
        ("d666", [D6] * 3, lambda a, b, c: 100 * a + 10 * b + c),
        ("2d6ro1", [D6] * 4, lambda a, b, c, d: (c if a == 1 else a) + (d if b == 1 else b)),
        ("2d6rr<3", [(3, 4, 5, 6)] * 2, lambda *d: sum(d)),
        ("3d10>=8", [D10] * 3, lambda *d: sum(face >= 8 for face in d)),
        ("4d6>4", [D6] * 4, lambda *d: sum(face > 4 for face in d)),
        ("4d6<=2", [D6] * 4, lambda *d: sum(face <= 2 for face in d)),
        ("(2d6+1)*2", [D6] * 2, lambda *d: (sum(d) + 1) * 2),
        ("1+(d6-d10)/2*3", [D6, D10], lambda a, b: 1 + (a - b) // 2 * 3),
    ],
)
def test_each_form_has_the_odds_of_what_it_means(text, dice, meaning):
    ways = Counter(meaning(*faces) for faces in product(*dice))
    expected = {total: Fraction(each, ways.total()) for total, each in ways.items()}
    assert exactly(notation.parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "success"),
    [("d20+5 vs 15", 0.55), ("d100 under 45", 0.45), ("d10 under 5 adv", 0.75), ("d6 vs 7", 0)],
)
def test_a_roll_against_a_target_has_the_odds_of_its_outcomes(text, success):
    chances = odds.of_roll(notation.parse(text))
    assert chances == pytest.approx({"success": success, "failure": 1 - success})


def test_a_pool_gives_its_kept_dice_for_other_odds():
    (pool,) = notation.parse("3d4kl2").pools
    ways = Counter(tuple(sorted(faces)[:2]) for faces in product(range(1, 5), repeat=3))
    assert dict(kept_dice(pool).expand().items()) == ways
