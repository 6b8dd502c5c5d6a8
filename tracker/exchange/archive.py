"""A whole campaign as one JSON file: its things, its journal and its imported tables."""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

import orjson

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.changes import Record
from tracker.core.errors import Damaged, Refusal
from tracker.core.players import each_text
from tracker.core.secrets import without_secrets
from tracker.core.things import Model, Thing
from tracker.core.words import with_tabs
from tracker.exchange import untrusted
from tracker.exchange.outline import whole_story
from tracker.rules.books.contents import Book
from tracker.rules.oracles.packs import Pack
from tracker.rules.oracles.rows import Table
from tracker.rules.rolls import remember
from tracker.store import formats, tables, texts, validation
from tracker.store.entries import Cursor, Entry
from tracker.store.journal import Journal
from tracker.store.state import CampaignState
from tracker.store.texts import TextFile, TextFiles, with_texts_in_place
from tracker.views.view import View

LARGEST_FILE = 200_000_000
MOST_THINGS = 20_000

# A placeholder for an entry that `restore` could not recover.
LOST = {"format": 1, "command": "lost", "author": "", "at": "1970-01-01", "time": 0, "lines": []}

# Wraps the entries in a progress bar.
Progress = Callable[[list[Record]], Iterable[Record]]


class Archive(Model):
    """Entries are numbered by their place, and tables and texts by the file that keeps them."""

    tracker: Literal["campaign"]
    format: int
    name: str
    next_id: int
    cursor: Cursor
    things: dict[int, Record]
    journal: list[Record]
    tables: dict[str, list[Any]]
    texts: dict[str, dict[int, str]] = {}
    books: dict[str, Any] = {}


def is_archive(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(re.search(r'"tracker"\s*:\s*"campaign"', text))


def dump(view: View) -> str:
    """Each thing and entry has a line to itself, which keeps it small and still diffs well."""
    state, campaign = view.state, view.campaign
    if view.players:
        # The last roll may have been a secret one.
        remember(campaign, [])
        campaign.diff()
    campaign = with_texts_in_place(campaign)
    entries = _public_entries(view) if view.players else _all_entries(state.journal)
    cursor = Cursor() if view.players else state.cursor
    things = ((str(id_), record) for id_, record in sorted(campaign.records.items()))
    members = {
        "tracker": _json("campaign"),
        "format": _json(formats.FORMAT),
        "name": _json(state.name),
        "next_id": _json(campaign.next_id),
        "cursor": _json(cursor.model_dump()),
        "things": _object(things),
        "journal": f"[{_rows(map(_json, entries))}]",
        "tables": _object(_tables(view)),
    }
    if books := list(_books(view)):
        members["books"] = _object(books)
    members["texts"] = _object([] if view.players else _texts(state))
    return "{" + _rows(f'"{key}": {written}' for key, written in members.items()) + "}"


def _texts(state: CampaignState) -> Iterator[tuple[str, dict[str, str]]]:
    """Every file, with the earlier versions that undo would bring back. A lost one is empty."""
    for each in state.texts.files():
        held = state.texts.unwritten.get(each.file)
        held = {} if each.lost else held or texts.read_file(state.texts.paths(each.file)[0])
        yield each.file, {str(id_): text for id_, text in held.items()}


def _json(value: object) -> str:
    return orjson.dumps(value).decode()


def _object(members: Iterable[tuple[str, object]]) -> str:
    return "{" + _rows(f"{_json(key)}: {_json(value)}" for key, value in members) + "}"


def _rows(rows: Iterable[str]) -> str:
    return "\n" + ",\n".join(rows) + "\n"


def _all_entries(journal: Journal) -> Iterator[Record]:
    for volume in journal.volumes:
        for number in range(volume.first, volume.last + 1):
            yield journal.record(number) if volume.file else LOST
    yield from journal.recent.values()


def _public_entries(view: View) -> Iterator[Record]:
    """The story alone, as corrected. With no changes in it, none of it can be undone."""
    known = view.campaign.records
    kept = {"format", "command", "author", "at", "time", "session", "starred"}
    for number, (entry, lines, _) in enumerate(whole_story(view), 1):
        said = [
            line.model_copy(update={"about": [n for n in line.about if n in known]})
            for line in lines
        ]
        public = Entry(number=number, lines=said, **entry.model_dump(include=kept))
        public.scene = entry.scene if entry.scene in known else None
        yield public.record()


def _pack_files(view: View) -> list[str]:
    """The GM's copy has the files of undone imports too, which a redo would need."""
    folder = view.state.journal.folder
    files = {pack.file for pack in view.campaign.all(Pack) if pack.file}
    if not view.players:
        files |= {path.name for path in folder.glob(f"tables/{'[0-9a-f]' * 16}.json")}
    return sorted(files)


def _books(view: View) -> Iterator[tuple[str, Record]]:
    for file in _pack_files(view):
        if (book := tables.read_book(view.state.journal.folder, file)).keys:
            held = book.model_dump(mode="json", exclude_defaults=True)
            yield file, each_text(held, without_secrets) if view.players else held


def _tables(view: View) -> Iterator[tuple[str, list[Record]]]:
    folder = view.state.journal.folder
    for file in _pack_files(view):
        held = [table.model_dump(mode="json") for table in tables.read(folder, file)]
        yield file, each_text(held, without_secrets) if view.players else held


def read(text: str) -> Archive:
    data = untrusted.parsed(text)
    if not isinstance(data, dict) or data.get("tracker") != "campaign":
        raise Damaged("it was not written by `export json`")
    if type(data.get("format")) is int and data["format"] > formats.FORMAT:
        raise Damaged(f"its format, {data['format']}, is newer than this tracker's")
    archive = Archive.model_validate(data)
    if len(archive.things) > MOST_THINGS:
        raise Damaged(f"it has too many things: {MOST_THINGS:,} at most")
    return archive


def unpack(archive: Archive, name: str, folder: Path, watch: Progress) -> CampaignState:
    """The campaign in an archive. Its tables are written only when all has proved sound."""
    packs = {file: _pack(file, held) for file, held in archive.tables.items()}
    books = {f: Book.model_validate(untrusted.cleaned(held)) for f, held in archive.books.items()}
    text_files = _text_files(archive, folder)
    campaign = _campaign(archive, text_files)
    journal = Journal(folder, {}, [], 0)
    for number, record in enumerate(watch(archive.journal), 1):
        journal.append(_entry(number, record))
    if not archive.cursor.is_within(journal.length):
        raise Damaged("its cursor points to an entry that is not there")
    for pack in campaign.all(Pack):
        if pack.file and pack.file not in packs:
            raise Damaged(f"the tables of {pack} are missing")
    for file, held in packs.items():
        tables.write(folder, held, file, books.get(file))
    state = CampaignState(name, campaign, journal, archive.cursor, text_files)
    state.fresh = True
    return state


def _pack(file: str, held: list[Any]) -> list[Table]:
    Pack(file=file or "?")  # refuses a name that is not one of ours, which could lead elsewhere
    found = [Table.model_validate(untrusted.cleaned(table)) for table in held]
    for table in found:
        if table.dice and not notation.is_dice(table.dice):
            raise Damaged(f"the table {table.name} has dice that cannot be rolled")
    return found


def _text_files(archive: Archive, folder: Path) -> TextFiles:
    files = TextFiles(folder, [])
    for file, held in archive.texts.items():
        TextFile(file=file)  # checks the name
        if held:
            files.add_file({id_: with_tabs(text) for id_, text in held.items()}, file)
        else:
            files.listed.append({"file": file, "lost": True})
    return files


def _campaign(archive: Archive, text_files: TextFiles) -> Campaign:
    version, records = formats.checked(archive.format), {}
    for id_, record in archive.things.items():
        record = formats.upgraded(untrusted.cleaned(record), version, formats.THING_UPGRADES)
        if not all(isinstance(record.get(key), str) for key in ("kind", "game", "name")):
            raise Damaged(f"#{id_} lacks its kind, game or name")
        if not 0 < id_ < untrusted.cleaned(archive.next_id):
            raise Damaged(f"#{id_} is out of step with next_id")
        records[id_] = record
    text_files.move_out_of_records(records.values())
    campaign = Campaign(records, archive.next_id)
    campaign.read_text = text_files.read
    for fault in validation.faults(campaign):
        raise Damaged(fault)
    for thing in campaign.all(Thing):
        untrusted.check_loaded(campaign, thing)
    return campaign


def _entry(number: int, record: Record) -> Entry:
    try:
        entry = Entry.read(number, untrusted.cleaned(record))
        datetime.fromisoformat(entry.at)
    except Damaged:
        raise
    except (Refusal, ValueError):
        raise Damaged(f"journal entry {number} has a bad date or format") from None
    if fault := validation.entry_fault(entry):
        raise Damaged(fault)
    return entry
