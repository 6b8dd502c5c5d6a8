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
from tracker.store.user_state import KeptDraft

# Where the app and the shell both keep a half-written page.
DRAFT = "page"
UNKEPT = "These words could not be kept, so here they are:"
# A colon before anything but a word, as in a smiley, is prose.
COMMAND = re.compile(r"""^:[ \t]*(?=[\w"']|#[0-9])(.*)$""", re.MULTILINE)
_SENTENCE_BREAK = re.compile(r"""[.!?…]["”’')*_]*\s+""")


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


def name_of_text(thing: int, gm: bool) -> str:
    """What the draft of a thing's text is kept as."""
    return f"{'gm-note' if gm else 'notes'} of {thing}"


def last_sentence(page: str) -> range:
    """Where the sentence is that a page ends with. There is none after a command."""
    written = page.rstrip()
    start = written.rfind("\n") + 1
    if COMMAND.match(written, start):
        return range(0)
    breaks = (match.end() for match in _SENTENCE_BREAK.finditer(written, start))
    return range(max(breaks, default=start), len(written))


def is_secret(page: str, stretch: range) -> bool:
    return any(a < stretch.stop and stretch.start < b for a, b in secret_stretches(page))


def prose_through(page: str, place: int) -> Piece | None:
    """The prose that opens a page, as far as the line with a place in it. No secret is cut."""
    end = (page + "\n").index("\n", place)
    end = len(page) if is_secret(page, range(end - 1, end + 1)) else end
    first = next(pieces(page[:end]), None)
    return first if first and not first.is_command else None


def with_way_back(error: Exception, kept: KeptDraft, reopening: str) -> Refusal:
    """A refusal of some words that says where they are kept, or else gives them back."""
    return Refusal(f"{error} {UNKEPT}\n\n{kept.unkept}" if kept.unkept else f"{error} {reopening}")
