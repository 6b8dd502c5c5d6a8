"""Detecting what a file holds: tables, a journal, items or a campaign."""

from pathlib import PurePath

from tracker.exchange import archive, item_lists, journal_files
from tracker.exchange.tables import DELIMITED, MARKDOWN, holds_tables

FILE_TYPES = {
    "tables": "random tables: Markdown, CSV, Foundry or Datasworn",
    "journal": "a journal: Markdown or jrnl",
    "items": "a list of items: CSV",
    "campaign": "a whole campaign: what `export json` wrote",
}


def detect(name: str, text: str) -> str:
    """A broken file goes to the reader that it seems meant for, which can say what is wrong."""
    suffix = PurePath(name).suffix.lower()
    if archive.is_archive(text):
        return "campaign"
    if journal_files.is_jrnl(text):
        return "journal"
    if suffix not in MARKDOWN and item_lists.is_item_list(text):
        return "items"
    if suffix in DELIMITED:
        return "tables" if holds_tables(name, text) else "items"
    name = suffixed(name, text)
    suffix = PurePath(name).suffix.lower()
    if suffix == ".json" or (suffix in MARKDOWN and holds_tables(name, text)):
        return "tables"
    return "journal"


def suffixed(name: str, text: str) -> str:
    """A name whose suffix says the format, for a text file or standard input."""
    if PurePath(name).suffix.lower() in (*MARKDOWN, *DELIMITED, ".json"):
        return name
    stem = "Tables" if name == "-" else PurePath(name).stem
    if text.lstrip().startswith("{"):
        return f"{stem}.json"
    return f"{stem}.md" if "---" in text and "|" in text else f"{stem}.csv"
