import pytest

from tracker.core import notation
from tracker.core.dice import Dice
from tracker.core.errors import Refusal


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("4d6d1", [1, 5, 3, 6], 14),
        ("4d6dh", [1, 5, 3, 6], 9),
        ("4d6k3", [1, 5, 3, 6], 14),
        ("2d20kh", [4, 17], 17),
        ("d20+d4 adv", [4, 17, 2], 19),
        ("d20 dis + 5", [4, 17], 9),
        ("d100 under 45 adv", [80, 20], 20),
        ("10-d6 adv", [2, 5], 8),
        ("4dF", [-1, 0, 1, 1], 1),
        ("d666", [1, 2, 3], 123),
        ("d666", [90], 90),
        ("d666", [5], 5),
        ("d666+2d6", [3, 4, 5], 12),
        ("d66!", [6, 6], 66),
        ("2d6ro1", [1, 4, 1], 5),
        ("2d6rr<3", [1, 3, 2, 5], 8),
        ("4d6ro1kh3", [1, 2, 3, 4, 6], 13),
        ("3d10!>=8", [10, 8, 2, 10, 9], 4),
        ("3d6=6", [6, 5, 6], 2),
        ("3d6/2", [1, 2, 4], 3),
        ("-d6/2", [3], -2),
        ("10-d6/2", [3], 9),
        ("1+2*d6", [3], 7),
        ("2d6+-1", [3, 3], 5),
        ("(1+1)d6", [3, 4], 7),
    ],
)
def test_each_form_takes_real_faces(text, faces, total):
    dice = Dice(faces)
    assert notation.parse(text).roll(dice).total == total
    dice.finish()


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (" 4 D 6 DL 1 ", "4d6dl1"),
        ("D20+5ADVvs15", "d20+5 adv vs 15"),
        ("4df", "4dF"),
        ("( 2d6 − 1 ) × 2", "(2d6-1)*2"),
        ("2D6 [Cold  Iron]", "2d6[Cold Iron]"),
    ],
)
def test_case_and_spaces_do_not_matter(typed, plain):
    assert notation.parse(typed) == notation.parse(plain)
    assert notation.parse(typed).text == plain


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("2d6+*3", "character 5"),
        ("2d6 1", "character 5"),
        ("4d6 d2", "character 5"),
        ("(2d6+1", "its end"),
        ("2d6+1)", "character 6"),
        ("d20+5>=15", "character 6"),
        ("d20 vs d20", "character 8"),
        ("2d6 adv", "character 5"),
        ("d20 adv dis", "character 9"),
        ("4d6dl4", "character 4"),
        ("4d6kh3kl2", "character 7"),
        ("2d6[fire", "character 4"),
        ("d20+@helm", "character 5"),
    ],
)
def test_a_bad_roll_says_where_it_is_bad(text, place):
    with pytest.raises(Refusal, match=f"At {place}"):
        notation.parse(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("2d6r1", "ro .* rr "),
        ("d6rr<7", "never end"),
        ("d1!", "never end"),
        ("d6rr<6!", "never end"),
        ("d6/0", "divide by 0"),
        ("d6/(d2-1)", "divide by 0"),
        ("d6" + "*9999" * 4, "too large"),
        ("(" * 400 + "d6" + ")" * 400, "too long"),
        ("+".join(["d6"] * 21), "too long"),
        ("60d6+60d6", "too many"),
    ],
)
def test_a_roll_that_cannot_be_made_names_its_cause(text, cause):
    with pytest.raises(Refusal, match=cause):
        notation.parse(text)


def test_a_reroll_that_few_faces_end_takes_one_more_throw():
    dice = Dice()
    assert notation.parse("100d10000rr<10000").roll(dice).total == 1_000_000
    assert len(dice.pools) <= 101


def test_a_throw_tells_kept_faces_from_dropped_and_rerolled_ones():
    thrown = notation.parse("3d6ro1kh2[fire]+d4[cold]").throw(Dice([1, 2, 5, 4, 3]))
    assert (thrown.faces, thrown.kept, thrown.rerolled) == ([4, 2, 5, 3], [5, 4, 3], [1])
    assert thrown.parts == {"fire": 9, "cold": 3}


@pytest.mark.parametrize("text", ["Dfang", "D 6", "xd6", "d6 rumours", "12", "Old d6"])
def test_a_name_is_not_dice(text):
    assert not notation.is_dice(text)
