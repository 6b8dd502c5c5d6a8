"""A campaign in git or a sync tool, and other things that happen to its folder."""

import shutil
import subprocess

import pytest

from tests.table import Table
from tracker.core.errors import Refusal
from tracker.store import backups, journal

LONG = " ".join(["A long text."] * 50)


def git(table, *words, check=True):
    who = ["-c", "user.name=gm", "-c", "user.email=gm@example.org", "-c", "init.defaultBranch=main"]
    command = ["git", *who, *map(str, words)]
    folder = table.saves / "trial"
    return subprocess.run(command, cwd=folder, check=check, capture_output=True, text=True).stdout


def commit(table):
    git(table, "add", "-A")
    git(table, "commit", "-m", "Play")


@pytest.fixture
def there(table, tmp_path):
    """A clone, as it stands before either side has played."""
    table.do("clock add Doom 6", "npc add Quill notes=Sly", "note Both have this.")
    git(table, "init")
    commit(table)
    git(table, "clone", ".", tmp_path / "there" / "trial")
    return Table(tmp_path / "there")


def play_apart(table, there):
    table.do("note Written here.", "set Quill mood grim")
    there.do("note Written there.", "note A secret. --hidden", "tick Doom 2", "jot Quill Limps.")
    there.do(f"page add Lore '{LONG}'", "entry correct 3 Both have that.")


def merge(table, there):
    for each in (table, there):
        commit(each)
    git(table, "pull", "--no-rebase", there.saves / "trial", check=False)


def committed_with_markers(table, there):
    merge(table, there)
    commit(table)


def sync(table, there):
    ours, theirs = (each.saves / "trial" for each in (table, there))
    shutil.copy(theirs / "campaign.json", ours / "campaign.sync-conflict-20310514-ABC.json")
    for folder in ("texts", "journal"):
        if (theirs / folder).exists():
            shutil.copytree(theirs / folder, ours / folder, dirs_exist_ok=True)


def test_git_is_given_nothing_that_is_local(table, there):
    table.press("5")
    there.do("note There.")
    commit(there)
    assert git(table, "status", "--short") == ""
    assert git(there, "ls-files").split() == [".gitignore", "campaign.json"]


@pytest.mark.parametrize("meet", [merge, committed_with_markers, sync])
@pytest.mark.parametrize("side", ["ours", "theirs", ""])
def test_either_side_is_kept_with_the_others_prose(table, there, meet, side):
    play_apart(table, there)
    meet(table, there)
    said = table.runner.run(["restore", *side.split()]).text
    log = table.do("log -n 30")
    assert ("Written here." in log, "Written there." in log, "have that" in log) == (True,) * 3
    assert "A secret" not in table.do("log --players -n 30")
    assert table.get("Quill notes") == "Sly\n\nLimps."
    assert LONG in table.do("export json")
    assert table.get("Doom filled") == ("2" if side == "theirs" else "0")
    assert ("mood" if side == "theirs" else "Doom 0 → 2") in said
    assert (
        table.do("check") == f"Trial is sound, with {table.get('journal entries')} journal entries."
    )


def test_the_side_that_was_not_kept_can_still_be_turned_to(table, there):
    play_apart(table, there)
    merge(table, there)
    table.runner.run(["restore", "ours"])
    table.runner.run(["restore", "other-side"])
    assert table.get("Doom filled", "Lore notes") == ["2", LONG]


@pytest.mark.parametrize("meet", [merge, sync])
def test_sides_that_each_sealed_a_volume_share_no_file(table, there, meet, monkeypatch):
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 1500)
    for each, word in ((table, "Here"), (there, "There")):
        each.do(*(f"note {word} {n}." for n in range(12)), f"jot Quill '{word} {LONG}'")
    meet(table, there)
    table.runner.run(["restore"])
    assert [table.do(f"search {w}").count(f"{w} ") >= 12 for w in ("Here", "There")] == [True] * 2
    assert "is sound" in table.do("check")


def test_markers_are_named_by_check_and_settled_in_the_app(table, there):
    play_apart(table, there)
    merge(table, there)
    assert "conflict markers" in table.refused("check")
    assert "conflict markers" in " ".join(table.press("").split())
    table.press("~theirs enter", "escape")
    assert table.get("Doom filled") == "2"


def test_a_conflict_copy_is_named_and_does_not_stop_play(table, there):
    play_apart(table, there)
    sync(table, there)
    table.do("tick Doom")
    said = table.do("check")
    assert "campaign.sync-conflict-20310514-ABC.json" in said
    assert "safe to delete" not in said
    assert "conflict copy" in table.press("0")
    assert "conflict" not in table.press("0", players=True)


def test_a_folder_that_is_renamed_under_the_app_has_moved_and_is_not_made_again(table):
    table.do("clock add Doom 6")
    old = table.saves / "trial"
    seen = table.press("5", lambda app: (old.rename(table.saves / "new"), app.look()), "+")
    assert "has moved" in seen
    assert not old.exists()


def test_a_private_head_stays_private_and_so_does_all_that_comes_of_it(table, tmp_path):
    table.runner.save.head.chmod(0o600)
    (page := tmp_path / "page.html").touch(0o600)
    table.do("session start", f"page add Lore '{LONG}'", f"export html -o {page}")
    files = [page, *table.runner.save.folder.rglob("*.json")]
    assert {file.stat().st_mode & 0o777 for file in files} == {0o600}


def test_a_head_with_a_byte_order_mark_opens(table):
    head = table.runner.save.head
    head.write_text(head.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert "is sound" in table.do("note Still here.", "check")


def test_old_backups_thin_out_and_every_volume_can_still_be_made_again(table, monkeypatch):
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 1000)
    monkeypatch.setattr(backups, "NEWEST_KEPT", 3)
    for number in range(40):
        table.runner.run(["session", "start"], ["note", f"Evening {number}."], ["session", "end"])
    save = table.runner.save
    assert len(list(save.backups.glob("*-session.json"))) <= 3 + 7
    assert len(list(save.backups.glob("*-seal.json"))) == 3
    shutil.rmtree(save.folder / "journal")
    with pytest.raises(Refusal):
        table.runner.run(["check"])
    assert "Lost" not in table.runner.run(["restore"]).text
    assert table.do("search Evening").count("Evening") == 40


def test_two_who_correct_one_entry_both_keep_their_words(table):
    table.do("note The well is dry.")

    def theirs(app):
        Table(table.saves).do("entry correct 1 The well is poisoned.")

    seen = table.press("7 e ~_Or_not.", theirs, "escape")
    assert "meanwhile" in seen
    assert ("Or not." in table.do("log"), "poisoned" in table.do("log")) == (True, True)
