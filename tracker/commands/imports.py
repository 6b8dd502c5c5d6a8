"""Imports: tables, journals, items and whole campaigns."""

from contextlib import suppress
from functools import partial
from itertools import count as counting
from pathlib import Path

from tracker.commands.file_imports import import_journal, import_tables, item_events, reading
from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.core.words import brief, count, listed
from tracker.exchange import archive, file_types, untrusted
from tracker.language import scripts
from tracker.language.declarations import argument, flag, maintenance, option
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.language.values import TEXT, Pick, Value, anyone
from tracker.rules.inventory import Holder
from tracker.store.entries import Draft
from tracker.store.save import Save

FITS = {"--to": ["items"], "--name": ["campaign"], "--hidden": ["tables", "journal", "items"]}


@maintenance("import", "import gear.csv --to Ilse")
@argument("file", Value(name="file"))
@option(
    "--as file_type", Pick(file_types.FILE_TYPES, "sort"), "What it holds, if that is not plain."
)
@option("--to", anyone(Holder, "caravan"), "Who gets the items that have no holder.")
@option("--name", TEXT, "What to call an imported campaign.")
@flag("--hidden", "Keep imported tables, entries or items from the players.")
@flag("--preview", "For a folder: say what would become of it, and change nothing.")
def import_(
    transaction: Transaction,
    file: str,
    file_type: str | None,
    to: str | None,
    name: str | None,
    hidden: bool,
    public: bool,
    preview: bool,
) -> str | None:
    """Take in a folder of notes, random tables, a journal, a list of items or a whole campaign.

    One undo takes it back. A campaign is made anew, and never replaces one. What comes from
    a folder is hidden, unless you give --public.
    """
    if file != "-" and (folder := _as_folder(file)):
        from tracker.commands.vault_import import import_folder

        _check_flags(file, "folder", {"--as": file_type, "--to": to, "--name": name})
        return import_folder(transaction, folder, public=public and not hidden, preview=preview)
    if preview:
        raise Refusal("--preview is for a folder. One undo takes back the import of a file.")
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
    hidden = hidden or (not public and bool(transaction.campaign.single("session", "prep")))
    if file_type == "journal":
        return import_journal(transaction, called, text, hidden)
    if file_type == "items":
        transaction.record("import", Draft(item_events(transaction, called, text, to, hidden)))
    else:
        import_tables(transaction, file_types.suffixed(file, text), text, hidden)
    return None


def _as_folder(typed: str) -> Path | None:
    with suppress(OSError, RuntimeError, ValueError):
        if typed and (path := Path(typed).expanduser()).is_dir():
            return path.resolve()
    return None


def _check_flags(called: str, file_type: str, flags: dict[str, object]) -> None:
    for given, value in flags.items():
        if value and file_type not in FITS.get(given, ()):
            holds = file_types.FILE_TYPES.get(file_type, "several files").partition(":")[0]
            raise Refusal(f"{called} holds {holds}, so {given} does not apply.")


def _campaign(transaction: Transaction, called: str, text: str, name: str | None) -> str:
    with reading(called), untrusted.refusing("It is not a sound campaign"):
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
