"""Seats behind a real OpenSSH server on loopback."""

import getpass
import os
import shlex
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.processes import TRACKER
from tests.terminal import Terminal, eventually

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
NAMES = ["Vex", "Juno", "O'Neil", 'Mr "Big" $HOME `id`; \\']
CHANGES_EACH = 25 if os.environ.get("SOAK") else 3


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)


@pytest.fixture
def ssh(gm, tmp_path):
    """Gives the command line that connects as the player in some place of NAMES."""
    if not (SSHD and shutil.which("ssh")):
        pytest.skip("needs OpenSSH")
    gm.do(*(["crew", "add", name, "stress=0/9"] for name in NAMES[2:]))
    make_key(tmp_path / "host")
    keys = []
    for place, name in enumerate(NAMES):
        make_key(tmp_path / f"key{place}")
        gm.do(["set", name, "steps", "0", "--new"])
        keys.append(gm.do(["seat", "key", name, f"{tmp_path}/key{place}.pub"]))
    (tmp_path / "keys").write_text("\n".join([*keys, ""]))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {tmp_path}/host\nPidFile none\nStrictModes no\n"
        f"AuthorizedKeysFile {tmp_path}/keys\nPasswordAuthentication no\nUsePAM yes\n"
        f"SetEnv LC_ALL=C.UTF-8 PYTHONPATH={Path(__file__).parents[2]}\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)
    server = subprocess.Popen([SSHD, "-D", "-E", tmp_path / "log", "-f", tmp_path / "config"])
    assert eventually(
        lambda: (tmp_path / "log").exists() and "listening" in (tmp_path / "log").read_text()
    )

    def command(place, *flags):
        options = ["StrictHostKeyChecking=no", f"UserKnownHostsFile={os.devnull}", "LogLevel=ERROR"]
        words = ["ssh", "-F", os.devnull, "-p", str(port), "-i", f"{tmp_path}/key{place}", *flags]
        words += [f"-o{option}" for option in (*options, "IdentitiesOnly=yes")]
        return [*words, f"{getpass.getuser()}@127.0.0.1"]

    yield command
    server.terminate()
    server.wait()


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
