"""The wording of a roll, which other tests leave alone."""

import pytest


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Oru might --dice 6", "Oru rolls might (competent): 6 gives 1 success"),
        (
            "Oru stealth --md 1 --threshold 1 --difficulty 2 --dice 6,5,1",
            "Oru rolls stealth (adequate, ixtabuyek +1, 1 MD): 6 5 1 gives 2 successes, "
            "less Threshold 1 leaves 1 against Difficulty 2, a failure",
        ),
        (
            "Oru might --md 1 --maneuver honor --defend 1 --dice 1",
            "Oru defends with might (competent, 1 MD automatic): 1 gives 1 success "
            "against Severity 1, a success",
        ),
        (
            "Oru might --ad 9 --md 2 --dice 1,1,1,1,1,1,1,1,1,6",
            "Oru rolls might (competent, AD +9, 2 MD kept: 10 dice at most): "
            "1 1 1 1 1 1 1 1 1 6 gives 1 success",
        ),
        (
            "Kite might --against Kon --dice 6",
            "Kite rolls might against Kon (adequate): 6 gives 1 success times 2 leaves 2",
        ),
    ],
)
def test_a_roll_is_told_with_only_the_figures_that_apply(crew, line, told):
    said = crew.do("ship add Kite scale=2", "npc add Kon difficulty=5", f"roll {line}")
    assert said.split("\n")[0] == told
