import pytest


@pytest.mark.parametrize(("dice", "after"), [("49,2", "65"), ("48", "63")])
def test_example_11_an_experience_roll(table, dice, after):
    table.do("set Jo int 13", "set Jo sing 62", "award Jo 2", f"improve Jo sing --dice {dice}")
    assert table.get("Jo sing", "Jo xr") == [after, "1"]
    assert "once a session" in table.refused("improve Jo sing")


def test_an_award_counts_charisma_and_teaches_from_a_fumble_once(table):
    table.do("set Jo cha 13", *["roll Jo athletics --dice 100"] * 2, "award crew 2", "award Jo 0")
    assert table.get("Jo xr", "Jo athletics") == ["4", "61"]


def test_a_new_skill_takes_a_month_and_starts_at_its_base(table):
    assert "0 XR, not 3" in table.refused("train Jo astrogation")
    table.do("award Jo 3", "train Jo astrogation", "time pass 29d")
    assert table.get("Jo astrogation") == "0"
    table.do("time pass 1d")
    assert table.get("Jo astrogation") == "22"


def test_a_discipline_comes_with_one_talent_and_another_takes_two_weeks(table):
    table.do("award Jo 9", "train Jo mind --talent telepathy", "time pass 30d")
    table.do("train Jo illusion", "time pass 2w")
    assert table.get("Jo mind", "Jo talents", "Jo xr") == ["30", "telepathy, illusion", "0"]


def test_the_guild_discounts_paid_training(table):
    table.do("set Jo rank hunter", "train Jo athletics --time 1w --points 3 --cost 400")
    table.do("time pass 1w")
    assert table.get("Jo credits", "Jo athletics") == ["200", "63"]


def test_promotion_takes_skills_and_years(table):
    table.do("promote Jo")
    assert "3 skills at 50" in table.refused("promote Jo")
    table.do("set Jo track 70", "promote Jo")
    assert "3 years" in table.refused("promote Jo")
    assert "4 skills at 70" in table.do("set Jo years 3") + table.refused("promote Jo")


def test_a_passion_shifts_either_way_and_costs_a_roll_in_downtime(table):
    table.do("passion Jo Pride 50", "passion Jo Pride --shift moderate --down --dice 3")
    assert table.get("Jo pride") == "42"
    table.do("downtime start")
    assert "0 XR" in table.refused("passion Jo Greed")
