"""Taking a file of tables into a campaign."""

from pathlib import PurePath

from tracker.commands.desk import Desk
from tracker.commands.exchange.progress import watched
from tracker.exchange import tables as formats
from tracker.rules.errors import Refusal
from tracker.rules.oracles import authoring
from tracker.rules.words import brief
from tracker.store import tables as files


def import_tables(desk: Desk, name: str, text: str, hidden: bool = False) -> None:
    """Write the tables to a file of their own, and one entry that takes them in."""
    source = brief(PurePath(name).name, 200)
    try:
        haul = formats.read(name, text, lambda blocks: watched(desk, "Reading", blocks))
    except Refusal as error:
        raise Refusal(f"Cannot import {source}. {error}") from None
    book = desk.book
    file = files.write(book.journal.folder, haul.tables)
    events = authoring.take_in(book.campaign, haul.name, file, haul.notes, hidden=hidden)
    book.record(events, desk.sign("import"))
