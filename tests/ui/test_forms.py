"""Forms, guides and menus speak as the table does, and not as the shell does."""

import pytest

from tracker.core.campaign import Campaign
from tracker.core.registry import TITLES
from tracker.language import index
from tracker.language.forms import CommandForm

CORE_CHANGES = [each.name for _, each in index.every_command([]) if each.mode == "change"]


@pytest.mark.parametrize("name", CORE_CHANGES)
def test_a_form_shows_no_backtick_and_nothing_of_standard_input(name):
    form = CommandForm(Campaign.begin(), [name])
    said = " ".join([form.about, *(field.about for field in form.fields)])
    assert "`" not in said
    assert "standard input" not in said


def test_a_form_is_headed_by_its_title_and_not_by_its_command():
    assert CommandForm(Campaign.begin(), ["favour call"]).heading == "Call in a favour"


def test_a_refusal_that_names_a_flag_opens_its_field(table):
    table.do("scene add Customs")
    table.press("W ctrl+l ~Custons enter", "y enter")
    assert table.get("scene name") == "Custons"


def test_cargo_is_asked_its_count_and_its_size(table):
    table.do("carrier add Dune camel")
    table.press("3 i ~salt enter ~3 enter ~5st enter")
    assert table.get("salt count", "salt size") == ["3", "5st"]


def test_a_free_form_caravan_shows_the_key_that_passes_time(table):
    table.do("carrier add Dune camel")
    assert "t pass time" in table.press("3")


def test_a_new_campaign_is_offered_the_game_files_at_hand(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "salt.toml").write_text('key = "salt"')
    table.press("C ~new enter ~Flats enter down enter")
    assert table.do("use Flats", "get settings game") == "salt"


def test_a_guide_reviews_every_answer(table):
    table.do("set settings game starforged")
    assert "Edge 3, Heart 1" in table.press("1 a ~Kira enter enter + + enter")


def test_a_guide_does_not_drop_a_choice_that_fits_nothing(table):
    table.do("set settings game scum")
    assert "Nothing here is called 'zzz'" in table.press("1 a ~Wen enter enter ~zzz enter")


def test_a_fight_turns_to_the_scene(table):
    table.do("set settings game d20", "crew add Bryn")
    assert "Order · round 1" in table.press("0 b enter")


def test_a_table_of_places_is_kept_as_a_place(table):
    table.do('table add "Settlement name" Perchance', "table roll settlement")
    table.press("Y enter")
    assert "Perchance" in table.do("show places")


def test_a_roll_for_nobody_yet_asks_who_and_then_opens_their_dialog(table):
    table.do("set settings game starforged", "crew add Kira")
    assert "Kira rolls Edge" in table.press("5 r ~Kira enter")


def test_how_many_is_in_sight_and_one_tab_from_the_name(table):
    assert "How many" in table.press("9 a ~npc enter")
    table.press("9 a ~npc enter ~Guard tab ~2 ctrl+s")
    assert table.get('"Guard 2" name') == "Guard 2"


def test_a_groups_name_brings_all_of_it_into_a_fight(table):
    table.do("set settings game d20", "crew add Bryn", "npc add Rat --count 2", "fight start rat")
    assert table.get("scene enemies") == "Rat 1, Rat 2"


def test_a_finished_job_is_no_longer_shown_as_due(table):
    table.do("job add Freight due=4d", "job start Freight", "job end")
    assert "4d" not in table.do("show Freight")


def test_cargo_is_previewed_on_every_carrier_that_would_take_some(table):
    table.do("carrier add Dune camel", "carrier add Bess mule")
    seen = table.press("3 i ~supplies enter ~3")
    assert ("Dune gains supplies ×2" in seen, "Bess gains supplies" in seen) == (True, True)


def test_weeks_on_the_road_are_told_in_full_beside_the_caravan(table):
    table.do("crew add Ona", "carrier add Dune camel", "time pass 4w")
    assert table.press("3").count("has no supplies") == 4


def test_money_from_outside_is_in_the_menu_of_whoever_gets_it(table):
    table.do("carrier add Dune camel")
    table.press("3 home ? ~sale enter ~90 ctrl+s")
    assert table.get("caravan money") == "90"
    assert "Someone outside pays" in table.do("log -n 1")


def test_a_fight_with_no_grid_names_the_key_that_adds_one(table):
    table.do("set settings game d20", "crew add Bryn", "fight start")
    assert "M adds a grid" in table.press("8")
    table.do("grid add 4x4")
    assert "M adds a grid" not in table.press("8")


def test_a_review_that_does_not_fit_says_so(table, tmp_path):
    fields = "".join(f'knack{n} = {{ type = "text" }}\n' for n in range(15))
    asks = ", ".join(f'"knack{n}"' for n in range(15))
    game = f'key = "long"\n[character]\nasks = [{asks}]\n[character.fields]\n{fields}'
    (tmp_path / "long.toml").write_text(game)
    table.do(f'game add "{tmp_path / "long.toml"}"', "set settings game long")
    seen = table.press("1 a " + "~Wen enter " * 17, size=(80, 20))
    assert ("… and more" in seen, "New character: Wen" in seen) == (True, True)


@pytest.mark.skipif("mythic" not in TITLES, reason="it is a fight of Mythic's")
def test_the_foot_of_a_fight_names_the_key_that_attacks(table):
    table.runner.run(["demo", "mythic"])
    assert "w attack" in table.press("8").splitlines()[-1]
