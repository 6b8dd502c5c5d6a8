"""Script files: a command a line, all or nothing."""

import sys
from pathlib import Path

import click

from tracker.core.errors import Refusal
from tracker.core.words import brief
from tracker.language import execution, index, lines
from tracker.language.transaction import Transaction

LARGEST_FILE = 20_000_000
FIRST_ONLY = ("new", "use")


def read_text(transaction: Transaction, name: str, largest: int = LARGEST_FILE) -> str:
    """A UTF-8 file, or standard input for `-`."""
    if name == "-" and not transaction.client.in_shell:
        raise Refusal("Only the shell has standard input to read.")
    try:
        if name == "-":
            content = sys.stdin.buffer.read(largest + 1)
        else:
            with Path(name).expanduser().open("rb") as file:
                content = file.read(largest + 1)
        if len(content) > largest:
            raise Refusal(f"{brief(name)} is too large: {largest // 10**6} MB at most.")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise Refusal(f"Cannot read {brief(name, 200)}: {error.strerror}.") from None
    except ValueError:
        raise Refusal(f"{brief(name, 200)} is not UTF-8 text. Save it as UTF-8.") from None


def run_script(transaction: Transaction, script: str, *, together: bool = True) -> list[str]:
    """Perform each line within the transaction. Returns what the lines printed."""
    numbered = enumerate(script.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1)
    commands = [(n, line) for n, line in numbered if line.strip() and line.strip()[0] != "#"]
    printed = []
    for place, (number, line) in enumerate(commands):
        try:
            words: list[str] = list(lines.split(line))
            name = words[0].lower()
            if name in FIRST_ONLY and place:
                raise Refusal(f"`{name}` can only be a script's first line.")
            if name not in FIRST_ONLY:
                if "" in index.modules().get(name, {}) and _stands_alone(words):
                    raise Refusal(f"`{name}` cannot be part of a script.")
                if together:
                    transaction.begin_script()
            printed.append(execution.perform(transaction, words))
        except Refusal as error:
            raise Refusal(f"Line {number}: {error} Nothing was saved.") from None
        except click.UsageError as error:
            raise click.UsageError(f"Line {number}: {error.format_message()}") from None
    return list(filter(None, printed))


def _stands_alone(words: list[str]) -> bool:
    """A command that yields to names may be `set` in disguise, and is safe in a script anyway."""
    command = index.load(words[0].lower())
    return command.mode == "maintenance" and not command.yields_to_names
