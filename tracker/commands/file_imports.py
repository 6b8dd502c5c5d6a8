"""Importing one file of tables, of journal entries or of items."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import PurePath

from tracker.commands.caravan import destination, new_item
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief, count, prose
from tracker.exchange import item_lists, journal_files
from tracker.exchange import tables as formats
from tracker.language.execution import Report
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.rules import caravan, inventory, sessions
from tracker.rules.inventory import Holder
from tracker.rules.oracles import authoring
from tracker.store import tables as files
from tracker.store.entries import Draft

MOST_REMARKS = 20


@contextmanager
def reading(called: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        where = f"Line {line}: " if line else ""
        raise Refusal(f"Cannot import {called}. {where}{error}") from None


def _few(remarks: list[str]) -> list[str]:
    more = len(remarks) - MOST_REMARKS
    return [*remarks[:MOST_REMARKS], *([f"... and {more:,} more like these."] if more > 0 else [])]


def import_journal(transaction: Transaction, called: str, text: str, hidden: bool) -> str:
    with reading(called):
        jrnl = journal_files.is_jrnl(text)
        pages, remarks = (
            journal_files.read_jrnl(text) if jrnl else journal_files.read_markdown(text, called)
        )
        pages = [page for page in pages if prose(page.text)]
        if not pages:
            raise Refusal("It has no entries.")
    if not transaction.step:
        transaction.begin_script()
    for page in with_progress(transaction, "Entries", pages):
        note = sessions.note(page.text, hidden=hidden)
        transaction.record("note", Draft(note, starred=page.starred, at=page.at))
    undated, starred = sum(not page.at for page in pages), sum(page.starred for page in pages)
    took = count(len(pages), "journal entry")
    told = f"[{transaction.state.name}] Imported {took} from {called}" + (
        f", {starred:,} starred" if starred else ""
    )
    remarks = ([f"Dated today, for want of a date: {undated:,}."] if undated else []) + remarks
    return Report("\n  ".join([told, *_few(remarks)]))


def item_events(
    transaction: Transaction, called: str, text: str, to: str | None, hidden: bool
) -> Events:
    with reading(called):
        items, remarks = item_lists.read(text)
        if not items:
            raise Refusal("It lists no items.")
    # The count and the remarks could give away what is hidden.
    yield Event(f"Imported {count(len(items), 'row')} of items from {called}", secret=True)
    yield from (Event(remark, secret=True) for remark in _few(remarks))
    campaign, loaded = transaction.campaign, dict[int, Holder]()
    owner_called = cache(partial(destination, campaign))
    for row in with_progress(transaction, "Items", items):
        with reading(called, row.line):
            owner, secret = owner_called(row.holder or to or "caravan"), hidden or row.hidden
            item = new_item(campaign, owner, row.name, row.pairs, row.size, row.amount, secret)
            for part, holder in caravan.shares(campaign, item, owner):
                yield inventory.receive(campaign, part, holder)
                loaded[holder.id] = holder
    for holder in loaded.values():
        yield from inventory.warn_of_overload(campaign, holder)


def import_tables(transaction: Transaction, name: str, text: str, hidden: bool = False) -> None:
    """Write the tables to a file of their own, and one entry that takes them in."""
    source = brief(PurePath(name).name, 200)
    try:
        imported = formats.read(
            name, text, lambda blocks: with_progress(transaction, "Reading", blocks)
        )
    except Refusal as error:
        raise Refusal(f"Cannot import {source}. {error}") from None
    state = transaction.state
    file = files.write(state.journal.folder, imported.tables)
    events = authoring.add_pack(state.campaign, imported.name, file, imported.notes, hidden=hidden)
    transaction.record("import", Draft(events))
