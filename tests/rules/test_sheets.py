import pytest


@pytest.fixture
def crew(table):
    table.do("crew add Vex stress=2/9 helm=2 money=10 player=Sam", "crew add Oru stress=0/9")
    return table


def test_signs_are_relative_unless_given_with_to(crew):
    crew.do("vex stress +2", "set vex helm -1")
    assert crew.get("Vex stress", "Vex helm") == ["4", "1"]
    crew.do("set vex helm --to -1")
    assert crew.get("Vex helm") == "-1"


def test_passing_a_maximum_is_a_ruling(crew):
    assert "cannot go above 9" in crew.refused("vex stress +8")
    assert "Ruling" in crew.do("vex stress +8 --force")


def test_a_track_can_be_given_a_new_maximum(crew):
    crew.do("set vex stress 10/12")
    assert crew.get("Vex stress", "Vex stress.max") == ["10", "12"]


def test_a_new_field_is_made_unless_it_looks_like_a_slip(crew):
    crew.do("set vex grit 1/4")
    assert "Did you mean stress" in crew.refused("set vex strses 3")
    assert "--new" in crew.refused("set vex luck +1")
    crew.do("unset vex grit")
    assert "no field" in crew.refused("get vex grit")


def test_crew_stands_for_each_active_member(crew):
    crew.do("crew add Fenn stress=0/9 status=retired", "set crew stress +1")
    assert crew.get("Vex stress", "Oru stress", "Fenn stress") == ["3", "1", "0"]


def test_lists_are_added_to_and_taken_from(crew):
    crew.do(
        "vex conditions shaken, cold", "vex conditions +wet", "set vex conditions --remove cold"
    )
    assert crew.get("Vex conditions") == "shaken, wet"


def test_harm_finds_a_track_or_becomes_a_condition(crew):
    crew.do("set vex hp 8/8", "harm Vex 3 cut arm", "harm Oru 2 burned")
    assert crew.get("Vex hp", "Vex conditions", "Oru conditions") == ["5", "cut arm", "burned (2)"]
    crew.do("treat Oru")
    assert crew.get("Oru conditions") == ""


def test_copies_are_tracked_alone(table):
    table.do("npc add Thug hp=4/4", "item add club --to Thug", "npc add Goon --like Thug --count 2")
    table.do('harm "Goon 1" 3')
    assert table.get('"Goon 1" hp', '"Goon 2" hp', "Thug hp", '"Goon 2" load') == list("1441")


def test_a_ships_systems_take_damage(table):
    table.do("ship add Wren engines=2 debt=5", "ship damage Wren eng 2", "ship repair Wren eng")
    assert table.get("Wren engines", "Wren engines.damage", "Wren debt") == ["2", "1", "5"]


def test_money_moves_between_purses_with_its_reason(crew):
    assert "Vex pays Oru 4: Dex's cut" in crew.do("pay Vex Oru 4 Dex's cut")
    assert "Vex has 6, not 7" in crew.refused("pay Vex Oru 7")
    crew.do("pay Harbourmaster crew 5,000")
    assert crew.get("Vex money", "Oru money", "crew money") == ["6", "4", "5000"]


def test_a_split_loses_no_coin(crew):
    crew.do("pay outside crew 7 --split", "pay crew outside 1 --each")
    assert crew.get("Vex money", "Oru money") == ["13", "2"]


def test_a_job_pays_out_once(crew):
    crew.do("job add Heist patron=Dex reward=100 due=3d")
    assert "Heist falls due" in crew.do("time pass 1w")
    crew.do("job start heist", "job end --split")
    assert crew.get("Vex money", "Oru money") == ["60", "50"]
    assert "over already" in crew.refused("job end Heist")


def test_starting_a_prepared_scene_reveals_it_and_its_enemies(table):
    table.do("npc add Thug --hidden", "scene add Ambush enemies=Thug")
    assert table.get("Ambush hidden") == "yes"
    assert "Did you mean Ambush" in table.refused("scene start Ambsuh")
    table.do("scene start amb")
    assert table.get("Ambush hidden", "Thug hidden", "scene name") == ["no", "no", "Ambush"]


def test_each_acts_once_a_round(crew):
    crew.do("scene start Brawl", "scene act Vex")
    assert "has acted" in crew.refused("scene act Vex")
    crew.do("scene round", "scene act Vex")
    assert crew.get("scene round") == "2"


@pytest.mark.parametrize("pattern", ["banana", "2d6+", "d6 N", '""'])
def test_the_skill_roll_must_be_a_roll(table, pattern):
    assert table.refused(f"set settings skill-roll {pattern}")
    assert table.get("settings skill-roll") == "2d6+N"


@pytest.mark.parametrize("pattern", ["Nd6", "d20+n", "1dN", "Nd6kh3", "3d6"])
def test_any_roll_with_or_without_a_rating_can_be_the_skill_roll(table, pattern):
    table.do(f"set settings skill-roll {pattern}", "crew add Wen helm=4", "roll Wen helm")
    assert int(table.get("roll total")) > 0
