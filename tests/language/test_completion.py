"""Tab, pressed in real shells."""

import os
import shlex
import shutil

import pytest

from tests.processes import TRACKER
from tests.terminal import Terminal

SHELLS = {
    "bash": (["--norc"], 'eval "$(_TRACKER_COMPLETE=bash_source tracker)"'),
    "zsh": (
        ["-f"],
        'autoload -Uz compinit && compinit -u; eval "$(_TRACKER_COMPLETE=zsh_source tracker)"',
    ),
    "fish": (["--no-config"], "_TRACKER_COMPLETE=fish_source tracker | source"),
}
# What is typed, and the words that the command gets after a Tab and the rest.
TYPED = [
    ("set Odi\t", ["set", "Odile Marsk"]),
    ("set Odile\\ M\t", ["set", "Odile Marsk"]),
    ('set "Odile M\t', ["set", "Odile Marsk"]),
    ("set Odi\tmoo\t", ["set", "Odile Marsk", "mood"]),
    ("set Bra\t", ["set", "Bram O'Dell, $ir (Ré)"]),
    ("set 'Bra\t", ["set", "Bram O'Dell, $ir (Ré)"]),
    ("tick Doom --fo\t", ["tick", "Doom", "--force"]),
    ("crew add Wen status=ret\t", ["crew", "add", "Wen", "status=retired"]),
    ("-c Tri\t", ["-c", "Trial"]),
    ("import numb\t", ["import", "numbered list.txt"]),
    ("import numb\t--as tab\t", ["import", "numbered list.txt", "--as", "tables"]),
    ("run pre\t", ["run", "prep.tracker"]),
    ("export json -o pre\t", ["export", "json", "-o", "prep.tracker"]),
]


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_a_name_as_one_word_and_a_file_where_one_is_wanted(
    table, tmp_path, monkeypatch, shell
):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    table.do("npc add Odile Marsk mood=grim", "clock add Doom 4")
    table.do(["npc", "add", "Bram O'Dell, $ir (Ré)"])
    for name in ("numbered list.txt", "prep.tracker"):
        (tmp_path / name).touch()
    # It completes as the tracker does, but only writes down the words of a command.
    (program := tmp_path / "bin" / "tracker").parent.mkdir()
    program.write_text(
        f'#!/bin/sh\n[ -n "$_TRACKER_COMPLETE" ] && exec {shlex.join(TRACKER)}\n'
        "printf '%s\\n' \"$@\" > words.new && mv words.new words\n"
    )
    program.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    flags, setup = SHELLS[shell]
    env = {"PATH": f"{program.parent}:{os.environ['PATH']}", "TRACKER_SAVES": str(table.saves)}
    got, words = [], tmp_path / "words"
    with Terminal([shell, *flags], HOME=str(tmp_path), TERM="vt100", **env) as terminal:
        for line in (f"{setup}; tracker ready", *(f"tracker {typed}" for typed, _ in TYPED)):
            terminal.settle(0.2)
            terminal.send(f"{line}\n")
            terminal.wait_until(words.exists)
            got.append(words.read_text("utf-8").splitlines())
            words.unlink()
    assert got[1:] == [expected for _, expected in TYPED]
