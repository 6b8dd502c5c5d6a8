import pytest

from tests.games.scum.replies import offers


def test_setting_stress_past_the_last_box_brings_a_trauma_to_name(crew):
    crew.do("set Vex stress 8", "Vex stress +2")
    assert crew.get("Vex stress", "Vex trauma") == ["0", "1"]
    assert "trauma to name" in crew.do("show now")
    crew.do("trauma Vex haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["1", "haunted"]


def test_a_trauma_meets_the_vice_for_one_downtime(crew):
    crew.do("set Vex stress +9", "downtime start", "downtime end")
    assert crew.get("Vex stress") == "0"
    crew.do("downtime start", "downtime end")
    assert crew.get("Vex stress") == "1"


def test_upgrades_lengthen_the_stress_and_trauma_tracks(crew):
    crew.do("set Wren modules +thrillseekers,driven", "set Vex stress +9", "set Vex trauma 4")
    assert crew.get("Vex stress", "Vex status") == ["9", "active"]


@pytest.mark.parametrize(
    ("stash", "life"), [(10, "poor"), (11, "meager"), (39, "modest"), (40, "fine")]
)
def test_the_stash_decides_the_life_in_retirement(crew, stash, life):
    assert life in crew.do(f"set Vex stash {stash}", "crew fate Vex retired")


def test_a_trauma_is_set_by_name_and_the_count_keeps_step(crew):
    crew.do("set Vex stress +9", "set Vex trauma haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["1", "haunted"]
    crew.do("set Vex trauma cold", "set Vex traumas +soft")
    assert crew.get("Vex trauma") == "3"
    assert "haunted already" in crew.refused("set Vex trauma haunted")
    crew.do("set Vex trauma -- -haunted")
    assert crew.get("Vex trauma", "Vex traumas") == ["2", "cold, soft"]


@pytest.mark.parametrize(("stash", "life"), [(0, "poor"), (20, "meager"), (21, "modest")])
def test_the_edges_of_each_life_in_retirement(crew, stash, life):
    crew.do(f"set Vex stash {stash}", "set Vex trauma 4")
    assert crew.get("Vex fate") == f"retired to a {life} life"


def test_one_stress_on_the_last_box_brings_a_trauma_and_asks_for_its_name(crew):
    crew.do("set Vex stress 8")
    assert crew.get("Vex trauma") == "0"
    crew.do("set Vex stress +1")
    assert (offers(crew), crew.get("Vex trauma")) == (["trauma Vex"], "1")


def test_a_track_that_shrank_to_its_stress_brings_no_trauma_by_itself(crew):
    crew.do(
        "set Wren modules +thrillseekers",
        "set Vex stress 9",
        "set Wren modules --remove thrill",
        "flashback Vex 0",
    )
    assert crew.get("Vex stress", "Vex trauma") == ["9", "0"]


@pytest.mark.parametrize(
    "lines", [["trauma Vex cold"], ["set Vex trauma 4"], ["set Vex trauma 2", "set Vex trauma 1"]]
)
def test_no_name_is_asked_for_a_trauma_that_is_named_last_or_removed(crew, lines):
    crew.do(*lines)
    assert not offers(crew)


def test_removing_a_named_trauma_keeps_those_with_no_name(crew):
    crew.do("set Vex traumas cold,soft", "set Vex stress +9", "set Vex traumas --remove cold")
    assert crew.get("Vex trauma", "Vex traumas") == ["2", "soft"]
    crew.do("set Vex trauma 0")
    assert crew.get("Vex traumas") == ""


def test_naming_a_trauma_does_not_tell_the_count_again(crew):
    crew.do("set Vex stress +9", "set Vex traumas cold")
    assert len(crew.reply.told) == 1
