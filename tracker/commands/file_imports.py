"""Importing one file of tables, of journal entries or of items. Each returns what it has to say."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import NamedTuple

from tracker.commands.caravan import destination, new_item
from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import ImportedRows
from tracker.core.words import because, brief, count, few
from tracker.exchange import earlier, readers
from tracker.exchange.file_types import FileType
from tracker.exchange.input_file import InputFile
from tracker.exchange.journal_files import DatedEntry
from tracker.exchange.remarks import left_out, shortened
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault.folder import digest
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.rules import caravan, inventory, sessions
from tracker.rules.caravan import Caravan
from tracker.rules.inventory import Holder
from tracker.rules.oracles import authoring
from tracker.store import tables as files
from tracker.store.entries import Draft

AGAIN = "`--again` takes it all anyway."
MOST_PREVIEWED = 3


class ImportFlags(NamedTuple):
    """The flags of `import`. In a preview the transaction is a trial, and no file is written."""

    hidden: bool = False
    public: bool = False
    preview: bool = False
    again: bool = False
    to: str | None = None


@contextmanager
def reading(called: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        where = f"Line {line}: " if line else ""
        raise Refusal(f"Cannot import {called}. {where}{error}") from None


def remarks_on(file_type: FileType, remarks: list[str]) -> list[str]:
    return [*filter(None, [file_type.doubt]), *shortened(remarks)]


def import_journal(
    transaction: Transaction, file: InputFile, file_type: FileType, options: ImportFlags
) -> list[str]:
    with reading(file.called):
        pages, remarks = readers.journal(file, file_type)
    return import_entries(transaction, file.called, pages, options) + remarks_on(file_type, remarks)


def import_entries(
    transaction: Transaction, called: str, pages: list[DatedEntry], options: ImportFlags
) -> list[str]:
    new = pages if options.again else earlier.new_pages(transaction.state.journal, pages)
    transaction.begin_script()
    for page in with_progress(transaction, "Entries", [] if options.preview else new):
        note = sessions.note(page.text, hidden=options.hidden)
        transaction.record("note", Draft(note, starred=page.starred, at=page.at))
    told = [f"Imported {count(len(new), 'journal entry')} from {called}"]
    if starred := sum(page.starred for page in new):
        told[0] += f", {starred:,} starred"
    if known := len(pages) - len(new):
        told.append(f"Left out {count(known, 'entry')} that the journal has already. {AGAIN}")
    if undated := sum(not page.at for page in new):
        told.append(f"Dated today, for want of a date: {undated:,}.")
    for page in new[:MOST_PREVIEWED] if options.preview else ():
        told.append(f"{page.at.date() if page.at else 'Today'}: {brief(page.text, 60)}")
    return told


def import_items(
    transaction: Transaction, file: InputFile, file_type: FileType, options: ImportFlags
) -> list[str]:
    with reading(file.called):
        items, remarks = readers.items(file, file_type)
        if not items:
            raise Refusal("It lists no items.")
    campaign = transaction.campaign
    owner_called = cache(partial(destination, campaign))
    rows = []
    for row in items:
        with reading(file.called, row.line):
            owner = owner_called(row.holder or options.to or "caravan")
            if isinstance(owner, Caravan) and not owner.carriers(campaign):
                raise Refusal(
                    f"Nobody is there to take {brief(row.name)}. Say who with --to, or give "
                    f"{owner} a carrier: `carrier add NAME mule`."
                )
        rows.append((digest((owner.id, names.fold(row.name), row.amount)), owner, row))
    known = Counter[str]()
    if not options.again:
        known = earlier.item_rows(transaction.state.journal, file.called, [r[0] for r in rows])
    new, old = [], []
    for key, owner, row in rows:
        if known[key]:
            known[key] -= 1
            old.append(row.line)
        else:
            new.append((key, owner, row))
    if old:
        remarks.insert(0, f"{left_out(old, 'imported before')} {AGAIN}")
    told = [f"Imported {count(len(new), 'row')} of items from {file.called}"]
    told += remarks_on(file_type, remarks)

    def events() -> Events:
        # The count and the remarks could give away what is hidden.
        fact = ImportedRows(file=file.called, rows=[key for key, _, _ in new])
        yield Event(told[0], secret=True, fact=fact)
        yield from (Event(remark, secret=True) for remark in told[1:])
        loaded = dict[int, Holder]()
        for _, owner, row in with_progress(transaction, "Items", new):
            with reading(file.called, row.line):
                secret = options.hidden or row.hidden
                item = new_item(campaign, owner, row.name, row.pairs, row.size, row.amount, secret)
                for part, holder in caravan.shares(campaign, item, owner):
                    yield inventory.receive(campaign, part, holder)
                    loaded[holder.id] = holder
        for holder in loaded.values():
            yield from inventory.warn_of_overload(campaign, holder)

    return record(transaction, events()) if new else told


def import_tables(
    transaction: Transaction, file: InputFile, file_type: FileType, options: ImportFlags
) -> list[str]:
    """Write the tables to a file of their own, and one entry that takes them in."""
    with reading(file.called):
        imported = readers.tables(file, file_type, partial(with_progress, transaction, "Reading"))
    campaign, taken = transaction.campaign, imported.tables
    folder, book = transaction.state.journal.folder, imported.book

    def events() -> Events:
        secret = keep_secret_tables(transaction, imported, options)
        if taken or book.keys:
            yield from open_pack()
        else:
            secret += remarks_on(file_type, imported.notes)
        yield from (Event(each, secret=True) for each in secret)

    def open_pack() -> Events:
        kept = "" if options.preview else files.write(folder, taken, book=book)
        pack, replaces = authoring.add_pack(
            campaign, imported.name, kept, taken, hidden=options.hidden, book_keys=book.keys
        )
        pack.moves, pack.assets, pack.credit = len(book.moves), len(book.assets), imported.credit
        ending = ", in place of the earlier import" if replaces else ""
        # The first few of a book's hundreds of tables would say nothing of it.
        listing = "" if book.keys else few([f"{table.name} ({table.size})" for table in taken])
        yield Event(f"Imported {pack.contents} into {pack}{ending}{because(listing)}", pack)
        if pack.credit:
            yield Event(f"From {pack.credit}", pack)
        warnings = [*imported.notes, *authoring.warnings(campaign, pack, taken, imported.links)]
        # A warning may quote a row, or a part of one that is the GM's.
        yield from (Event(each, pack, secret=True) for each in remarks_on(file_type, warnings))

    return record(transaction, events())


def keep_secret_tables(
    transaction: Transaction, imported: ImportResult, options: ImportFlags
) -> list[str]:
    """They get a hidden pack of their own, so that revealing the others does not show them."""
    if not (taken := imported.secret_tables):
        return []
    campaign, name = transaction.campaign, f"{brief(imported.name, 60)} secrets"
    kept = "" if options.preview else files.write(transaction.state.journal.folder, taken)
    pack, _ = authoring.add_pack(campaign, name, kept, taken, hidden=True)
    listing = few([table.name for table in taken])
    flaws = (f"{table.name} has {flaw}." for table in taken for flaw in table.flaws())
    return [f"{count(len(taken), 'secret table')}, in the hidden pack {pack}: {listing}", *flaws]


def record(transaction: Transaction, events: Events) -> list[str]:
    return [line.text for line in transaction.record("import", Draft(events)).lines]
