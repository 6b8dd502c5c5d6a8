"""Seats for players."""

import re
import shlex
import shutil
import sys
from pathlib import Path

from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.language import scripts
from tracker.language.declarations import argument, query, yields_to_names
from tracker.language.transaction import Transaction
from tracker.language.values import FILE, Named
from tracker.rules.sheets import Character

LARGEST_KEY = 1_000_000
_PUBLIC_KEY = re.compile(r"((?:ssh|ecdsa|sk)-[\w@.-]+) +([A-Za-z0-9+/]+=*)(?:[ \t]+([^\r\n]*))?")


@yields_to_names
@query("seat key", "seat key Ilse mina.pub")
@argument("who", Named(Character), spaced=True)
@argument("keyfile", FILE)
def key(transaction: Transaction, who: Character, keyfile: str) -> str:
    """Print the line for ~/.ssh/authorized_keys that gives a public key a character's seat."""
    if who.hidden:
        raise Refusal(f"{who} is hidden, and so has no seat. `reveal` them first.")
    found = _PUBLIC_KEY.fullmatch(scripts.read_text(transaction, keyfile, LARGEST_KEY).strip())
    if not found:
        raise Refusal(f"{brief(keyfile, 200)} is not one public key. Ask for their .pub file.")
    saves, folder = transaction.client.saves, transaction.save.folder
    own = saves.place_for(folder.name).folder == folder
    words = [*_program(), "--saves", str(saves.folder.resolve())]
    words += ["-c", folder.name if own else transaction.state.name]
    command = shlex.join([*words, "--seat", who.name, "--seat-id", str(who.id)])
    if re.search("[\n\r]", command):
        raise Refusal("A path has a line break or the like in it, which that file cannot hold.")
    # Within these quotes, sshd reads only a quotation mark as escaped.
    forced = command.replace('"', '\\"')
    comment = re.sub(r"[^\w@. -]", "", found[3] or "")
    return f'restrict,pty,command="{forced}" {found[1]} {found[2]} {comment}'.rstrip()


def _program() -> list[str]:
    installed = shutil.which("tracker", path=Path(sys.executable).parent)
    return [installed] if installed else [sys.executable, "-m", "tracker"]
