"""A real OpenSSH server on loopback."""

import getpass
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.terminal import eventually

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
OPTIONS = [
    "-oStrictHostKeyChecking=no",
    f"-oUserKnownHostsFile={os.devnull}",
    "-oLogLevel=ERROR",
    "-oIdentitiesOnly=yes",
]


def make_key(path):
    """Gives the file of its public half. Without OpenSSH, the test is skipped."""
    if not (SSHD and shutil.which("ssh")):
        pytest.skip("OpenSSH's server and client are not both installed")
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path.with_suffix(".pub")


@contextmanager
def serving(folder, authorized_keys, environment=""):
    """Gives a function that makes the command line to connect with a key in the folder."""
    make_key(folder / "host")
    (folder / "keys").write_text(authorized_keys)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "config").write_text(
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host\nPidFile none\nStrictModes no\n"
        f"AuthorizedKeysFile {folder}/keys\nPasswordAuthentication no\nUsePAM yes\n"
        f"SetEnv LC_ALL=C.UTF-8 PYTHONPATH={Path(__file__).parents[1]} {environment}\n"
    )
    if os.geteuid() == 0:
        Path("/run/sshd").mkdir(exist_ok=True)

    def command(key, *flags):
        words = ["ssh", "-F", os.devnull, "-p", str(port), "-i", str(folder / key), *flags]
        return [*words, *OPTIONS, f"{getpass.getuser()}@127.0.0.1"]

    log = folder / "log"
    with subprocess.Popen([SSHD, "-D", "-E", log, "-f", folder / "config"]) as server:
        try:
            assert eventually(lambda: log.exists() and "listening" in log.read_text())
            yield command
        finally:
            server.terminate()
