"""A line typed as a newcomer would guess it either works or is told the way."""

import pytest

from tracker.commands.shell import spoken


@pytest.fixture
def crew(table):
    table.do("new Crew --game scum", "crew add Vex playbook=pilot", "clock add Alarm 6")
    table.do("ship add Magpie type=stardancer")
    return table


@pytest.mark.parametrize(
    ("typed", "way"),
    [
        ("roll Vex helm desperate", "--position desperate?"),
        ("roll Vex helm --desperate", "--position desperate?"),
        ("roll Vex helm push", "--push?"),
        ("roll Vex helm +1", "--bonus +1?"),
        ("roll Vex helm --dice 3 4", "--dice 3,4?"),
        ("log 4", "-n 4?"),
        ("clock tick Alarm", "`tick` is a command by itself"),
        ("Vex roll helm", "comes first: roll Vex helm"),
        ("damage engines", "`ship damage`"),
        ("damage", "`ship damage`"),
        ("tik Alarm", "`tick`"),
        ("Vex harm 2 burned", "`harm`"),
        ("ship damage Magpei engines", "Magpie?"),
    ],
)
def test_a_wrong_guess_is_told_the_way(crew, typed, way):
    assert way in crew.refused(typed)


def test_the_only_ship_need_not_be_named(crew):
    assert "Magpie engines damage 0 → 1" in crew.do("ship damage engines")
    crew.do("ship add Wren")
    assert "SYSTEM" in crew.refused("ship damage engines")


def test_set_takes_pairs_as_add_does(crew):
    crew.do("Vex cred 1", 'set Vex stress=2 cred=+1 look="tall, thin"')
    assert crew.get("Vex stress", "Vex cred", "Vex look") == ["2", "2", "tall, thin"]


def test_an_offer_in_the_shell_names_what_is_left_to_type(crew):
    crew.do("Vex stress +9")
    assert "tracker trauma Vex TRAUMA" in spoken(crew.reply)
