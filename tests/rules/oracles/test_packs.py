import pytest
from tinydb import TinyDB

SKY = "1-3,rain\n4-6,sun\n"


def datasworn(version):
    old = version == "0.0.10"
    prefix = "coast/oracles/" if old else "oracle_rollable:coast/"

    def oracle(name, key, *rows):
        ends = [{"min": n, "max": n} for n in range(1, len(rows) + 1)]
        rows = [row | (e if old else {"roll": e}) for row, e in zip(rows, ends, strict=True)]
        unrolled = {"text": "never"} | ({"min": None, "max": None} if old else {"roll": None})
        return {
            "_id": prefix + key,
            "name": name,
            "dice": f"1d{len(rows)}",
            "rows": [*rows, unrolled],
        }

    linked = {
        "text": f"A [Find]({'id:' * old}{prefix}cave/find), see [Rest](move:coast/rest)",
        "oracle_rolls": [{"oracle": f"{prefix}cave/find"}],
    }
    twice = {"text": "Roll twice", "oracle_rolls": [{"oracle": None, "number_of_rolls": 2}]}
    beach = oracle("Find", "beach/find", {"text": "Shell", "text2": "whole"}, linked, twice)
    cave = {"name": "Cave", "contents": {"find": oracle("Find", "cave/find", {"text": "bone"})}}
    shore = {"name": "Beach", "contents": {"find": beach}, "collections": {"cave": cave}}
    source = {"datasworn_version": version, "title": "Coast", "date": "2031-03-09"}
    return source | {"oracles": {"beach": shore}, "moves": {"rest": {}}}


def files(table):
    return sorted(table.runner.save.folder.glob("tables/*"))


@pytest.mark.parametrize("version", ["0.0.10", "0.1.0"])
def test_datasworn_keeps_its_folders_and_rolls_again_where_it_says(table, bring, version):
    said = bring("coast.json", datasworn(version))
    assert "left out 1 row that no roll gives" in said
    assert "coast/Beach/Find or coast/Beach/Cave/Find" in table.refused("table roll find")
    table.do("table roll beach/find --dice 3,1,2,1")
    assert table.get("roll result") == "Roll twice: Shell: whole, A bone, see Rest"


def test_dice_roller_tables_call_each_other_by_their_anchors(table, bring):
    text = "|d1|Herd|\n|-|-|\n|1|`dice: 1d4` `dice: [[Notes#^beasts]]`|\n\n"
    bring("notes.md", text + "|Animal|\n|-|\n|goats|\n^beasts")
    assert table.do("table roll herd --dice 1,3") == "Herd: 3 goats"


def test_an_import_is_one_entry_that_warns_of_all_that_is_amiss(table, bring):
    said = bring("sky.csv", "d8,Result\n1-3,rain\n3-4,[[Wind]]\n5,\n7-8,sun\n9,hail\n")
    assert len(table.reply.entries) == 1
    assert said.split("\n") == [
        "Imported 1 table into sky: sky (d8, 4 rows)",
        "Left out line 4, with no text.",
        "sky has a gap at 5-6, which is rolled again.",
        "sky has an overlap at 3, where the first row counts.",
        "sky has 9 beyond the reach of d8.",
        "sky calls Wind, which no table here is called.",
    ]


def test_an_import_is_one_file_that_stock_tinydb_opens_and_adds_little_to_the_head(table, bring):
    before = table.runner.save.head.stat().st_size
    bring("big.csv", "".join(f"{n},row {n}\n" for n in range(1, 12_001)))
    assert table.runner.save.head.stat().st_size - before < 2000
    (file,) = files(table)
    with TinyDB(file, access_mode="r") as database:
        assert len(database.table("tables").all()[0]["rows"]) == 12_000
    assert table.do("table roll big --dice 11999") == "big (11999): row 11999"


def test_undo_drops_an_import_and_redo_brings_it_back(table, bring):
    bring("sky.csv", SKY)
    table.do("undo")
    assert "no table called" in table.refused("table roll sky")
    assert f"tables/{files(table)[0].name}" in table.do("check")
    table.do("redo")
    assert table.do("table roll sky --dice 4") == "sky (4): sun"
    assert "tables/" not in table.do("check")


def test_importing_a_file_again_replaces_its_tables_in_a_new_file(table, bring):
    bring("sky.csv", SKY)
    assert "in place of" in bring("sky.csv", "1-6,snow\n")
    assert (table.do("table roll sky --dice 4"), len(files(table))) == ("sky: snow", 2)
    table.do("undo 2")
    assert table.do("table roll sky --dice 4") == "sky (4): sun"


def test_another_file_of_the_same_name_replaces_nothing(table, bring):
    bring("sky.csv", SKY)
    assert "into sky 2" in bring("sky.csv", "Stars\n" + SKY)


def test_an_import_takes_over_a_shipped_name_and_says_so(table, bring):
    assert "Other tables are called theme too" in bring("theme.csv", SKY)
    assert table.do("table roll theme --dice 1") == "theme (1): rain"
    assert table.do("table roll prompts/theme --dice 1") == "Theme (1): alliance"


def test_a_refused_import_leaves_no_file(table, bring):
    assert "Line 2" in bring("sky.csv", '1,a\n2,"b\n3,c\n', refused=True)
    assert files(table) == []


def test_a_missing_file_is_reported_and_restore_lets_play_go_on(table, bring):
    bring("sky.csv", SKY)
    files(table)[0].unlink()
    assert "the tables imported as sky" in table.refused("check")
    assert "Lost the tables imported as sky" in table.do("restore")
    assert "is sound" in table.do("check")
    bring("sky.csv", SKY)
    assert table.do("table roll sky --dice 4") == "sky (4): sun"


def test_imported_tables_are_rolled_from_the_world_screen(table, bring):
    bring("sky.csv", SKY)
    table.press("9 tab end r")
    assert table.get("roll result") in ("rain", "sun")


def test_an_import_changes_neither_the_oracle_nor_what_shipped_tables_call(table, bring):
    bring("Twist.csv", "1,imported\n")
    bring("Given name.csv", "1,imported\n")
    assert "imported" not in table.do("oracle Quiet? --dice 33", "table roll people/NPC")
    assert "imported" not in table.do("oracle Quiet? --dice 33")
    table.do("table copy Twist/Twist")
    assert "A twist: imported" in table.do("oracle Quiet? --dice 33")
