"""Where each note of an exported vault goes, and links to it."""

import re
from pathlib import PurePosixPath

from tracker.core.things import Thing
from tracker.core.words import plural, sentence
from tracker.views.view import View

LONGEST_STEM = 60
# What a file system or a link cannot have in a name.
_UNFIT = re.compile(r'[\\/:*?"<>|#^\[\]%]')


class NotePaths:
    def __init__(self, view: View) -> None:
        self.view = view
        self._taken: set[str] = set()
        things = (thing for thing in view.campaign.all(Thing) if thing.linkable())
        self.of = {thing.id: self.new(_folders(thing), thing.name) for thing in things}

    def new(self, folders: list[str], name: str) -> PurePosixPath:
        """No two notes have one name, in any case of letters, so that a link needs no folder."""
        stem = free = _fit(name)
        while free.casefold() in self._taken:
            free = f"{stem} {len(self._taken)}" if free == stem else f"{free}+"
        self._taken.add(free.casefold())
        return PurePosixPath(*map(_fit, folders), f"{free}.md")

    def link(self, id_: int, words: str = "") -> str:
        if id_ not in self.of:
            return words or self.view.campaign.name_of(id_)
        stem = self.of[id_].stem
        return f"[[{stem}]]" if words in ("", stem) else f"[[{stem}|{_UNFIT.sub('', words)}]]"

    def linked(self, text: str) -> str:
        """Obsidian knows a note only by its file's name, and knows no `@Name`."""
        for link, id_ in reversed(self.view.targets.links(text)):
            if id_ and not link.heading and text[link.start] != "!":
                text = text[: link.start] + self.link(id_, link.words) + text[link.end :]
        return text


def _folders(thing: Thing) -> list[str]:
    own = [part for part in thing.folder.split("/") if part]
    return own if thing.kind == "page" and own else [sentence(plural(thing.noun)), *own]


def _fit(name: str) -> str:
    return " ".join(_UNFIT.sub(" ", name).split())[:LONGEST_STEM].strip(". ") or "Untitled"
