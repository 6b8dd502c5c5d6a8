"""Second thoughts on a journal entry."""

from tracker.commands.journal import Prose
from tracker.language import drafts
from tracker.language.declarations import argument, flag, maintenance, option, text
from tracker.language.transaction import Transaction
from tracker.language.values import NUMBER, TEXT
from tracker.store import amend

which = argument("entry", NUMBER, default=None)


@maintenance("entry correct", "entry correct 2 The Heron came down hard.", title="Correct an entry")
@argument("entry", NUMBER)
@text("text", Prose())
@flag("--edit", "Open its words in $EDITOR.")
@option("--was", TEXT, "The words that it began from. Any correction since is kept too.")
def correct(transaction: Transaction, entry: int, text: str, edit: bool, was: str | None) -> None:
    """Reword something that you wrote.

    `-` reads standard input.
    """
    if edit:
        # The campaign is not locked while an editor is open.
        was = amend.wording(amend.chosen(transaction.save.read(), entry))
        text = drafts.edited_in_shell(transaction, was)
    chosen = amend.chosen(transaction.state, entry)
    transaction.record("entry correct", amend.correct(transaction.state, chosen, text, was))


@maintenance("entry star", "entry star 2", title="Star an entry")
@which
def star(transaction: Transaction, entry: int | None) -> None:
    """Mark an entry, or the latest, as one to find again. Recaps lead with these."""
    draft = amend.star(amend.chosen(transaction.state, entry), True)
    transaction.record("entry star", draft)


@maintenance("entry unstar", "entry unstar 2", title="Take a star off")
@which
def unstar(transaction: Transaction, entry: int | None) -> None:
    """Take the star off an entry."""
    draft = amend.star(amend.chosen(transaction.state, entry), False)
    transaction.record("entry unstar", draft)


@maintenance("entry hide", "entry hide 2", title="Hide an entry")
@which
def hide(transaction: Transaction, entry: int | None) -> None:
    """Keep an entry, or the latest, from the players. What it changed stays changed."""
    draft = amend.hide(amend.chosen(transaction.state, entry))
    transaction.record("entry hide", draft)


@maintenance("entry reveal", "entry reveal 2", title="Reveal an entry")
@which
def reveal(transaction: Transaction, entry: int | None) -> None:
    """Let the players read an entry that was hidden."""
    draft = amend.reveal(transaction.state, amend.chosen(transaction.state, entry))
    transaction.record("entry reveal", draft)
