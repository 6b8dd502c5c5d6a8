"""Imports: tables, journals, items and whole campaigns."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import count as counting
from pathlib import Path, PurePath

from tracker.commands.caravan import destination, new_item
from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.core.words import brief, count, listed, prose
from tracker.exchange import archive, file_types, item_lists, journal_files, untrusted
from tracker.exchange import tables as formats
from tracker.language import scripts
from tracker.language.declarations import argument, flag, maintenance, option
from tracker.language.execution import Report
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.language.values import TEXT, Pick, Value, anyone
from tracker.rules import caravan, inventory, sessions
from tracker.rules.inventory import Holder
from tracker.rules.oracles import authoring
from tracker.store import tables as files
from tracker.store.entries import Draft
from tracker.store.save import Save

MOST_REMARKS = 20
FITS = {"--to": ["items"], "--name": ["campaign"], "--hidden": ["tables", "journal", "items"]}


@maintenance("import", "import gear.csv --to Ilse")
@argument("file", Value(name="file"))
@option(
    "--as file_type", Pick(file_types.FILE_TYPES, "sort"), "What it holds, if that is not plain."
)
@option("--to", anyone(Holder, "caravan"), "Who gets the items that have no holder.")
@option("--name", TEXT, "What to call an imported campaign.")
@flag("--hidden", "Keep imported tables, entries or items from the players.")
def import_(
    transaction: Transaction,
    file: str,
    file_type: str | None,
    to: str | None,
    name: str | None,
    hidden: bool,
) -> str | None:
    """Take in random tables, a journal, a list of items or a whole campaign.

    One undo takes it back. A campaign is made anew, and never replaces one.
    """
    text = scripts.read_text(transaction, file, archive.LARGEST_FILE)
    called = "standard input" if file == "-" else brief(Path(file).name, 80)
    file_type = file_type or file_types.detect(file, text)
    if file_type != "campaign" and len(text) > scripts.LARGEST_FILE:
        raise Refusal(f"{called} is too large: {scripts.LARGEST_FILE // 10**6} MB at most.")
    if not text.strip() or "\0" in text:
        raise Refusal(
            f"{called} is {'not UTF-8 text. Save it as UTF-8' if text.strip() else 'empty'}."
        )
    _check_flags(called, file_type, {"--to": to, "--name": name, "--hidden": hidden})
    if file_type == "campaign":
        return _campaign(transaction, called, text, name)
    if file_type == "journal":
        return _journal(transaction, called, text, hidden)
    if file_type == "items":
        transaction.record("import", Draft(_items(transaction, called, text, to, hidden)))
    else:
        import_tables(transaction, file_types.suffixed(file, text), text, hidden)
    return None


def _check_flags(called: str, file_type: str, flags: dict[str, object]) -> None:
    for given, value in flags.items():
        if value and file_type not in FITS[given]:
            holds = file_types.FILE_TYPES[file_type].partition(":")[0]
            raise Refusal(f"{called} holds {holds}, so {given} does not apply.")


@contextmanager
def _reading(called: str, line: int | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as error:
        where = f"Line {line}: " if line else ""
        raise Refusal(f"Cannot import {called}. {where}{error}") from None


def _few(remarks: list[str]) -> list[str]:
    more = len(remarks) - MOST_REMARKS
    return [*remarks[:MOST_REMARKS], *([f"... and {more:,} more like these."] if more > 0 else [])]


def _journal(transaction: Transaction, called: str, text: str, hidden: bool) -> str:
    with _reading(called):
        jrnl = journal_files.is_jrnl(text)
        pages, remarks = (
            journal_files.read_jrnl(text) if jrnl else journal_files.read_markdown(text, called)
        )
        pages = [page for page in pages if prose(page.text)]
        if not pages:
            raise Refusal("It has no entries.")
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


def _items(
    transaction: Transaction, called: str, text: str, to: str | None, hidden: bool
) -> Events:
    with _reading(called):
        items, remarks = item_lists.read(text)
        if not items:
            raise Refusal("It lists no items.")
    # The count and the remarks could give away what is hidden.
    yield Event(f"Imported {count(len(items), 'row')} of items from {called}", secret=True)
    yield from (Event(remark, secret=True) for remark in _few(remarks))
    campaign, loaded = transaction.campaign, dict[int, Holder]()
    owner_called = cache(partial(destination, campaign))
    for row in with_progress(transaction, "Items", items):
        with _reading(called, row.line):
            owner, secret = owner_called(row.holder or to or "caravan"), hidden or row.hidden
            item = new_item(campaign, owner, row.name, row.pairs, row.size, row.amount, secret)
            for part, holder in caravan.shares(campaign, item, owner):
                yield inventory.receive(campaign, part, holder)
                loaded[holder.id] = holder
    for holder in loaded.values():
        yield from inventory.warn_of_overload(campaign, holder)


def _campaign(transaction: Transaction, called: str, text: str, name: str | None) -> str:
    with _reading(called), untrusted.refusing("It is not a sound campaign"):
        found = archive.read(text)
        save, name = _place(transaction, name, found.name)
        state = archive.unpack(
            found, name, save.folder, partial(with_progress, transaction, "Entries")
        )
    transaction.switch(save, state)
    things = sum(not thing.single for thing in state.campaign.all(Thing))
    parts = [count(things, "thing"), count(state.journal.length, "journal entry")]
    parts += [count(sum(map(len, found.tables.values())), "imported table")] if found.tables else []
    return f"Made the campaign {name} from {called}, with {listed(parts)}. Now using it."


def _place(transaction: Transaction, given: str | None, own: str) -> tuple[Save, str]:
    """The name given, or else its own, with a number after it if that is taken."""
    if given:
        save = transaction.client.saves.place_for(given)
        save.check_free(given)
        return save, names.proper(given)
    try:
        transaction.client.saves.place_for(own)
    except Refusal as error:
        raise Refusal(
            f"Its name will not do ({str(error).split('.')[0]}). Give one with --name."
        ) from None
    own = names.proper(own)
    # A folder's name is cut short, so a long name has to make room for the number.
    tries = (own if number == 1 else f"{own[:50].rstrip()} {number}" for number in counting(1))
    name = next(each for each in tries if not transaction.client.saves.place_for(each).exists())
    return transaction.client.saves.place_for(name), name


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
