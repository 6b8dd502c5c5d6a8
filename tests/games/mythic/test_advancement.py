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


def test_a_passion_shifts_either_way_and_costs_a_roll_in_downtime(table):
    table.do("passion Jo Pride 50", "passion Jo Pride --shift moderate --down --dice 3")
    assert table.get("Jo pride") == "42"
    table.do("downtime start")
    assert "0 XR" in table.refused("passion Jo Greed")


@pytest.mark.parametrize(
    ("skill", "credits"), [("combat-style", "200"), ("pilot-flyer", "200"), ("athletics", "100")]
)
def test_the_guild_discounts_training_in_its_own_skills(table, skill, credits):
    table.do("set Jo rank hunter", "set Jo pilot-flyer 60 --new")
    table.do(f"train Jo {skill} --time 1w --points 3 --cost 400", "time pass 1w")
    assert table.get("Jo credits", f"Jo {skill}") == [credits, "63"]


def test_a_hunter_needs_track_streetwise_and_a_combat_style(table):
    table.do("crew add Bo rank=candidate dance=55 sing=55 perception=55 track=50 streetwise=49")
    assert "streetwise and combat-style at 50" in table.refused("promote Bo")
    table.do("set Bo streetwise 50", "set Bo combat-style-net 50 --new", "promote Bo")
    assert table.get("Bo rank") == "hunter"


def test_a_higher_rank_takes_years_and_guild_skills_which_the_gm_may_add_to(table):
    table.do("crew add Bo rank=hunter track=70 survival-sea=70 influence=70 stealth=70")
    assert "3 years" in table.refused("promote Bo")
    assert "at 70, not 3" in table.do("set Bo years 3") + table.refused("promote Bo")
    table.do("set settings guild-skills track, survival, influence, stealth", "promote Bo")
    assert table.get("Bo rank", "Bo years-in-rank") == ["master-hunter", "0"]


def test_a_new_disciplines_talent_is_not_chosen_for_the_pupil(table):
    table.do("award Jo 6", "train Jo mind", "time pass 30d")
    assert table.get("Jo mind", "Jo talents") == ["30", ""]
