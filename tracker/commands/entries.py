"""Second thoughts on a journal entry."""

from tracker.commands.journal import Prose
from tracker.language import drafts
from tracker.language.declarations import argument, chore, flag, text
from tracker.language.runner import Desk
from tracker.language.values import NUMBER
from tracker.store import amend

which = argument("entry", NUMBER, default=None)


@chore("entry correct", "entry correct 2 The Heron came down hard.")
@argument("entry", NUMBER)
@text("text", Prose())
@flag("--edit", "Open its words in $EDITOR.")
def correct(desk: Desk, entry: int, text: str, edit: bool) -> None:
    """Reword something that you wrote. `-` reads standard input."""
    if edit:
        # The campaign is not locked while an editor is open.
        text = drafts.edited_in_shell(desk, amend.wording(amend.chosen(desk.save.read(), entry)))
    amend.correct(desk.book, amend.chosen(desk.book, entry), text, desk.sign("entry correct"))


@chore("entry star", "entry star 2")
@which
def star(desk: Desk, entry: int | None) -> None:
    """Mark an entry, or the latest, as one to find again. Recaps lead with these."""
    amend.star(desk.book, amend.chosen(desk.book, entry), True, desk.sign("entry star"))


@chore("entry unstar", "entry unstar 2")
@which
def unstar(desk: Desk, entry: int | None) -> None:
    """Take the star off an entry."""
    amend.star(desk.book, amend.chosen(desk.book, entry), False, desk.sign("entry unstar"))


@chore("entry hide", "entry hide 2")
@which
def hide(desk: Desk, entry: int | None) -> None:
    """Keep an entry, or the latest, from the players. What it changed stays changed."""
    amend.hide(desk.book, amend.chosen(desk.book, entry), desk.sign("entry hide"))


@chore("entry reveal", "entry reveal 2")
@which
def reveal(desk: Desk, entry: int | None) -> None:
    """Let the players read an entry that was hidden."""
    amend.reveal(desk.book, amend.chosen(desk.book, entry), desk.sign("entry reveal"))
