"""Writing in the journal, and undoing what it records."""

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.words import LARGEST_NUMBER
from tracker.language import drafts, scripts
from tracker.language.declarations import argument, change, flag, hidden, maintenance, option, text
from tracker.language.runner import Runner
from tracker.language.values import NUMBER, Value, between
from tracker.rules import sessions
from tracker.store import undo
from tracker.store.user_state import UserState

MANY = between(1, LARGEST_NUMBER)


class Prose(Value):
    """Text, or `-` for standard input, which is read before the campaign is locked."""

    def resolve(self, runner: Runner, typed: str) -> str:
        return scripts.read_text(runner, "-") if typed == "-" and runner.in_shell else typed


@change("note", "note The tide turns early tonight. #omen")
@text("text", Prose(), required=True)
@hidden
def note(campaign: Campaign, text: str, hidden: bool) -> Events:
    """Write in the journal. `note -` reads standard input."""
    return sessions.note(text, hidden=hidden)


@maintenance("write", "write")
@argument("file", default="")
def write(runner: Runner, file: str) -> str:
    """Write a page in $EDITOR: prose, in which a line that starts with `:` is a command.

    A file, or `-` for standard input, is taken as the page instead.
    """
    if file:
        return _enter(runner, scripts.read_text(runner, file))
    user_state = UserState(runner.save, runner.author)
    page = drafts.edited_in_shell(runner, user_state.recall(drafts.DRAFT, ""))
    user_state.keep(drafts.DRAFT, page)
    try:
        printed = _enter(runner, page)
    except (Refusal, click.UsageError) as error:
        raise Refusal(f"{error} `write` opens the page again.") from None
    user_state.keep(drafts.DRAFT, "")
    return printed


def _enter(runner: Runner, page: str) -> str:
    if not (script := drafts.as_script(page.replace("\r\n", "\n"))):
        return "The page is empty, so nothing was written."
    return "\n".join(scripts.run_script(runner, script, together=False))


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
    runner: Runner, steps: int, entry: int | None, to: int | None, keep_prose: bool
) -> str | None:
    """Take back the last change with all its knock-on effects, or the last few.

    STEPS is how many changes, and not the number of an entry.
    """
    if (steps > 1 or keep_prose) + (entry is not None) + (to is not None) > 1:
        raise click.UsageError("`undo` takes steps, --entry or --to, and only one of them.")
    if entry is not None:
        undo.take_back(runner.state, entry, runner.sign("undo"))
    elif to is not None:
        undo.go_back_to(runner.state, to, runner.sign("undo"))
    else:
        latest = runner.state.journal.length
        _step_back(runner, steps, keep_prose)
        if (taken := runner.state.journal.length - latest) > 1:
            return f"That was {taken} steps. `undo --to {latest}` puts them all back, now or later."
    return None


def _step_back(runner: Runner, steps: int, keep_prose: bool) -> None:
    for step in range(steps):
        if keep_prose:
            undo.take_back(runner.state, undo.last_move(runner.state), runner.sign("undo"))
        elif step and runner.state.cursor.undo is None:
            break
        else:
            undo.undo(runner.state, runner.sign("undo"))


@maintenance("redo", "redo")
@argument("steps", MANY, default=1)
def redo(runner: Runner, steps: int) -> None:
    """Put back what was undone. A new change ends what could be redone."""
    for step in range(steps):
        if step and runner.state.cursor.redo is None:
            break
        undo.redo(runner.state, runner.sign("redo"))
