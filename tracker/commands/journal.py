"""Writing in the journal, and undoing what it records."""

from contextlib import closing

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.language import drafts, scripts
from tracker.language.declarations import argument, change, flag, hidden, maintenance, option, text
from tracker.language.transaction import Transaction
from tracker.language.values import MANY, NUMBER, Value
from tracker.rules import sessions
from tracker.store import undo
from tracker.store.user_state import KeptDraft, UserState


class Prose(Value):
    """Text, or `-` for standard input, which is read before the campaign is locked."""

    def resolve(self, transaction: Transaction, typed: str) -> str:
        return (
            scripts.read_text(transaction, "-")
            if typed == "-" and transaction.client.in_shell
            else typed
        )


@change("note", "note The tide turns early tonight. #omen")
@text("text", Prose(), required=True)
@hidden
def note(campaign: Campaign, text: str, hidden: bool) -> Events:
    """Write in the journal.

    `note -` reads standard input.
    """
    return sessions.note(text, hidden=hidden)


@maintenance("write", "write")
@argument("file", default="")
def write(transaction: Transaction, file: str) -> str:
    """Write a page in $EDITOR: prose, in which a line that starts with `:` is a command.

    A file, or `-` for standard input, is taken as the page instead.
    """
    if file:
        return _enter(transaction, scripts.read_text(transaction, file))
    user_state = UserState(transaction.save, transaction.client.author)
    with closing(KeptDraft(user_state, drafts.DRAFT)) as kept:
        kept.keep(page := drafts.edited_in_shell(transaction, kept.recall()[1]))
        try:
            printed = _enter(transaction, page)
        except (Refusal, click.UsageError) as error:
            raise drafts.with_way_back(error, kept, "`write` opens the page again.") from None
        kept.keep("")
    return printed


def _enter(transaction: Transaction, page: str) -> str:
    if not (script := drafts.as_script(page.replace("\r\n", "\n"))):
        return "The page is empty, so nothing was written."
    return "\n".join(scripts.run_script(transaction, script, together=False))


@change("session start", "session start Low water", rolls=True)
@text("title")
def session_start(campaign: Campaign, title: str) -> Events:
    """Start a game session, and keep a backup from it."""
    return sessions.start(campaign, title)


@change("session end", "session end", rolls=True)
def session_end(campaign: Campaign) -> Events:
    """End the game session."""
    return sessions.end(campaign)


@maintenance("undo", "undo")
@argument("steps", MANY, default=1)
@option("--entry", NUMBER, "Take back this one earlier entry, and keep all since.")
@option("--to", NUMBER, "Go back to just after this entry, whatever was done or undone since.")
@flag("--keep-prose", "Take back the last move, and keep what has been written since.")
def undo_(
    transaction: Transaction, steps: int, entry: int | None, to: int | None, keep_prose: bool
) -> str | None:
    """Take back the last change with all its knock-on effects, or the last few.

    STEPS is how many changes, and not the number of an entry.
    """
    if (steps > 1 or keep_prose) + (entry is not None) + (to is not None) > 1:
        raise click.UsageError("`undo` takes steps, --entry or --to, and only one of them.")
    if entry is not None:
        _take_back(transaction, entry)
    elif to is not None:
        transaction.record(
            "undo", undo.go_back_to(transaction.state, to, transaction.client.author)
        )
    else:
        latest = transaction.state.journal.length
        _step_back(transaction, steps, keep_prose)
        if (taken := transaction.state.journal.length - latest) > 1:
            return f"That was {taken} steps. `undo --to {latest}` puts them all back, now or later."
    return None


def _take_back(transaction: Transaction, number: int) -> None:
    try:
        draft = undo.take_back(transaction.state, number, transaction.client.author)
    except undo.Conflict as conflict:
        from tracker.language.corrections import corrections

        by_hand = "; ".join(corrections(transaction.state, number))
        if not by_hand:
            raise
        raise Refusal(f"{conflict} Or correct it by hand: {by_hand}") from None
    transaction.record("undo", draft)


def _step_back(transaction: Transaction, steps: int, keep_prose: bool) -> None:
    for step in range(steps):
        if keep_prose:
            _take_back(transaction, undo.last_move(transaction.state))
        elif step and transaction.state.cursor.undo is None:
            break
        else:
            transaction.record("undo", undo.undo(transaction.state, transaction.client.author))


@maintenance("redo", "redo")
@argument("steps", MANY, default=1)
def redo(transaction: Transaction, steps: int) -> None:
    """Put back what was undone. A new change ends what could be redone."""
    for step in range(steps):
        if step and transaction.state.cursor.redo is None:
            break
        transaction.record("redo", undo.redo(transaction.state))
