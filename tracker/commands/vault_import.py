"""Importing notes: a folder with any other files in it, or one file of pages or of people."""

from functools import partial
from pathlib import Path

from tracker.commands import file_imports
from tracker.commands.file_imports import ImportFlags
from tracker.core.errors import Refusal
from tracker.core.events import Event
from tracker.core.links import LinkTargets
from tracker.core.words import brief, count, few
from tracker.exchange import file_types, jrnl, readers
from tracker.exchange.file_types import FileType
from tracker.exchange.input_file import InputFile
from tracker.exchange.journal_files import DatedEntry
from tracker.exchange.remarks import shortened
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault import manifest, notes, summary, tables
from tracker.exchange.vault.folder import File, Folder, digest
from tracker.exchange.vault.merging import Merge
from tracker.exchange.vault.notes import Note, Notes
from tracker.language.progress import with_progress
from tracker.language.transaction import Transaction
from tracker.rules.oracles import authoring
from tracker.rules.oracles.packs import Pack
from tracker.rules.vaults import Vault
from tracker.store import tables as table_files


def import_folder(transaction: Transaction, path: Path, options: ImportFlags) -> list[str]:
    called = brief(path.name, 60) or "Vault"
    with file_imports.reading(called):
        folder = Folder(path)
        if not folder.notes and not folder.others:
            raise Refusal("It has no notes, nor any other file that `import` takes.")
    return _FolderImport(transaction, called, options, folder).run()


def import_things(
    transaction: Transaction, file: InputFile, file_type: FileType, options: ImportFlags
) -> list[str]:
    """One file of pages or of people. Importing it again updates them, as with a folder."""
    job = _NotesImport(transaction, file.called, options)
    job.tables.name = ImportResult(file.stem).name
    with file_imports.reading(file.called):
        found, remarks = job.read_things(file, file_type)
    merge = job.merge(job.without_tables(found) if file_type.format == "markdown" else found, {})
    told = [f"Imported {file.called}: {summary.totals(merge)}", *summary.lines(merge, found)]
    if hidden := [] if options.hidden else [thing for thing in merge.new if thing.hidden]:
        told.append(f"Hidden, as in the file, until you `reveal` it: {few(hidden)}")
    return job.record([*told, *job.keep_tables(), *file_imports.remarks_on(file_type, remarks)])


class _NotesImport:
    """Notes and their tables, which the campaign remembers under one name."""

    def __init__(self, transaction: Transaction, called: str, options: ImportFlags) -> None:
        self.transaction, self.campaign, self.options = transaction, transaction.campaign, options
        known = (each for each in self.campaign.all(Vault) if each.called == called)
        self.vault = next(known, None) or self.campaign.add(Vault(called=called, hidden=True))
        self.tables = ImportResult(called)

    def read_things(self, file: InputFile, file_type: FileType) -> Notes:
        targets, own = LinkTargets(self.campaign), {None, *self.vault.things.values()}
        return readers.things(
            file, file_type, lambda name: targets.id_of(name) not in own, public=self.options.public
        )

    def without_tables(self, found: list[Note]) -> list[Note]:
        return tables.gather(found, self.tables)

    def merge(self, found: list[Note], exported: dict[str, str]) -> Merge:
        merge = Merge(self.campaign, self.vault, exported, public=not self.options.hidden)
        merge.run(found, partial(with_progress, self.transaction, "Notes"))
        return merge

    def record(self, told: list[str]) -> list[str]:
        return file_imports.record(self.transaction, (Event(line, secret=True) for line in told))

    def keep_tables(self) -> list[str]:
        secret = file_imports.keep_secret_tables(self.transaction, self.tables, self.options)
        return [*self._keep_open_tables(), *secret]

    def _keep_open_tables(self) -> list[str]:
        """They are one pack, which each import replaces."""
        campaign, taken, remarks = self.campaign, self.tables.tables, shortened(self.tables.notes)
        pack = campaign.get(self.vault.pack, Pack) if self.vault.pack else None
        if not taken or (pack and pack.file and campaign.read_tables(pack.file) == taken):
            return remarks
        name = authoring.free_pack_name(campaign, self.tables.name)
        pack = pack or campaign.add(Pack(name=name, hidden=self.options.hidden))
        if not self.options.preview:
            pack.file = table_files.write(self.transaction.state.journal.folder, taken)
        pack.size, self.vault.pack = len(taken), pack.id
        listing = few([table.name for table in taken], summary.MOST_NAMED)
        flaws = authoring.warnings(campaign, pack, taken, self.tables.links)
        return [
            f"{count(len(taken), 'table')}: {listing}",
            *shortened([*self.tables.notes, *flaws]),
        ]


class _FolderImport(_NotesImport):
    def __init__(
        self, transaction: Transaction, called: str, options: ImportFlags, folder: Folder
    ) -> None:
        super().__init__(transaction, called, options)
        self.folder = folder
        self.things: list[Note] = []
        self.remarks: list[str] = []
        # Journals and lists of items, which come in after the people whom they may name.
        self.later: list[tuple[InputFile, FileType]] = []
        # jrnl keeps a file for each day or entry, and all of them are one journal.
        self.entries: list[DatedEntry] = []

    def run(self) -> list[str]:
        transaction, folder = self.transaction, self.folder
        read = with_progress(transaction, "Reading", folder.notes)
        found = self.without_tables([note for file in read if (note := self._note(file))])
        for file in with_progress(transaction, "Other files", folder.others):
            try:
                self._other(file)
            except Refusal as error:
                folder.leave_out(file.path, str(error).rstrip("."))
        if self.later or self.entries:
            transaction.begin_script()
        found += self.things
        merge = self.merge(found, {p: each.texts for p, each in manifest.read(folder.top).items()})
        hidden = " All that is new is hidden, until you `reveal` it." if self.options.hidden else ""
        told = [f"Imported the folder {self.vault.called}: {summary.totals(merge)}.{hidden}"]
        told += [*summary.lines(merge, found), *summary.left_out(merge, folder)]
        told = self.record([*told, *self.keep_tables(), *shortened(self.remarks)])
        for other, file_type in self.later:
            journal = file_type.holds == "journal"
            take = file_imports.import_journal if journal else file_imports.import_items
            told += take(transaction, other, file_type, self.options)
        if self.entries:
            told += file_imports.import_entries(
                transaction, "jrnl's files", self.entries, self.options
            )
        return told

    def _note(self, file: File) -> Note | None:
        try:
            if not jrnl.is_yaml(text := file.read()):
                return notes.read(file.path, text)
            self.folder.others.append(file)
        except Refusal as error:
            self.folder.leave_out(file.path, str(error))
        return None

    def _other(self, found: File) -> None:
        path = str(found.path)
        file = InputFile(path, found.read())
        file_type = file_types.identify(file)
        remarks = list(filter(None, [file_type.doubt]))
        if file_type.holds == "campaign":
            raise Refusal("it is a whole campaign, to be imported alone")
        if file_type.holds == "tables":
            own = readers.tables(file, file_type)
            self.tables.include(own)
            remarks += own.notes
        elif file_type.holds not in ("journal", "items"):
            things, more = self.read_things(file, file_type)
            self.things += [note.within(found.path) for note in things]
            remarks += more
        elif self.options.again or self.vault.files.get(path) != digest(file.text):
            if file_type.format == "jrnl":
                pages, remarks = readers.journal(file, file_type)
                self.entries += pages
            else:
                self.later.append((file, file_type))
                remarks = []
            self.vault.files[path] = digest(file.text)
        self.remarks += [f"{path}: {remark}" for remark in remarks]
