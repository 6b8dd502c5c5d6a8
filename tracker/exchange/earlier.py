"""What a journal already has of a file, so that importing it twice doubles nothing."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from tracker.core.words import prose
from tracker.exchange.journal_files import DatedEntry
from tracker.store.entries import Entry
from tracker.store.journal import Journal
from tracker.store.reader import JournalReader


def new_pages(journal: Journal, pages: list[DatedEntry]) -> list[DatedEntry]:
    """A page is known by its words and its date.

    With no date, a line such as "We rested." may come again by chance. Such pages are known only
    if the file starts with one that is, or if most of them are.
    """
    dated, undated = Counter[tuple[str, datetime]](), Counter[str]()
    for entry in _as_written(journal, "note"):
        if entry.prose:
            at = datetime.fromisoformat(entry.at).replace(tzinfo=None)
            dated[entry.prose.text, at] += 1
            undated[entry.prose.text] += 1
    found = [prose(page.text) in undated for page in pages if not page.at]
    if not (found and found[0]) and sum(found) * 2 <= len(found):
        undated.clear()
    new = []
    for page in pages:
        text = prose(page.text)
        if page.at and dated[key := (text, page.at.replace(tzinfo=None))]:
            dated[key] -= 1
        elif not page.at and undated[text]:
            undated[text] -= 1
        else:
            new.append(page)
    return new


def item_rows(journal: Journal, file: str, rows: list[str]) -> Counter[str]:
    """The digests of the rows that came from a file of this name, or from a copy of this file."""
    facts = (line.imported for entry in _as_written(journal, "import") for line in entry.lines)
    earlier = (fact for fact in facts if fact and (fact.file == file or fact.rows == rows))
    return Counter(row for fact in earlier for row in fact.rows)


def _as_written(journal: Journal, command: str) -> Iterator[Entry]:
    """The entries of a command that have not been undone, before any correction."""
    corrected = set[int]()
    keys = [] if command == "note" else [command]
    for entry, stands in JournalReader(journal).read(range(1, journal.length + 1), keys):
        if entry.amends and entry.amends.prose:
            corrected.add(entry.amends.entry)
        elif stands and entry.command == command:
            yield journal[entry.number] if entry.number in corrected else entry
