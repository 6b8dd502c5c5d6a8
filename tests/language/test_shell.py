"""The installed command, in a process of its own."""

import os
import re
import subprocess
import sys

import pytest

from tests.processes import TRACKER
from tests.terminal import Terminal


@pytest.fixture
def tracker(table):
    def run(*words, stdin="", **more):
        env = {k: v for k, v in os.environ.items() if k != "TRACKER_DEBUG"} | more
        command = [*TRACKER, "--saves", table.saves, *words]
        return subprocess.run(command, input=stdin, capture_output=True, text=True, env=env)

    return run


def test_a_change_names_its_campaign_and_get_is_bare(tracker):
    tracker("clock", "add", "Doom", "4")
    assert tracker("tick", "doom", "2").stdout == "[Trial] Doom 0 → 2 of 4\n"
    assert tracker("-c", "trial", "get", "doom", "filled").stdout == "2\n"


@pytest.mark.parametrize(
    ("words", "code"),
    [(["tick", "nothing"], 1), (["tick"], 2), (["frobnicate"], 2), (["--nope"], 2), ([], 1)],
)
def test_an_error_is_one_line_on_stderr(tracker, words, code):
    done = tracker(*words)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (code, "", 1)


def test_notes_and_scripts_come_from_standard_input(tracker):
    tracker("note", "-", stdin="First line.\nSecond line.\n")
    tracker("run", "-", stdin="note Third.\n")
    assert tracker("log").stdout == "    1 First line.\n      Second line.\n    2 Third.\n"


def test_a_command_imports_neither_textual_nor_a_game(table):
    table.do("clock add Doom 4")
    words = ["--saves", str(table.saves), "tick", "doom"]
    code = f"from tracker.language import shell; shell.main(None, {words})\n"
    code += "import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tracker.rules.clocks" in loaded
    assert not [name for name in loaded if name.startswith(("textual", "rich"))]
    assert not [name for name in loaded if re.match(r"tracker\.games\.\w+\.(rules|views)", name)]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
@pytest.mark.parametrize(("typed", "offered"), [("do", "Doom"), ("--fo", "--force")])
def test_shell_completion_offers_names_and_flags(table, shell, typed, offered):
    table.do("clock add Doom 4")
    asked = {"COMP_WORDS": f"tracker tick {typed}", "COMP_CWORD": typed if shell == "fish" else "2"}
    env = os.environ | asked | {"_TRACKER_COMPLETE": f"{shell}_complete"}
    env["TRACKER_SAVES"] = str(table.saves)
    assert offered in subprocess.check_output(TRACKER, env=env, text=True)


@pytest.mark.parametrize("encoding", ["latin-1", "cp1252"])
@pytest.mark.parametrize("form", ["json", "markdown", "html", "lonelog"])
def test_an_export_is_the_same_bytes_on_standard_output_as_in_a_file(
    table, tmp_path, form, encoding
):
    table.do("note Séverine → 港", f"export {form} -o {tmp_path}/out")
    command = [*TRACKER, "--saves", table.saves, "export", form]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert printed == (tmp_path / "out").read_bytes()


@pytest.mark.parametrize("word", ["harbour", "港の灯台"])
def test_a_long_reply_wraps_between_words_on_a_terminal_and_not_in_a_pipe(table, tracker, word):
    table.do(f"note {f'{word} ' * 12}end")
    assert tracker("log").stdout.count("\n") == 1
    with Terminal([*TRACKER, "--saves", table.saves, "log"], size=(40, 24)) as terminal:
        terminal.wait_for("end")
    lines = terminal.received.decode().splitlines()
    assert {each for line in lines for each in line[6:].split()} == {word, "end"}
    assert [line[:6] for line in lines[:3]] == ["    1 ", "      ", "      "]
