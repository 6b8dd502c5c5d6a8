import pytest


def test_example_20_a_creature_has_only_level_and_morale(tam):
    tam.do("npc add Vome level=3", "harm Vome 2")
    assert tam.get("Vome morale", "Vome defeated") == ["6", "no"]
    assert "flees" in tam.do("roll Vome --dice 3,4")
    assert "stays" in tam.do("roll Vome --dice 3,3")
    assert "defeated" in tam.do("harm Vome 1")


@pytest.mark.parametrize(
    ("typed", "condition"),
    [("physical dazed", "dazed"), ("metaphysical in awe", "in awe"), ("physical", "hindered")],
)
def test_a_condition_on_a_creature_is_no_injury(tam, typed, condition):
    tam.do("npc add Vome level=3", f"harm Vome {typed}")
    assert tam.get("Vome conditions", "Vome injuries") == [condition, "0"]
    tam.do(f"treat Vome {condition}")
    assert tam.get("Vome conditions") == ""
