"""Seats behind a real OpenSSH server on loopback."""

import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.openssh import make_key, serving
from tests.processes import TRACKER
from tests.terminal import Terminal

NAMES = ["Vex", "Juno", "O'Neil", 'Mr "Big" $HOME `id`; \\']
CHANGES_EACH = 25 if os.environ.get("SOAK") else 3


@pytest.fixture
def ssh(gm, tmp_path):
    """Gives the command line that connects as the player in some place of NAMES."""
    gm.do(*(["crew", "add", name, "stress=0/9"] for name in NAMES[2:]))
    keys = []
    for place, name in enumerate(NAMES):
        gm.do(["set", name, "steps", "0", "--new"])
        keys.append(gm.do(["seat", "key", name, str(make_key(tmp_path / f"key{place}"))]))
    with serving(tmp_path, "\n".join([*keys, ""])) as command:
        yield lambda place, *flags: command(f"key{place}", *flags)


def ask(command, line):
    return subprocess.run([*command, "--", line], capture_output=True, text=True, input="")


def test_a_gm_and_four_seats_at_once_lose_no_change(gm, ssh):
    ids = [gm.saved.campaign.called(name)[0] for name in NAMES]

    def play(place):
        for _ in range(CHANGES_EACH):
            done = ask(ssh(place), f'set "#{ids[place]}" steps +1')
            assert done.returncode == 0, done.stderr

    with Terminal([*TRACKER, "--saves", str(gm.saves)]) as app, Terminal(ssh(0, "-tt")) as seated:
        app.wait_for("Doom")
        seated.wait_for("Vex's seat")
        with ThreadPoolExecutor(len(NAMES)) as pool:
            players = [pool.submit(play, place) for place in range(len(NAMES))]
            app.send("5+++")
            seated.send("nFrom my seat.\r")
        assert [each.result() for each in players] == [None] * len(NAMES)
        seated.send("5")
        seated.wait_for("3/6")
    assert [gm.do(["get", f"#{id_}", "steps"]) for id_ in ids] == [str(CHANGES_EACH)] * len(NAMES)
    assert "From my seat. — Vex" in gm.do("log -n 200")
    assert "is sound" in gm.do("check")


def test_the_words_reach_no_shell_and_name_no_other_seat_folder_or_campaign(gm, ssh, tmp_path):
    assert ask(ssh(0), f"note $(touch {tmp_path}/ran); touch {tmp_path}/ran").returncode == 0
    before = gm.state
    for line in (
        "--seat Juno juno stress +1",
        f"--saves {tmp_path} list",
        "-c trial tick Doom",
        "sh",
    ):
        assert ask(ssh(0), line).returncode
    assert (gm.state, (tmp_path / "ran").exists()) == (before, False)
    gm.do("rename Vex Vexa", "crew add Vex")
    assert "Vexa stress 0/9 → 1/9" in ask(ssh(0), "vexa stress +1").stdout


def test_seat_key_prints_one_line_with_real_paths_and_edits_nothing(gm, tmp_path):
    (key := tmp_path / "mina.pub").write_text("\ufeffssh-ed25519 AAAAC3Nz mina@home\r\n")
    before = gm.runner.save.head.read_bytes()
    options, _, rest = gm.do(f"seat key Vex {key}").rpartition('" ')
    program, *words = shlex.split(options.removeprefix('restrict,pty,command="'))
    assert (Path(program).is_absolute(), rest) == (True, "ssh-ed25519 AAAAC3Nz mina@home")
    assert words[words.index("--saves") :][:6] == [
        "--saves",
        str(gm.saves),
        "-c",
        "trial",
        "--seat",
        "Vex",
    ]
    assert gm.runner.save.head.read_bytes() == before


@pytest.mark.parametrize(
    "text",
    [
        "",
        "-----BEGIN OPENSSH PRIVATE KEY-----",
        "ssh-rsa AAAA\nssh-rsa BBBB",
        'command="sh" ssh-rsa AAAA',
    ],
)
def test_anything_but_one_public_key_is_refused(gm, tmp_path, text):
    (tmp_path / "key").write_text(text)
    assert "not one public key" in gm.refused(f"seat key Vex {tmp_path / 'key'}")
