"""Handing a file to the reader for its format."""

from collections.abc import Callable
from pathlib import PurePosixPath

from tracker.core.errors import Refusal
from tracker.core.words import prose
from tracker.exchange import headings, item_lists, journal_files, jrnl, listings, people_lists
from tracker.exchange.datasworn import books
from tracker.exchange.file_types import FileType
from tracker.exchange.foundry import actors, documents, journals, roll_tables
from tracker.exchange.input_file import InputFile
from tracker.exchange.tables import datasworn, delimited, markdown, plain_text
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault import notes

_KINDS = {"npcs": "npc", "characters": "character"}


def tables(file: InputFile, file_type: FileType, watch: markdown.Progress = iter) -> ImportResult:
    imported = ImportResult(file.stem)
    match file_type.format:
        case "datasworn":
            datasworn.read(imported, file.data)
            books.read(imported, file.data)
        case "foundry":
            roll_tables.read(imported, documents.by_sort(file.data)[documents.TABLE])
        case "csv":
            delimited.read(imported, file.lines)
        case "text":
            plain_text.read(imported, file.lines)
        case _:
            markdown.read(imported, file.lines, watch, asked=file_type.asked)
    if not (imported.size or imported.book.keys):
        raise Refusal(" ".join(["It has no table with any rows.", *imported.notes[:3]]))
    return imported


def journal(file: InputFile, file_type: FileType) -> journal_files.Diary:
    match file_type.format:
        case "jrnl json":
            pages, remarks = jrnl.read_json(file.data)
        case "jrnl":
            pages, remarks = jrnl.read_text(file.text)
        case _:
            pages, remarks = journal_files.read_markdown(file.text, file.called)
    if not (pages := [page for page in pages if prose(page.text)]):
        raise Refusal("It has no entries.")
    return journal_files.Diary(pages, remarks)


def items(file: InputFile, file_type: FileType) -> item_lists.ItemList:
    return item_lists.read(_listing(file, file_type))


def things(
    file: InputFile, file_type: FileType, is_taken: Callable[[str], bool], *, public: bool
) -> notes.Notes:
    """Pages or people, each as a note. `is_taken` says whether a campaign has a name already."""
    kind = _KINDS.get(file_type.holds)
    if file_type.format == "foundry":
        sorts = documents.by_sort(file.data)
        if not kind:
            return journals.read(sorts[documents.JOURNAL], public=public)
        return actors.read(sorts[documents.ACTOR], kind if file_type.asked else None, public=public)
    if kind and (file_type.format == "csv" or _has_a_list(file)):
        return people_lists.read(_listing(file, file_type), kind, is_taken)
    note = notes.read_alone(PurePosixPath(f"{file.stem or 'untitled'}.md"), file.text)
    note.kind = kind or note.kind
    return notes.Notes([note], [])


def _has_a_list(file: InputFile) -> bool:
    blocks = markdown.checked_blocks(file.lines)
    named = (any(map(headings.is_name, b.heads)) for b in blocks if b.kind == "table")
    return not notes.is_about_a_thing(file.text) and any(named)


def _listing(file: InputFile, file_type: FileType) -> listings.Listing:
    if file_type.format == "csv":
        return listings.in_csv(file.text)
    return listings.in_markdown(markdown.checked_blocks(file.lines))
