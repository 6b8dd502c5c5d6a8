"""Pages and prep."""

import sys
from contextlib import closing

from tracker.commands.reading import SUBJECT
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.core.words import document
from tracker.language import drafts, scripts
from tracker.language.declarations import (
    always_hidden,
    argument,
    change,
    flag,
    hidden,
    maintenance,
    option,
    pairs,
    text,
    yields_to_names,
)
from tracker.language.transaction import Transaction
from tracker.language.values import TEXT, Named
from tracker.rules import editing, pages, sessions
from tracker.rules.editing import Pairs
from tracker.rules.lookup import subject
from tracker.rules.pages import Page
from tracker.rules.seats import AskTheGm
from tracker.store.entries import Draft
from tracker.store.user_state import KeptDraft, UserState
from tracker.views.actions import WRITE, call

for_the_gm = flag("--gm", "Its GM's note, and not its notes.")


@change("page add", 'page add "The Lantern Law" No light may pass the gate unpaid. folder=lore')
@argument("name")
@text("text")
@pairs("page")
@hidden
def add(campaign: Campaign, name: str, text: str, pairs: Pairs, hidden: bool) -> Events:
    """Add a thing that is only text: lore, a handout, a house rule."""
    return editing.create(campaign, Page(name=name, hidden=hidden), {"notes": text, **pairs})


@yields_to_names
@maintenance("edit", "edit Anselm --gm")
@argument("thing", SUBJECT, spaced=True)
@for_the_gm
@option("--text", TEXT, "The new text, in place of an editor.")
@option("--was", TEXT, "The text that it began from. Any change since is kept too.")
def edit(transaction: Transaction, thing: str, gm: bool, text: str | None, was: str | None) -> str:
    """Edit a thing's text in $EDITOR, or replace it with standard input if that is no terminal."""
    if text is None and not transaction.client.in_shell:
        key = "gm-note" if gm else "notes"
        transaction.opens = call(WRITE, subject(transaction.campaign, thing), key)
        return ""
    if text is None and sys.stdin.isatty():
        return _in_an_editor(transaction, thing, gm)
    text = scripts.read_text(transaction, "-") if text is None else text
    _rewrite(transaction, thing, text, gm, was)
    return ""


def _in_an_editor(transaction: Transaction, name: str, gm: bool) -> str:
    """The campaign is not locked while the editor is open, and a draft outlives a refusal."""
    if transaction.client.seat:
        raise AskTheGm("A seat has no editor but the app's")
    campaign = transaction.save.read().campaign
    thing = subject(campaign, name)
    user_state = UserState(transaction.save, transaction.client.author)
    with closing(KeptDraft(user_state, drafts.name_of_text(thing.id, gm))) as kept:
        was, begun = kept.recall(pages.text_of(campaign, thing, gm=gm))
        kept.keep(text := drafts.edited(begun), was)
    if changed := document(text) != was:
        try:
            _rewrite(transaction, f"#{thing.id}", text, gm, was)
        except Refusal as error:
            raise drafts.with_way_back(error, kept, "`edit` opens your text again.") from None
    transaction.after_commit.append(lambda: kept.keep(""))
    return "" if changed else "Nothing has changed."


def _rewrite(transaction: Transaction, name: str, text: str, gm: bool, was: str | None) -> None:
    campaign = transaction.campaign
    transaction.record(
        "edit", Draft(pages.rewrite(campaign, subject(campaign, name), text, gm=gm, was=was))
    )


@yields_to_names
@change("jot", "jot Anselm Will not cross running water.")
@argument("thing", Named())
@text("text", required=True)
@for_the_gm
@always_hidden
def jot(campaign: Campaign, thing: Thing, text: str, gm: bool, hidden: bool) -> Events:
    """Add a paragraph to a thing's text. In prep, one that players could read goes to the GM's."""
    return pages.jot(campaign, thing, text, gm=gm or (hidden and not thing.hidden))


@change("prep on", "prep on", title="Start prep")
def prep_on(campaign: Campaign) -> Events:
    """Hide all that is added or noted from now on, unless it is given --public."""
    return sessions.set_prep(campaign, True)


@change("prep off", "prep off", title="End prep")
def prep_off(campaign: Campaign) -> Events:
    """Stop hiding what is added or noted. What is hidden stays so."""
    return sessions.set_prep(campaign, False)
