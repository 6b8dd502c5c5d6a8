"""Second thoughts on a journal entry."""

from tracker.commands.journal import Prose
from tracker.language import drafts
from tracker.language.declarations import argument, flag, maintenance, text
from tracker.language.runner import Runner
from tracker.language.values import NUMBER
from tracker.store import amend

which = argument("entry", NUMBER, default=None)


@maintenance("entry correct", "entry correct 2 The Heron came down hard.")
@argument("entry", NUMBER)
@text("text", Prose())
@flag("--edit", "Open its words in $EDITOR.")
def correct(runner: Runner, entry: int, text: str, edit: bool) -> None:
    """Reword something that you wrote. `-` reads standard input."""
    if edit:
        # The campaign is not locked while an editor is open.
        text = drafts.edited_in_shell(
            runner, amend.wording(amend.chosen(runner.save.read(), entry))
        )
    amend.correct(
        runner.state, amend.chosen(runner.state, entry), text, runner.sign("entry correct")
    )


@maintenance("entry star", "entry star 2")
@which
def star(runner: Runner, entry: int | None) -> None:
    """Mark an entry, or the latest, as one to find again. Recaps lead with these."""
    amend.star(runner.state, amend.chosen(runner.state, entry), True, runner.sign("entry star"))


@maintenance("entry unstar", "entry unstar 2")
@which
def unstar(runner: Runner, entry: int | None) -> None:
    """Take the star off an entry."""
    amend.star(runner.state, amend.chosen(runner.state, entry), False, runner.sign("entry unstar"))


@maintenance("entry hide", "entry hide 2")
@which
def hide(runner: Runner, entry: int | None) -> None:
    """Keep an entry, or the latest, from the players. What it changed stays changed."""
    amend.hide(runner.state, amend.chosen(runner.state, entry), runner.sign("entry hide"))


@maintenance("entry reveal", "entry reveal 2")
@which
def reveal(runner: Runner, entry: int | None) -> None:
    """Let the players read an entry that was hidden."""
    amend.reveal(runner.state, amend.chosen(runner.state, entry), runner.sign("entry reveal"))
