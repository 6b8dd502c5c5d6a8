"""Writing in the journal, and undoing what it records."""

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.words import LARGEST_NUMBER
from tracker.language import drafts, scripts
from tracker.language.declarations import argument, change, chore, flag, hidden, option, text
from tracker.language.runner import Desk
from tracker.language.values import NUMBER, Value, between
from tracker.rules import sessions
from tracker.store import undo
from tracker.store.user_state import Memory

MANY = between(1, LARGEST_NUMBER)


class Prose(Value):
    """Text, or `-` for standard input, which is read before the campaign is locked."""

    def resolve(self, desk: Desk, typed: str) -> str:
        return scripts.read_text(desk, "-") if typed == "-" and desk.in_shell else typed


@change("note", "note The tide turns early tonight. #omen")
@text("text", Prose(), required=True)
@hidden
def note(campaign: Campaign, text: str, hidden: bool) -> Events:
    """Write in the journal. `note -` reads standard input."""
    return sessions.note(text, hidden=hidden)


@chore("write", "write")
@argument("file", default="")
def write(desk: Desk, file: str) -> str:
    """Write a page in $EDITOR: prose, in which a line that starts with `:` is a command.

    A file, or `-` for standard input, is taken as the page instead.
    """
    if file:
        return _enter(desk, scripts.read_text(desk, file))
    memory = Memory(desk.save, desk.author)
    page = drafts.edited_in_shell(desk, memory.recall(drafts.DRAFT, ""))
    memory.keep(drafts.DRAFT, page)
    try:
        printed = _enter(desk, page)
    except (Refusal, click.UsageError) as error:
        raise Refusal(f"{error} `write` opens the page again.") from None
    memory.keep(drafts.DRAFT, "")
    return printed


def _enter(desk: Desk, page: str) -> str:
    if not (script := drafts.as_script(page.replace("\r\n", "\n"))):
        return "The page is empty, so nothing was written."
    return "\n".join(scripts.run_script(desk, script, together=False))


@change("session start", "session start Low water", rolls=True)
@text("title")
def session_start(campaign: Campaign, title: str) -> Events:
    """Start a game session, and keep a backup from it."""
    return sessions.start(campaign, title)


@change("session end", "session end", rolls=True)
def session_end(campaign: Campaign) -> Events:
    """End the game session."""
    return sessions.end(campaign)


@chore("undo", "undo")
@argument("steps", MANY, default=1)
@option("--entry", NUMBER, "Take back this one earlier entry, and keep all since.")
@option("--to", NUMBER, "Go back to just after this entry, whatever was done or undone since.")
@flag("--keep-prose", "Take back the last move, and keep what has been written since.")
def undo_(
    desk: Desk, steps: int, entry: int | None, to: int | None, keep_prose: bool
) -> str | None:
    """Take back the last change with all its knock-on effects, or the last few.

    STEPS is how many changes, and not the number of an entry.
    """
    if (steps > 1 or keep_prose) + (entry is not None) + (to is not None) > 1:
        raise click.UsageError("`undo` takes steps, --entry or --to, and only one of them.")
    if entry is not None:
        undo.take_back(desk.book, entry, desk.sign("undo"))
    elif to is not None:
        undo.go_back_to(desk.book, to, desk.sign("undo"))
    else:
        latest = desk.book.journal.length
        _step_back(desk, steps, keep_prose)
        if (taken := desk.book.journal.length - latest) > 1:
            return f"That was {taken} steps. `undo --to {latest}` puts them all back, now or later."
    return None


def _step_back(desk: Desk, steps: int, keep_prose: bool) -> None:
    for step in range(steps):
        if keep_prose:
            undo.take_back(desk.book, undo.last_move(desk.book), desk.sign("undo"))
        elif step and desk.book.cursor.undo is None:
            break
        else:
            undo.undo(desk.book, desk.sign("undo"))


@chore("redo", "redo")
@argument("steps", MANY, default=1)
def redo(desk: Desk, steps: int) -> None:
    """Put back what was undone. A new change ends what could be redone."""
    for step in range(steps):
        if step and desk.book.cursor.redo is None:
            break
        undo.redo(desk.book, desk.sign("redo"))
