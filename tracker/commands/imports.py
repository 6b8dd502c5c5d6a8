"""Imports: tables, journals, items, people, pages, folders of notes and whole campaigns."""

from contextlib import suppress
from functools import partial
from itertools import count as counting
from pathlib import Path

from tracker.commands import file_imports, vault_import
from tracker.commands.file_imports import ImportFlags, reading
from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.things import Thing
from tracker.core.words import brief, count, listed
from tracker.exchange import archive, file_types, untrusted
from tracker.exchange.input_file import InputFile
from tracker.language import scripts
from tracker.language.declarations import argument, flag, maintenance, option
from tracker.language.execution import PREVIEW, Report
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.language.values import FILE, TEXT, Pick, anyone
from tracker.rules.inventory import Holder
from tracker.rules.sessions import in_prep
from tracker.store.save import Save

IMPORTERS = {
    "tables": file_imports.import_tables,
    "journal": file_imports.import_journal,
    "items": file_imports.import_items,
    "npcs": vault_import.import_things,
    "characters": vault_import.import_things,
    "pages": vault_import.import_things,
}
FITS = {"--to": ["items"], "--name": ["campaign"], "--hidden": list(IMPORTERS)}


@maintenance("import", "import gear.csv --to Ilse")
@argument("file", FILE)
@option("--as asked", Pick(file_types.FILE_TYPES, "sort"), "What it holds, if that is not plain.")
@option("--to", anyone(Holder, "caravan"), "Who gets the items that have no holder.")
@option("--name", TEXT, "What to call an imported campaign.")
@flag("--hidden", "Keep what is imported from the players.")
@flag("--again", "Take entries and items even if they were imported before.")
@flag("--preview", "Say what would become of it, and change nothing.")
def import_(
    transaction: Transaction,
    file: str,
    asked: str | None,
    to: str | None,
    name: str | None,
    hidden: bool,
    public: bool,
    again: bool,
    preview: bool,
) -> str | None:
    """Take in tables, a journal, items, people, pages, a folder of notes or a whole campaign.

    One undo takes it back. A campaign is made anew, and never replaces one. What comes from
    a folder is hidden, unless you give --public.
    """
    options = ImportFlags(hidden or not public, public and not hidden, preview, again, to)
    # A preview keeps no other writer waiting.
    transaction.locking &= not preview or bool(transaction.step)
    if file != "-" and (folder := _as_folder(file)):
        _check_flags(file, "folder", {"--as": asked, "--to": to, "--name": name})
        work = transaction.trial() if preview else transaction
        return _report(work, vault_import.import_folder(work, folder, options), preview)
    if not asked:
        with reading(brief(Path(file).name, 80)):
            file_types.check_suffix(file)
    found = InputFile(file, scripts.read_text(transaction, file, archive.LARGEST_FILE))
    whole = asked == "campaign" or (not asked and archive.is_archive(found.text))
    if not whole and len(found.text) > scripts.LARGEST_FILE:
        raise Refusal(f"{found.called} is too large: {scripts.LARGEST_FILE // 10**6} MB at most.")
    with reading(found.called):
        file_type = file_types.identify(found, asked, to_holder=bool(to))
    _check_flags(found.called, file_type.holds, {"--to": to, "--name": name, "--hidden": hidden})
    if file_type.holds == "campaign":
        return _campaign(transaction, found, name, preview)
    hidden = hidden or (not public and in_prep(transaction.campaign))
    work = transaction.trial() if preview else transaction
    told = IMPORTERS[file_type.holds](work, found, file_type, options._replace(hidden=hidden))
    one_entry = file_type.holds != "journal" and work.state.written and not preview
    return None if one_entry else _report(work, told, preview)


def _report(transaction: Transaction, told: list[str], preview: bool) -> Report:
    opening = f"{PREVIEW}\n" if preview else f"[{transaction.state.name}] "
    return Report(opening + "\n  ".join(told))


def _as_folder(typed: str) -> Path | None:
    with suppress(OSError, RuntimeError, ValueError):
        if typed and (path := Path(typed).expanduser()).is_dir():
            return path.resolve()
    return None


def _check_flags(called: str, holds: str, flags: dict[str, object]) -> None:
    for given, value in flags.items():
        if value and holds not in FITS.get(given, ()):
            what = "several files" if holds == "folder" else file_types.noun(holds)
            hint = "" if holds in ("folder", "campaign") else " If it does not, say what with --as."
            raise Refusal(f"{called} holds {what}, so {given} does not apply.{hint}")


def _campaign(transaction: Transaction, file: InputFile, name: str | None, preview: bool) -> str:
    with reading(file.called), untrusted.refusing("It is not a sound campaign"):
        found = archive.read(file.text)
        save, name = _place(transaction, name, found.name)
        if preview:
            size = count(len(found.journal), "journal entry")
            return f"{PREVIEW}\nA new campaign, {name}, from {file.called}, with {size}."
        state = archive.unpack(
            found, name, save.folder, partial(with_progress, transaction, "Entries")
        )
    transaction.switch(save, state)
    things = sum(not thing.single for thing in state.campaign.all(Thing))
    parts = [count(things, "thing"), count(state.journal.length, "journal entry")]
    parts += [count(sum(map(len, found.tables.values())), "imported table")] if found.tables else []
    return f"Made the campaign {name} from {file.called}, with {listed(parts)}. Now using it."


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
