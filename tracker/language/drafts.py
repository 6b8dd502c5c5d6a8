"""A page of writing: prose, among which a line that starts with `:` is a command."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import click

from tracker.core.errors import Refusal
from tracker.core.secrets import secret_stretches
from tracker.core.words import prose
from tracker.language import lines
from tracker.language.transaction import Transaction
from tracker.store.user_state import UserState

# Where the app and the shell both keep a half-written page.
DRAFT = "page"
# A colon before anything but a word, as in a smiley, is prose.
COMMAND = re.compile(r"""^:[ \t]*(?=[\w"']|#[0-9])(.*)$""", re.MULTILINE)


class Piece(NamedTuple):
    """One command or one run of prose, and where in the page it starts and ends."""

    text: str
    is_command: bool
    start: int
    end: int

    @property
    def words(self) -> list[str]:
        if self.is_command:
            return list(lines.split(self.text))
        return ["note", "--", lines.Word(prose(self.text))]


def pieces(page: str) -> Iterator[Piece]:
    start = 0
    secrets = secret_stretches(page)
    # A command would cut a secret in two, and its second half would be public.
    commands = [
        m for m in COMMAND.finditer(page) if not any(a <= m.start() < b for a, b in secrets)
    ]
    for command in (*commands, None):
        end = command.start() if command else len(page)
        if page[start:end].strip():
            yield Piece(page[start:end], False, start, end)
        if command:
            start = command.end() + 1
            yield Piece(command[1], True, end, start)


def as_script(page: str) -> str:
    """The page's commands, each on the line that it had, so that a refusal can name it."""
    script, last = [], 0
    for piece in pieces(page):
        line = piece.text if piece.is_command else f"note {lines.quote(piece.words[-1])}"
        script += ["\n" * page.count("\n", last, piece.start), line]
        last = piece.start
    return "".join(script)


def edited(text: str) -> str:
    """The text after a turn in $VISUAL or $EDITOR."""
    try:
        after = click.edit(text, extension=".md", require_save=False)
    except click.ClickException as error:
        raise Refusal(f"{error.message}. Set $EDITOR to an editor that works here.") from None
    except ValueError:
        raise Refusal("The editor did not leave UTF-8 text. Set it to save as UTF-8.") from None
    return (after or "").rstrip("\r\n")


def edited_in_shell(transaction: Transaction, text: str) -> str:
    if not transaction.client.in_shell:
        raise Refusal("Only the shell opens $EDITOR so. In the app, press 7, a, then Ctrl+O.")
    return edited(text)


class TextDraft:
    """A user's unsaved edit of one text, with the text that it began from."""

    def __init__(self, user_state: UserState, thing: int, gm: bool) -> None:
        self.user_state, self.key = user_state, f"{thing} {'gm-note' if gm else 'notes'}"

    def recall(self, present: str) -> tuple[str, str]:
        """What it began from and what it has come to. With no draft, both are the present text."""
        match self.user_state.recall("texts", {}).get(self.key):
            case [str(was), str(text)]:
                return was, text
        return present, present

    def keep(self, was: str, text: str) -> None:
        others = {k: v for k, v in self.user_state.recall("texts", {}).items() if k != self.key}
        self.user_state.keep("texts", others if text == was else others | {self.key: [was, text]})
