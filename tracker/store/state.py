"""A campaign and its journal, as read from a head and as written back to one."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ValidationError

from tracker.core.campaign import Campaign
from tracker.core.errors import Damaged
from tracker.core.models import checked
from tracker.core.things import Model
from tracker.store import formats
from tracker.store.entries import Cursor, Draft, Entry
from tracker.store.journal import Journal, Volume
from tracker.store.lines import line_for
from tracker.store.storage import read_tables
from tracker.store.texts import TextFiles

if TYPE_CHECKING:
    from tracker.rules.books.contents import Book
    from tracker.rules.oracles.rows import Table


class Header(Model):
    """The one document of the head's `campaign` table."""

    format: int
    name: str
    next_id: int
    entries: int
    cursor: Cursor


class Signature(NamedTuple):
    command: str
    author: str
    at: datetime


class CampaignState:
    def __init__(
        self,
        name: str,
        campaign: Campaign,
        journal: Journal,
        cursor: Cursor,
        texts: TextFiles | None = None,
    ) -> None:
        self.name = name
        self.campaign = campaign
        self.journal = journal
        self.cursor = cursor
        self.fresh = False  # whether it has never been saved
        self.seat: int | None = None  # if set, every view of it is that player's
        self.written: list[Entry] = []
        self.texts = texts or TextFiles(journal.folder, [])
        campaign.read_tables, campaign.read_text = self._read_tables, self.texts.read
        campaign.read_book = self._read_book

    def _read_tables(self, file: str) -> "list[Table]":
        from tracker.store import tables

        return tables.recall(self.journal.folder, file)

    def _read_book(self, file: str) -> "Book":
        from tracker.store import tables

        return tables.recall_book(self.journal.folder, file)

    @classmethod
    def blank(cls, name: str, folder: Path) -> "CampaignState":
        state = cls(name, Campaign.begin(), Journal(folder, {}, [], 0), Cursor())
        state.fresh = True
        return state

    @classmethod
    def read(cls, head: Path, folder: Path) -> "CampaignState":
        headers, things, recent, listed, text_files = read_tables(
            head, "campaign", "things", "journal", "volumes", "texts"
        )
        version = formats.checked(headers.get(1, {}).get("format"))
        try:
            header = Header.model_validate(headers[1])
            volumes = [Volume.model_validate(volume) for volume in listed.values()]
        except ValidationError as error:
            raise Damaged(f"{head.name}: {error.errors()[0]['msg']}") from None
        for id_, record in things.items():
            things[id_] = checked(id_, formats.upgraded(record, version, formats.THING_UPGRADES))
        if max(things, default=0) >= header.next_id or max(recent, default=0) > header.entries:
            raise Damaged("its counters have been changed")
        if not header.cursor.is_within(header.entries):
            raise Damaged("its undo cursor is past the end of its journal")
        journal = Journal(folder, recent, volumes, header.entries)
        texts = TextFiles(folder, list(text_files.values()))
        if version == 1:
            texts.move_out_of_records(things.values())
        return cls(header.name, Campaign(things, header.next_id), journal, header.cursor, texts)

    def tables(self) -> dict[str, Any]:
        header = Header(
            format=formats.FORMAT,
            name=self.name,
            next_id=self.campaign.next_id,
            entries=self.journal.length,
            cursor=self.cursor,
        )
        return {
            "campaign": {1: header.model_dump()},
            "things": dict(sorted(self.campaign.records.items())),
            "journal": self.journal.recent,
            "volumes": {n: volume.model_dump() for n, volume in enumerate(self.journal.volumes, 1)},
            "texts": dict(enumerate(self.texts.listed, 1)),
        }

    def copy(self) -> "CampaignState":
        journal = self.journal.copy()
        other = CampaignState(self.name, self.campaign.copy(), journal, self.cursor, self.texts)
        other.seat = self.seat
        return other

    def reopened(self) -> "CampaignState":
        """A copy of a state that is saved, as reading its head would give it."""
        other = self.copy()
        texts = TextFiles(self.texts.folder, [dict(each) for each in self.texts.listed])
        return CampaignState(other.name, other.campaign, other.journal, other.cursor, texts)

    def entry_for(self, draft: Draft, signature: Signature, step: int | None) -> Entry:
        """The next entry, as yet without its changes."""
        campaign, scene = self.campaign, self._scene()
        public = scene and not campaign.peek(scene, "hidden")
        return Entry(
            number=self.journal.length + 1,
            format=formats.FORMAT,
            command=signature.command,
            author=signature.author,
            at=signature.at.isoformat(timespec="seconds"),
            time=campaign.now,
            session=campaign.single("session", "number"),
            lines=[line_for(campaign, event, draft.typed) for event in draft.events],
            rulings=campaign.rulings,
            cursor=self.cursor,
            step=step,
            undoes=draft.undoes,
            amends=draft.amends,
            starred=draft.starred,
            scene=scene,
            scene_name=campaign.name_of(scene) if scene and public else "",
        )

    def append(self, entry: Entry, cursor: Cursor | None = None) -> None:
        self.journal.append(entry)
        self.written.append(entry)
        self.cursor = cursor or Cursor(undo=entry.number)

    def _scene(self) -> int | None:
        """The scene that is running, or else the one that this very entry ends."""
        campaign = self.campaign
        scenes = campaign.ids_of("scene")
        running = campaign.having("scene", "state", "running")
        ended = [id_ for id_ in scenes if campaign.records[id_].get("state") == "running"]
        return next(iter(running + ended), None)
