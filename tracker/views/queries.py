"""A search of the journal: words, `@Name`, `#tag`, `kind:roll`, `session:3` and `scene:camp`."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field

from tracker.core import mentions, names, words
from tracker.store.entries import Entry, Line
from tracker.views.view import Filter, View

_TERM = re.compile(r'(?<!\S)(kind|session|scene):(?:"([^"]*)"|(\S+))', re.IGNORECASE)
_SORTS = {"prose": True, "mechanics": False}


@dataclass
class Query:
    """An entry has to fit all of it. Words, tags, kinds and the scene are folded."""

    numbers: range
    words: list[str] = field(default_factory=list)
    tags: set[str] = field(default_factory=set)
    things: set[int] = field(default_factory=set)
    kinds: list[str] = field(default_factory=list)
    prose: bool | None = None
    starred: bool = False
    session: int | None = None
    scenes: set[int] = field(default_factory=set)
    scene_name: str = ""

    @property
    def search_words(self) -> list[str]:
        """What the saved form of any entry that fits must hold."""
        marks = (["starred"] if self.starred else []) + (["prose"] if self.prose else [])
        ids = [*self.things, *(self.scenes if len(self.scenes) == 1 else ())]
        return " ".join([*self.words, *self.tags, *self.kinds, *marks, *map(str, ids)]).split()

    def fits(self, entry: Entry, lines: list[Line]) -> bool:
        text = " ".join(line.text for line in lines)
        folded = names.fold(text) if self.words else ""
        return (
            all(word in folded for word in self.words)
            and (not self.tags or self.tags <= set(map(names.fold, mentions.tags(text))))
            and all(_concerns(entry, lines, thing) for thing in self.things)
            and all(names.starts_a_word(kind, names.fold(entry.command)) for kind in self.kinds)
            and (entry.starred or not self.starred)
            and self.session in (None, entry.session)
            and (not self.scene_name or self._in_scene(entry))
        )

    def _in_scene(self, entry: Entry) -> bool:
        if self.scenes:
            return entry.scene in self.scenes
        return names.starts_a_word(self.scene_name, names.fold(entry.scene_name))

    def narrow(self, kind: str) -> None:
        if kind in _SORTS:
            self.prose = _SORTS[kind]
        elif kind == "starred":
            self.starred = True
        elif kind:
            self.kinds.append(kind)


def _concerns(entry: Entry, lines: list[Line], thing: int) -> bool:
    """An entry that changes a thing without naming it counts too, if the viewer gets all of it."""
    if any(thing in line.about for line in lines):
        return True
    return len(lines) == len(entry.lines) and any(c["thing"] == thing for c in entry.changes)


def parse(view: View, wanted: Filter) -> Query:
    last = view.state.journal.length if view.at is None else view.at
    query = Query(range(1, last + 1))
    query.narrow(wanted.only)
    for key, quoted, bare in _TERM.findall(wanted.text):
        _take_term(view, query, key.lower(), quoted or bare)
    text, *mentioning = mentions.MENTION.split(_TERM.sub(" ", wanted.text))
    for part in mentioning:
        thing, end = mentions.opening(view.campaign, part)
        query.things |= {thing.id} if thing else set()
        text += f" {part[end:]}"
    query.things |= {wanted.about} if wanted.about else set()
    query.tags = set(map(names.fold, mentions.tags(text)))
    query.words = names.fold(mentions.TAG.sub(" ", text).strip()).split()
    return query


def _take_term(view: View, query: Query, key: str, value: str) -> None:
    if key == "kind":
        query.narrow(names.fold(value))
    elif key == "scene":
        scenes = view.campaign.ids_of("scene")
        called = names.matches(value, map(view.campaign.name_of, scenes))
        query.scene_name = names.fold(value)
        query.scenes = {id_ for id_ in scenes if view.campaign.name_of(id_) in called}
    else:
        query.session = words.number(value)
        query.numbers = session_span(view, query.session, query.numbers)


def session_span(view: View, session: int, numbers: range) -> range:
    """The entries of a session, found by halving: among entries that stand, sessions only rise."""

    def session_at(number: int) -> int:
        standing = (e for e, stands in view.reader.read(range(1, number + 1)) if stands)
        return next((entry.session for entry in standing if not entry.target), 0)

    first, stop = (bisect_left(numbers, each, key=session_at) for each in (session, session + 1))
    return numbers[first:stop]
