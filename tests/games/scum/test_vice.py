import pytest


@pytest.mark.parametrize(
    ("excess", "asked", "value"),
    [
        ("stash", "Vex stash", "1"),
        ("debt", "Wren debt", "2"),
        ("talk", "Rin heat", "2"),
        ("lost", "Vex status", "away"),
    ],
)
def test_overindulging_has_one_of_four_prices(resting, excess, asked, value):
    resting.do("set Vex stash 5", "set Wren location Rin", "downtime Vex vice")
    resting.do(f"overindulge Vex {excess}")
    assert resting.get(asked) == value
    assert "Rule" in resting.refused("overindulge Vex debt")
