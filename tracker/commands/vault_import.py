"""Importing a folder: a vault's notes, and any other files in it that `import` takes."""

from functools import partial
from pathlib import Path

from tracker.commands import file_imports
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import brief, count
from tracker.exchange import file_types, item_lists
from tracker.exchange import tables as formats
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault import manifest, notes, summary, tables
from tracker.exchange.vault.folder import File, Folder, digest
from tracker.exchange.vault.merging import Merge
from tracker.exchange.vault.notes import Note
from tracker.language.execution import Report
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.rules.oracles import authoring
from tracker.rules.oracles.packs import Pack
from tracker.rules.vaults import Vault
from tracker.store import tables as table_files
from tracker.store.entries import Draft


def import_folder(transaction: Transaction, path: Path, *, public: bool, preview: bool) -> str:
    called = brief(path.name, 60) or "Vault"
    with file_imports.reading(called):
        folder = Folder(path)
        if not folder.notes and not folder.others:
            raise Refusal("It has no notes, nor any other file that `import` takes.")
    job = _Import(transaction.trial() if preview else transaction, folder, called, public, preview)
    told = job.run()
    if preview:
        told[0] = (
            f"A preview, which changed nothing. {told[0].replace('Imported', 'It would import')}"
        )
    return Report("\n  ".join(told))


class _Import:
    def __init__(
        self, transaction: Transaction, folder: Folder, called: str, public: bool, preview: bool
    ) -> None:
        self.transaction, self.folder, self.called = transaction, folder, called
        self.public, self.preview = public, preview
        self.tables = ImportResult(called)

    def run(self) -> list[str]:
        transaction, campaign = self.transaction, self.transaction.campaign
        known = (each for each in campaign.all(Vault) if each.called == self.called)
        vault = next(known, None) or campaign.add(Vault(called=self.called, hidden=True))
        read = with_progress(transaction, "Reading", self.folder.notes)
        found = [note for file in read if (note := self._note(file))]
        seen = not campaign[vault.pack].hidden if vault.pack else False
        found = tables.gather(found, self.tables, public=self.public or seen)
        later = [each for file in self.folder.others if (each := self._other(file, vault))]
        if later and not transaction.step:
            transaction.begin_script()
        events = list(self._events(campaign, vault, found))
        transaction.record("import", Draft(events))
        told = [event.text for event in events]
        for file, file_type, text in later:
            told.append(self._import_other(file, file_type, text))
        hidden = "" if self.public else " All that is new is hidden, until you `reveal` it."
        return [f"{told[0]}.{hidden}", *told[1:]]

    def _note(self, file: File) -> Note | None:
        try:
            return notes.read(file.path, file.read())
        except Refusal as error:
            self.folder.leave_out(file.path, str(error))
            return None

    def _other(self, file: File, vault: Vault) -> tuple[File, str, str] | None:
        """Tables join the notes'. A journal or a list of items is returned, if it is new."""
        name, path = file.path.name, str(file.path)
        try:
            text = file.read()
            file_type = file_types.detect(name, text)
            if file_type == "tables":
                own = formats.read(file_types.suffixed(name, text), text)
                for table in own.tables:
                    folders = [own.name, *table.folder.split("/")] if own.tables[1:] else []
                    self.tables.add(
                        table.name,
                        table.rows,
                        table.dice,
                        folders=folders,
                        key=table.key,
                        about=table.about,
                    )
                return None
        except Refusal as error:
            self.folder.leave_out(file.path, str(error).rstrip("."))
            return None
        if file_type == "campaign":
            self.folder.leave_out(file.path, "it is a whole campaign, to be imported alone")
        elif (
            not text.strip()
            or "\0" in text
            or (file_type == "items" and not item_lists.is_item_list(text))
        ):
            self.folder.leave_out(file.path, "it holds no tables, items or journal")
        elif path not in vault.files:
            vault.files[path] = digest(text)
            return file, file_type, text
        elif vault.files[path] != digest(text):
            self.folder.leave_out(file.path, "a journal or a list of items is imported only once")
        return None

    def _import_other(self, file: File, file_type: str, text: str) -> str:
        called, hidden = str(file.path), not self.public
        if file_type == "journal":
            return file_imports.import_journal(self.transaction, called, text, hidden).partition(
                "] "
            )[2]
        events = file_imports.item_events(self.transaction, called, text, None, hidden)
        return self.transaction.record("import", Draft(events)).summary

    def _events(self, campaign: Campaign, vault: Vault, found: list[Note]) -> Events:
        exported = {path: each.texts for path, each in manifest.read(self.folder.top).items()}
        merge = Merge(campaign, vault, exported, public=self.public)
        merge.run(found, partial(with_progress, self.transaction, "Notes"))
        told = [summary.headline(merge, self.called), *summary.lines(merge, self.folder, found)]
        told += self._keep_tables(campaign, vault)
        yield from (Event(line, secret=True) for line in told)

    def _keep_tables(self, campaign: Campaign, vault: Vault) -> list[str]:
        """They are one pack, which each import replaces."""
        taken = self.tables.tables
        pack = campaign.get(vault.pack, Pack) if vault.pack else None
        if not taken or (pack and pack.file and campaign.read_tables(pack.file) == taken):
            return self.tables.notes[: file_imports.MOST_REMARKS]
        if not self.preview:
            pack = pack or campaign.add(
                Pack(name=authoring.free_pack_name(campaign, self.called), hidden=not self.public)
            )
            pack.file, pack.size = (
                table_files.write(self.transaction.state.journal.folder, taken),
                len(taken),
            )
            vault.pack = pack.id
        listing = summary.few([table.name for table in taken])
        return [
            f"{count(len(taken), 'table')}: {listing}",
            *self.tables.notes[: file_imports.MOST_REMARKS],
        ]
