import pytest

from tests.ui.pictures import matches
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.rules.oracles import tables
from tracker.rules.oracles.calls import calls_in
from tracker.rules.oracles.rows import ENDLESS, read_span, spelled


def rolled(table, line):
    table.do(f"table roll {line}")
    return table.get("roll result")


@pytest.mark.parametrize("shipped", tables.shipped(), ids=lambda each: each.name)
def test_a_shipped_table_is_whole_and_calls_only_what_exists(shipped):
    assert list(shipped.flaws()) == []
    assert set(calls_in(shipped)) <= {each.name for each in tables.shipped()}
    assert len({row.text for row in shipped.rows}) == len(shipped.rows)
    assert "[" not in tables.roll(Campaign.begin(), shipped.name).text


@pytest.mark.parametrize(
    ("typed", "span"),
    [
        ("7", (7, 7)),
        ("01 – 50", (1, 50)),
        ("96-00", (96, 100)),
        ("-3--1", (-3, -1)),
        ("21+", (21, ENDLESS)),
        ("2 or less", (-ENDLESS, 2)),
    ],
)
def test_a_range_reads_back_as_it_is_spelled(typed, span):
    assert read_span(typed) == span == read_span(spelled(*span))


def test_negative_and_positive_rows_have_different_names():
    assert names.fold(spelled(-1, -1)) != names.fold(spelled(1, 1))


def test_a_row_without_a_range_takes_the_next_number(table):
    table.do("table add Weather 1-3: rain; fog; sun: at last")
    assert [rolled(table, f"weather --dice {n}") for n in (3, 4, 5)] == [
        "rain",
        "fog",
        "sun: at last",
    ]


def test_a_row_rolls_the_dice_and_tables_that_it_calls_in_order(table):
    table.do("table add Beast wolves; boars", "table add Road nothing; [[2d6]] [[beast]]")
    assert rolled(table, "road --dice 2,3,4,2") == "7 boars"


def test_a_call_on_no_table_stays_as_text(table):
    table.do("table add Road [[Nowhere]] or [[Nowhere|elsewhere]]")
    assert rolled(table, "Road") == "[[Nowhere]] or elsewhere"


def test_a_table_that_calls_itself_does_not_repeat_a_row(table):
    table.do("table add Loot gold; gems; [[Loot]] and [[Loot]]")
    for _ in range(10):
        assert rolled(table, "loot --dice 3") in ("gold and gems", "gems and gold")


@pytest.mark.parametrize("row", ["[[Egg]]", "[[Action]]" * 200])
def test_tables_cannot_call_each_other_without_end(table, row):
    table.do("table add Egg [[Hen]]", f"table add Hen {row}")
    assert "goes on calling tables" in table.refused("table roll Egg")


def test_a_modifier_stops_at_the_ends_and_reaches_open_rows(table):
    table.do("table add Luck 1-10: bad; 11-20: fair; 21+: fine dice=d20")
    assert rolled(table, "luck --modifier -5 --dice 2") == "bad"
    assert rolled(table, "luck --modifier 4 --dice 19") == "fine"


def test_a_gap_is_rolled_again_unless_the_dice_were_real(table):
    assert "a gap at 2-5" in table.do("table add Odd 1: a; 6: b")
    assert {rolled(table, "odd") for _ in range(12)} == {"a", "b"}
    assert "no row for 3" in table.refused("table roll odd --dice 3")


def test_a_new_row_takes_its_numbers_from_the_old(table):
    table.do("table add Sky 1-6: rain", "table row Sky 3-4: fog", "table row Sky hail")
    assert table.get("Sky 1-2", "Sky 3-4", "Sky 5-6", "Sky 7") == ["rain", "fog", "rain", "hail"]


def test_rows_are_set_and_removed_as_fields_are(table):
    table.do("table add Sky rain; fog", "set Sky 1 sleet", "unset Sky 2")
    assert table.do("table show Sky") == "Sky (1 row)\n  1  sleet"


def test_changing_a_shipped_table_makes_a_copy_that_other_tables_call(table):
    table.do("table row Action 1-100: juggle")
    assert rolled(table, "spark").startswith("juggle + ")
    assert rolled(table, "prompts/action --dice 1") == "abandon"
    table.do("remove Action")
    assert rolled(table, "action --dice 1") == "abandon"


def test_a_table_may_share_a_name_with_a_thing_but_not_with_a_table_in_its_folder(table):
    table.do("npc add Storm", "table add Storm hail", "table add Storm surf folder=sea")
    assert "already" in table.refused("table add storm rain")
    assert rolled(table, "sea/storm") == "surf"


def test_an_unclear_name_is_refused_with_the_choices(table):
    assert "Trouble on a ship or " in table.refused("table roll trouble")
    assert "Did you mean Theme?" in table.refused("table roll thme")


def test_the_list_finds_tables_by_name_folder_or_row(table):
    assert "Theme" not in table.do("table list people")
    assert "Trouble on a ship" in table.do("table list stowaway")


def test_what_a_hidden_table_gives_is_kept_from_the_players(table):
    table.do("table add Traitor cook; pilot --hidden", "table add Rumour the [[Traitor]] lies")
    table.do("table roll Traitor", "table roll Rumour")
    assert table.do("log --players").count("\n") == 0


def test_a_table_is_made_changed_and_rolled_by_keys(table):
    table.press(
        "9 a ~table enter ~Sky enter ~rain;_fog enter", "tab e ~sleet enter", "a ~hail enter"
    )
    assert table.get("Sky 1", "Sky 2", "Sky 3") == ["sleet", "fog", "hail"]
    table.press("T ~sky enter")
    assert table.get("roll result") in ("sleet", "fog", "hail")


def test_a_table_on_the_world_screen(snap_compare, table):
    table.do("table add Weather 2-5: rain; 6-8: low cloud; 9-12: wind for [[1d4]] days dice=2d6")
    assert matches(snap_compare, table, "9 tab")
