"""The journal: writing in it, reading it, and undoing what it records."""

from typing import TYPE_CHECKING

from tracker.commands import scripts
from tracker.commands.desk import Desk
from tracker.commands.values import NUMBER, Value, between
from tracker.commands.verbs import argument, change, chore, flag, hidden, option, query, text
from tracker.rules import sessions
from tracker.rules.campaign import Campaign
from tracker.rules.errors import NotFound
from tracker.rules.events import Events
from tracker.rules.words import LARGEST_NUMBER, brief
from tracker.store import undo

if TYPE_CHECKING:
    from tracker.views.view import Filter

MANY = between(1, LARGEST_NUMBER)
for_players = flag("--players", "Leave out all that is hidden.")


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


@change("session start", "session start Low water", rolls=True)
@text("title")
def session_start(campaign: Campaign, title: str) -> Events:
    """Start a game session, and keep a backup from it."""
    return sessions.start(campaign, title)


@change("session end", "session end", rolls=True)
def session_end(campaign: Campaign) -> Events:
    """End the game session."""
    return sessions.end(campaign)


@query("log", "log -n 5")
@option("-n most", MANY, "How many entries.", default=20)
@flag("--all undone", "Undone entries too, and the undos.")
@for_players
def log(desk: Desk, most: int, undone: bool, players: bool) -> str:
    """Print the latest entries, with their numbers."""
    from tracker.views.view import Filter

    return _printed(desk, most, Filter(undone=undone), players)


@query("search", "search tide")
@text("text", required=True)
@option("-n most", MANY, "Only the latest so many.")
@for_players
def search(desk: Desk, text: str, most: int | None, players: bool) -> str:
    """Print the entries that hold all of some words, in any case and with any accents."""
    from tracker.views.view import Filter

    if found := _printed(desk, most, Filter(text), players):
        return found
    raise NotFound(f"No entry has '{brief(text)}'.")


def _printed(desk: Desk, most: int | None, wanted: "Filter", players: bool) -> str:
    from tracker.views import story
    from tracker.views.view import View

    view = View(desk.book, players=players)
    lines = []
    for passage in story.latest(view, most, wanted):
        body = "\n".join(label.text for label in story.sentences(view, passage))
        lines.append(f"{passage.entry.number:>5} " + body.replace("\n", "\n      "))
    return "\n".join(lines)


@chore("undo", "undo")
@argument("steps", MANY, default=1)
@option("--entry", NUMBER, "Take back this one earlier entry, and keep all since.")
def undo_(desk: Desk, steps: int, entry: int | None) -> None:
    """Take back the last change with all its knock-on effects, or the last few."""
    if entry is not None:
        undo.take_back(desk.book, entry, desk.sign("undo"))
        return
    for step in range(steps):
        if step and desk.book.cursor.undo is None:
            break
        undo.undo(desk.book, desk.sign("undo"))


@chore("redo", "redo")
@argument("steps", MANY, default=1)
def redo(desk: Desk, steps: int) -> None:
    """Put back what was undone. A new change ends what could be redone."""
    for step in range(steps):
        if step and desk.book.cursor.redo is None:
            break
        undo.redo(desk.book, desk.sign("redo"))
