"""Foundry's journal entries as pages."""

import re
from collections.abc import Iterator, Mapping

from pydantic import BaseModel, Field

from tracker.core import names
from tracker.core.words import brief, document
from tracker.exchange.foundry import rich_text
from tracker.exchange.foundry.documents import Document
from tracker.exchange.tables.result import checked
from tracker.exchange.vault import notes
from tracker.exchange.vault.notes import Note, Notes

# The levels of ownership: what a page has to follow its entry, and what it takes to read one.
INHERIT, OBSERVER = -1, 2


class Owned(BaseModel):
    id: str | None = Field(default=None, alias="_id")
    name: str
    ownership: dict[str, int] | None = None
    permission: dict[str, int] | None = None  # up to version 9

    @property
    def title(self) -> str:
        return brief(self.name, names.LONGEST_NAME) or "Untitled"

    def is_hidden(self, otherwise: bool) -> bool:
        level = (self.ownership or self.permission or {}).get("default", INHERIT)
        return otherwise if level == INHERIT else level < OBSERVER


class Text(BaseModel):
    content: str | None = None
    markdown: str | None = None


class Page(Owned):
    type: str = "text"
    sort: float = 0
    text: Text | None = None


class JournalEntry(Owned):
    content: str | None = None  # up to version 9, which has no pages
    pages: list[Page] = []


def read(documents: list[Document], *, public: bool) -> Notes:
    """An entry is hidden unless Foundry shows it to every player, or all is to be `public`."""
    entries = [checked(JournalEntry, each, f"Journal {n},") for n, each in enumerate(documents, 1)]
    titles = {each.id: each.title for entry in entries for each in (entry, *entry.pages) if each.id}
    remarks: list[str] = []
    found = [note for entry in entries for note in _pages(entry, titles, remarks, public)]
    return Notes(notes.apart(found), remarks)


def markdown(html: str, titles: Mapping[str, str]) -> str:
    """Links lead to what has their label for a name, and inline rolls are plain dice."""

    def linked(link: re.Match[str]) -> str:
        label = re.sub(r"[][|#]", "", rich_text.label_of(link))
        if title := titles.get(rich_text.id_of(link)):
            return f"[[{title}|{label}]]" if link[3] and label != title else f"[[{title}]]"
        return f"[[{label}]]" if re.search("Actor|Journal|RollTable", link[0]) else label

    text = rich_text.ROLL.sub(lambda roll: roll[2].strip(), rich_text.as_markdown(html))
    return document(rich_text.LINK.sub(linked, text))


def _pages(
    entry: JournalEntry, titles: Mapping[str, str], remarks: list[str], public: bool
) -> Iterator[Note]:
    """An entry of one page is that page. One of several links to them, and is their folder."""
    top = notes.named(entry.title, "page", hidden=not public and entry.is_hidden(True))
    pages = []
    for page in sorted(entry.pages, key=lambda page: page.sort):
        if page.text and (html := page.text.content or page.text.markdown):
            note = notes.named(page.title, "page", entry.title, hidden=page.is_hidden(top.hidden))
            note.text, note.hidden = markdown(html, titles), note.hidden or top.hidden
            pages.append(note)
        else:
            remarks.append(f"Left out {page.title} ({brief(page.type)}), which has no text.")
    if len(pages) == 1:
        only = pages.pop()
        top.text, top.hidden = only.text, only.hidden
        top.other_names = [] if only.name == top.name else [only.name]
    else:
        # The name of a hidden page is kept from the players too.
        links = (
            f"%% - [[{n.name}]] %%" if n.hidden and not top.hidden else f"- [[{n.name}]]"
            for n in pages
        )
        top.text = markdown(entry.content or "", titles) or "\n".join(links)
    yield from (top, *pages)
