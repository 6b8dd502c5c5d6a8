import json

import pytest
from tinydb import TinyDB

from tests.table import Table
from tracker.store import formats, journal


@pytest.fixture
def played(table, monkeypatch):
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 1500)
    table.do("crew add Ünal xp=0", "clock add Doom 4", "session start", *["unal xp +1"] * 12)
    table.folder = table.runner.save.folder
    table.head = table.runner.save.head
    return table


def edit(path, change):
    data = json.loads(path.read_text())
    change(data)
    path.write_text(json.dumps(data))


def thing(data, name):
    return next(each for each in data["things"].values() if each["name"] == name)


def test_every_json_file_opens_with_stock_tinydb(played):
    files = list(played.folder.rglob("*.json"))
    assert {path.parent.name for path in files} == {"trial", "journal", "backups"}
    for path in files:
        with TinyDB(path, encoding="utf-8", access_mode="r") as database:
            assert "journal" in database.tables()
    assert '\n      "name": "Ünal"' in played.head.read_text("utf-8")


def test_the_head_stays_small_however_long_the_journal(played):
    played.do(*["note " + "word " * 50] * 40)
    assert len(played.saved.journal.recent) < 6


@pytest.mark.parametrize("content", ["", '{"campaign": {"1"', "[]", "{}", "\0\0\0"])
def test_a_ruined_head_is_named_left_alone_and_restored_whole(played, content):
    played.head.write_text(content)
    assert "restore" in played.refused("note hello")
    assert "damaged" in played.refused("check")
    assert "No journal entry is lost" in played.runner.run(["restore"]).text
    assert played.get("unal xp") == "12"
    assert [p.read_text() for p in played.folder.glob("backups/replaced/*")] == [content]


def test_a_missing_head_is_restored(played):
    played.head.unlink()
    played.runner.run(["restore"])
    assert played.get("unal xp") == "12"


def test_a_bad_edit_to_one_thing_leaves_the_rest_usable_and_can_be_restored(played):
    edit(played.head, lambda data: thing(data, "Doom").update(size="six"))
    assert "size of Doom" in played.refused("check")
    played.runner.run(["set", "unal", "xp", "+1"])
    assert "up to entry 15.\nWhatever came after" in played.runner.run(["restore"]).text
    assert played.get("Doom size", "unal xp") == ["4", "12"]


def test_a_sound_edit_by_hand_stands(played):
    edit(played.head, lambda data: thing(data, "Doom").update(size=6))
    assert played.do("tick Doom") == "Doom 0 → 1 of 6"


def test_a_newer_save_is_left_untouched(played):
    edit(played.head, lambda data: data["campaign"]["1"].update(format=formats.FORMAT + 1))
    assert "newer" in played.refused("note hello")
    assert "newer" in played.refused("check")


def test_a_missing_volume_is_named_and_made_again(played):
    volume = sorted(played.folder.glob("journal/*"))[0]
    volume.unlink()
    assert volume.name in played.refused("check")
    assert played.get("unal xp") == "12"
    assert "Recovered entries 1 to" in played.do("restore")
    assert "Undid entry 1:" in played.do("undo 99")


def test_a_volume_lost_with_its_backups_is_reported_lost(played):
    for path in [sorted(played.folder.glob("journal/*"))[0], *played.folder.glob("backups/*seal*")]:
        path.unlink()
    assert "Lost entries 1 to" in played.do("restore")
    assert "is sound" in played.do("check")


def test_check_reports_a_file_that_the_head_does_not_list(played):
    (played.folder / "journal" / "stray.json").write_text("{}")
    assert "stray.json" in played.do("check")


def test_going_back_to_a_session_backup_can_itself_be_taken_back(played):
    assert "is sound" in played.refused("restore")
    assert "leaves out the 12 entries" in played.do("restore session")
    assert played.get("unal xp") == "0"
    played.do("restore before-restore")
    assert played.get("unal xp") == "12"


def test_older_things_and_entries_are_upgraded_as_they_are_read(played, monkeypatch):
    def rename(record):
        return record | {"name": "Fate"} if record["name"] == "Doom" else record

    monkeypatch.setattr(formats, "FORMAT", formats.FORMAT + 1)
    monkeypatch.setitem(formats.THING_UPGRADES, formats.FORMAT - 1, rename)
    monkeypatch.setitem(formats.ENTRY_UPGRADES, formats.FORMAT - 1, lambda e: e | {"author": "old"})
    played = Table(played.saves)
    played.do("tick Fate")
    assert "Undid old's entry 1" in played.do("undo 99")
