"""The app on real terminals: bare, under tmux and screen, and through an OpenSSH server."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.openssh import make_key, serving
from tests.processes import TRACKER
from tests.terminal import Terminal, eventually

MANUAL = Path(__file__).parents[2] / "docs" / "ssh.md"


@pytest.fixture
def core(story):
    table = story("core")
    table.command = [*TRACKER, "--saves", str(table.saves)]
    return table


def running(table):
    """Whether any process has this table's saves on its command line."""
    listing = subprocess.check_output(["ps", "-eww", "-o", "args"], text=True)
    return f"--saves {table.saves}" in listing


def test_an_idle_app_sends_nothing_even_in_a_form(core):
    with Terminal(core.command) as terminal:
        for keys, shown in (("", "Needs attention"), ("n", "Write in the journal")):
            terminal.send(keys)
            terminal.wait_for(shown)
            terminal.settle(2)
            assert terminal.read(1.5) == b""


def test_line_noise_does_not_crash_it(core):
    with Terminal(core.command) as terminal:
        terminal.wait_for("Needs attention")
        terminal.send(b"\xff\xfe5")
        terminal.wait_for("Threats")


@pytest.mark.parametrize("env", [{"TERM": "xterm"}, {"NO_COLOR": "1"}])
def test_it_keeps_to_sixteen_colours_or_none(core, env):
    with Terminal(core.command, COLORTERM="", **env) as terminal:
        terminal.wait_for("Needs attention")
        codes = {
            c
            for sgr in re.findall(rb"\x1b\[([0-9;]*)m", terminal.received)
            for c in sgr.split(b";")
        }
    assert not codes & {b"38", b"48"}
    assert (b"36" in codes) == ("NO_COLOR" not in env)


@pytest.mark.parametrize("deaf", ["", "trap '' HUP;"])
def test_a_closed_terminal_ends_the_app(core, deaf):
    with Terminal(["sh", "-c", f"{deaf} {shlex.join(core.command)}; true"]) as terminal:
        terminal.wait_for("Needs attention")
        terminal.hang_up()
        assert eventually(lambda: not running(core))


@pytest.mark.parametrize("program", ["tmux", "screen"])
def test_it_plays_inside_a_multiplexer(core, tmp_path_factory, program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    home = tmp_path_factory.mktemp("mux")
    start = {
        "tmux": ["tmux", "-u", "-S", home / "s", "-f", os.devnull, "new"],
        "screen": ["screen", "-U", "-c", os.devnull],
    }[program]
    with Terminal([*start, *core.command, "--no-mouse"], SCREENDIR=str(home)) as terminal:
        try:
            terminal.wait_for("Needs attention")
            terminal.send("5+nTyped in one burst.\r")
            terminal.wait_until(lambda: "burst" in core.do("log -n 1"))
        finally:
            terminal.send("\x11")
            terminal.wait_until(lambda: not running(core))
    assert core.get("Patrols filled") == "1"


@pytest.fixture
def ssh(core, tmp_path):
    """A server on this machine, with a key for the GM and the manual's key for players."""
    recipe = next(
        line for line in MANUAL.read_text("utf-8").split("\n") if line.startswith("restrict")
    )
    forced = re.sub(r"/\S+/tracker --saves \S+", shlex.join(core.command), recipe.split(" ssh-")[0])
    gm, player = (make_key(tmp_path / name).read_text() for name in ("gm", "player"))
    with serving(tmp_path, f"{gm}{forced} {player}", "TRACKER_AUTHOR=gm") as command:
        yield lambda who, *words: Terminal([*command(who, "-tt"), shlex.join(words)])


def test_a_dropped_link_leaves_no_process_no_lock_and_no_lost_text(core, ssh):
    with ssh("gm", *core.command) as terminal:
        terminal.wait_for("Needs attention")
        terminal.send("9jnThe door was")
        terminal.wait_for("The door was")
    assert eventually(lambda: not running(core))
    core.do("tick Patrols")
    with ssh("gm", *core.command) as terminal:
        terminal.wait_for("▸Brother Anselm")
        terminal.send("n")
        terminal.wait_for("The door was")


def test_the_players_key_gives_the_live_view_and_nothing_else(core, ssh, tmp_path):
    with ssh("player", "touch", str(tmp_path / "ran")) as terminal:
        terminal.wait_for("players' view")
        terminal.send(":5+u")
        core.do("set Patrols then informer", "tick Patrols 4")
        terminal.wait_for("4/4")
        terminal.send("7")
        terminal.wait_for("Patrols close in 0 → 4")
        terminal.send("q")
        terminal.wait_until(lambda: terminal.process.poll() == 0)
        assert b"informer" not in terminal.received
    assert core.get("informer filled") == "2"
    assert not (tmp_path / "ran").exists()
