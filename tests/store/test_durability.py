"""Nothing is lost. `make soak` runs the long forms of these."""

import errno
import os
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import pytest
from filelock import FileLock

from tests.processes import TRACKER
from tests.table import Table
from tracker.core.errors import Refusal
from tracker.store import journal, save
from tracker.store.reader import JournalReader

LONG = bool(os.environ.get("SOAK"))
KILLS = 1000 if LONG else 25
COMMANDS_EACH = 250 if LONG else 4
LONG_TEXT = " ".join(["The tide comes in."] * 60)


def written(table):
    return {entry.summary for entry in JournalReader(table.saved.journal).standing()}


def write_until_killed(table, turn, pipe):
    try:
        for number in count():
            table.runner.run(["note", f"{turn}.{number}"], ["set", "Vex", "xp", "+1"])
            os.write(pipe, f"{turn}.{number}\n".encode())
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_every_confirmed_command_outlives_a_kill(table, monkeypatch):
    monkeypatch.setattr(journal, "SEAL_AT_BYTES", 3000)
    table.do("crew add Vex xp=0", "note Ready.", "vex xp 0")
    chance, confirmed = Random(8), set()
    for turn in range(KILLS):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            write_until_killed(table, turn, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            confirmed.add(pipe.readline().strip())
            time.sleep(chance.uniform(0, 0.03))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            confirmed |= set(pipe.read().split())
        # Each step is two entries and one xp, so half of one would show here.
        assert int(table.get("journal entries")) == 3 + 2 * int(table.get("Vex xp"))
    assert confirmed <= written(table)
    assert "is sound" in table.do("check")
    print(f"{KILLS} kills, {len(confirmed)} confirmed steps, all kept")


def write_texts_until_killed(table, turn, vault, pipe):
    try:
        for number in count():
            mark = f"{turn}.{number}"
            if number % 2:
                table.runner.run(["edit", "Lore", "--text", f"{mark} {LONG_TEXT}"])
            else:
                for note in ("One", "Two"):
                    (vault / f"{note}.md").write_text(f"{mark} {LONG_TEXT}")
                table.runner.run(["import", str(vault)])
            os.write(pipe, f"{mark}\n".encode())
    finally:
        os._exit(1)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_texts_and_vault_imports_are_whole_after_a_kill(table, tmp_path):
    table.do("page add Lore")
    (vault := tmp_path / "vault").mkdir()
    chance, kills = Random(9), max(3, KILLS // 5)
    for turn in range(kills):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            write_texts_until_killed(table, turn, vault, writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            confirmed = [pipe.readline().strip(), pipe.readline().strip()]
            time.sleep(chance.uniform(0, 0.05))
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            last = int([*confirmed, *pipe.read().split()][-1].partition(".")[2])
        lore, one, two = table.get("Lore notes", "One notes", "Two notes")
        assert one == two
        marks = [text.removesuffix(f" {LONG_TEXT}").split(".") for text in (lore, one)]
        assert {int(first) for first, _ in marks} == {turn}
        assert max(int(second) for _, second in marks) in (last, last + 1)
    assert "is sound" in table.do("check")
    print(f"{kills} kills among texts and imports, all whole")


class Crash(BaseException):
    pass


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), Crash()])
def test_a_failure_at_any_step_of_sealing_and_saving_leaves_a_whole_save(table, failure):
    def failing(real):
        def step(*args, **kwargs):
            if next(steps) == fails_at:
                failures.append(fails_at)
                raise failure
            return real(*args, **kwargs)

        return step

    failures = []
    for fails_at in count():
        steps, text, said = count(), f"note {fails_at}", ""
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(journal, "SEAL_AT_BYTES", 1)
            for home, name in ((os, "fsync"), (Path, "open"), (Path, "replace"), (Path, "mkdir")):
                patch.setattr(home, name, failing(getattr(home, name)))
            try:
                table.runner.run(["note", text])
            except (Refusal, Crash) as error:
                said = str(error) or "crashed"
        assert "is sound" in table.do("check")
        if said != "crashed":
            assert (text in written(table)) == (not said or "was written" in said)
        if fails_at not in failures:
            break
    assert len(failures) >= 15


def test_four_writers_beside_an_open_app_lose_nothing(table):
    def write(author):
        for number in range(COMMANDS_EACH):
            command = [*TRACKER, "--saves", table.saves, "note", f"{author}.{number}"]
            env = os.environ | {"TRACKER_AUTHOR": author}
            subprocess.run(command, env=env, check=True, capture_output=True)

    def while_they_write(app):
        with ThreadPoolExecutor(4) as pool:
            writers = [pool.submit(write, author) for author in "abcd"]
            while not all(writer.done() for writer in writers):
                app.look()
                time.sleep(0.1)
        assert [writer.result() for writer in writers] == [None] * 4
        app.look()

    shown = table.press("7", while_they_write)
    assert written(table) == {f"{a}.{n}" for a in "abcd" for n in range(COMMANDS_EACH)}
    last = table.saved.journal[4 * COMMANDS_EACH]
    assert last.summary in shown
    assert f"Undid {last.summary[0]}'s entry" in table.do("undo")


def test_a_disk_with_no_room_keeps_the_old_state(table):
    before = table.runner.save.head.read_bytes()
    done = subprocess.run(
        [*TRACKER, "--saves", table.saves, "note", "too much"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert "Nothing has changed" in done.stderr
    assert table.runner.save.head.read_bytes() == before


def test_the_app_does_not_show_a_change_that_was_not_saved(table, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    table.do("clock add Doom 4")
    monkeypatch.setattr(os, "fsync", full)
    shown = table.press("5 +")
    assert "No space left" in " ".join(shown.split())
    assert "0/4" in shown


def test_a_read_only_folder_can_be_read_and_refuses_changes(table, monkeypatch):
    table.do("note First.", "log")
    table.saves.chmod(0o755)
    table.runner.save.folder.chmod(0o555)
    monkeypatch.chdir(table.saves)
    here, me = Table(Path()), os.geteuid()
    os.seteuid(me or 65534)  # root may write anywhere
    try:
        assert "First." in here.do("log")
        assert "Permission denied" in here.refused("note Second.")
    finally:
        os.seteuid(me)
        table.runner.save.folder.chmod(0o755)


def test_a_lock_held_too_long_refuses_changes_but_not_reading(table, monkeypatch):
    monkeypatch.setattr(save, "LOCK_TIMEOUT", 0.05)
    with FileLock(table.runner.save.folder / ".lock"), ThreadPoolExecutor(1) as other:
        assert "try again" in other.submit(table.refused, "note Late.").result()
        assert table.get("journal entries") == "0"
