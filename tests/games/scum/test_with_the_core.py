"""Features that every campaign has, as this game meets them."""

import json

import pytest

from tracker.language.shell import reply_text


def test_now_shows_what_is_in_play_under_the_crew(table):
    table.do("crew add Vex", "ship add Magpie --game scum", "job add Idle", "job start Salvage")
    now = table.press("0").split("Journal ─")[0]
    assert [word in now for word in ("Salvage", "Magpie", "Idle")] == [True, True, False]


def test_a_recap_leaves_out_fields_that_only_came_into_sight(table):
    table.do("new Crew --game scum", "crew add Vex", "session start", "harm Vex 1 bruised")
    assert "Vex: harm 1 bruised\n" in table.do("recap") + "\n"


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
    assert "tracker trauma Vex TRAUMA" in reply_text(crew.reply)


def test_a_choice_typed_as_part_of_a_name_is_remarked_on(crew):
    assert "playbook=pilot" in crew.do("crew add Wen pilot")
    assert "playbook=" not in crew.do("crew add Old Pilot")


def test_a_standing_is_typed_and_told_as_its_word(crew):
    told = crew.do("faction add Guild standing=friendly", "Guild standing war")
    assert told == "Guild standing +2 friendly → -3 at war"
    assert crew.get("Guild standing") == "-3"


def test_the_unit_after_an_amount_is_no_part_of_the_reason(crew):
    assert "2 cred: for the ice (" in crew.do("pay outside Vex 2 cred for the ice")
    assert "2 cred: credit check (" in crew.do("pay outside Vex 2 credit check")


def test_a_part_of_the_world_can_be_shown_alone(crew):
    crew.do("faction add Guild", "place add Rin")
    assert crew.do("show factions").split() == ["Factions", "Guild", "neutral", "tier", "1"]
    assert [each["name"] for each in json.loads(crew.do("show places --json"))["things"]] == ["Rin"]
    assert "The screens are now, crew" in crew.refused("show zzz")


def test_a_misspelled_skill_does_not_become_an_ability(crew):
    crew.do("award Vex 8")
    assert "the skill helm?" in crew.refused("advance Vex hlem")
    assert "gains an ability: Keen Eye" in crew.do("ability Vex Keen Eye")


def test_a_quoted_value_in_a_pair_may_have_an_equals_sign(crew):
    crew.do('set Vex notes="door DC=15" cred=1 look="hat size=7"')
    assert crew.get("Vex notes", "Vex cred", "Vex look") == ["door DC=15", "1", "hat size=7"]


def test_a_games_sheet_takes_a_track_of_ones_own(table):
    table.do("npc add Guard --game scum hp=3/3")
    assert table.get("Guard hp") == "3"
