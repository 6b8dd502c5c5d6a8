"""A campaign as a vault: a note for each thing and for each session."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import urlencode

import yaml

from tracker.core.calendar import Calendar
from tracker.core.campaign import Campaign
from tracker.core.fields import Field, Reference, References
from tracker.core.secrets import as_callout
from tracker.core.things import Thing
from tracker.core.words import plural, sentence
from tracker.exchange.markdown import inline
from tracker.exchange.outline import Beat, Chapter, chapters
from tracker.exchange.vault.folder import digest
from tracker.exchange.vault.notes import GM_NOTE, KIND_WORDS
from tracker.rules.calendars.events import CalendarEvent
from tracker.rules.lookup import field_of, fields_of
from tracker.rules.oracles.packs import OwnTable
from tracker.rules.oracles.rows import Table
from tracker.views.view import View

LONGEST_STEM = 60
# What a file system or a link cannot have in a name.
_UNFIT = re.compile(r'[\\/:*?"<>|#^\[\]%]')


class Written(NamedTuple):
    """A note's content, and the digests of the texts in it, as an import would keep them."""

    content: str
    digests: str = ""


class VaultWriter:
    def __init__(self, view: View) -> None:
        self.view = view
        self.campaign: Campaign = view.campaign
        self.things = [thing for thing in view.campaign.all(Thing) if thing.linkable()]
        self._taken: set[str] = set()
        self.paths = {thing.id: self._path(_folders(thing), thing.name) for thing in self.things}

    def notes(self) -> dict[str, Written]:
        found = {str(self.paths[thing.id]): self._note(thing) for thing in self.things}
        for chapter in chapters(self.view):
            front: dict[str, object] = {"type": "session", "played": chapter.played}
            note = Written(_with_front_matter(front, list(self._story(chapter))))
            found[str(self._path(["Sessions"], chapter.title))] = note
        if (calendar := self.campaign.only(Calendar)).system:
            found[str(self._path([], "Calendar"))] = self._calendar(calendar)
        return found

    def _calendar(self, calendar: Calendar) -> Written:
        fields = {field.name: field.text() for field in fields_of(self.campaign, calendar)}
        front: dict[str, object] = {"type": "page", "today": fields["date"]}
        front |= {key: fields[key] for key in ("months", "weekdays") if fields[key]}
        events = sorted(self.campaign.all(CalendarEvent), key=lambda event: event.at)
        listed = [
            f"- {self._link(event.id)}: {inline(field_of(self.campaign, event, 'date').text())}"
            for event in events
            if not event.hidden
        ]
        return Written(_with_front_matter(front, ["\n".join(listed)]))

    def _path(self, folders: list[str], name: str) -> PurePosixPath:
        """No two notes have one name, in any case of letters, so that a link needs no folder."""
        stem = free = _fit(name)
        while free.casefold() in self._taken:
            free = f"{stem} {len(self._taken)}" if free == stem else f"{free}+"
        self._taken.add(free.casefold())
        return PurePosixPath(*map(_fit, folders), f"{free}.md")

    def _note(self, thing: Thing) -> Written:
        notes, secret = self.campaign.text(thing.notes), self.campaign.text(thing.gm_note)
        front: dict[str, object] = {"type": thing.kind if thing.kind in KIND_WORDS else "page"}
        front |= {"name": thing.name} if self.paths[thing.id].stem != thing.name else {}
        front |= (
            {"aliases": others} if (others := [*thing.also_called, *thing.former_names]) else {}
        )
        front |= {"hidden": True} if thing.hidden else {}
        body = [notes, as_callout(GM_NOTE, secret) if secret else ""]
        if isinstance(thing, OwnTable):
            body.insert(0, _table(thing.table))
        else:
            shown = (
                f for f in fields_of(self.campaign, thing) if not f.quiet and f.group != "Notes"
            )
            front |= {
                f.name: v
                for f in shown
                if f.name not in (*front, "also-called") and (v := self._value(f)) != ""
            }
        texts = {"gm-note": secret, "notes": notes}
        digests = urlencode({key: digest(text) for key, text in texts.items() if text})
        return Written(_with_front_matter(front, body), digests)

    def _value(self, field: Field) -> object:
        if isinstance(field, Reference | References) and field.referred():
            linked = [self._link(id_) for id_ in field.referred()]
            return linked if isinstance(field, References) else linked[0]
        typed = field.typed()
        return int(typed) if re.fullmatch(r"-?(0|[1-9][0-9]{0,9})", typed) else typed

    def _link(self, id_: int, words: str = "") -> str:
        if id_ not in self.paths:
            return words or self.campaign.name_of(id_)
        stem = self.paths[id_].stem
        return f"[[{stem}]]" if words in ("", stem) else f"[[{stem}|{_UNFIT.sub('', words)}]]"

    def _linked(self, text: str) -> str:
        """Obsidian knows no `@Name`."""
        for link, id_ in reversed(self.view.targets.links(text)):
            if id_ and text[link.start] == "@":
                text = text[: link.start] + self._link(id_, link.words) + text[link.end :]
        return text

    def _story(self, chapter: Chapter) -> Iterator[str]:
        about: dict[int, None] = {}
        for scene in chapter.scenes:
            yield f"## {inline(scene.title)}" if scene.title else ""
            for beat in scene.beats:
                yield from self._beat(beat)
                about |= dict.fromkeys(id_ for line in beat.lines for id_ in line.about)
        if linked := [self._link(id_) for id_ in about if id_ in self.paths]:
            yield f"In it: {', '.join(linked)}"

    def _beat(self, beat: Beat) -> Iterator[str]:
        for line in beat.lines:
            text = self._linked(line.text) if line.prose else f"- {inline(line.text)}"
            yield as_callout("", text) if line in beat.secrets else text


def _folders(thing: Thing) -> list[str]:
    own = [part for part in thing.folder.split("/") if part]
    return own if thing.kind == "page" and own else [sentence(plural(thing.noun)), *own]


def _fit(name: str) -> str:
    return " ".join(_UNFIT.sub(" ", name).split())[:LONGEST_STEM].strip(". ") or "Untitled"


def _with_front_matter(front: dict[str, object], body: list[str]) -> str:
    head = yaml.safe_dump(front, allow_unicode=True, sort_keys=False, width=10**6)
    return f"---\n{head}---\n" + "".join(f"{block}\n\n" for block in body if block).removesuffix(
        "\n"
    )


def _table(table: Table) -> str:
    """As Dice Roller reads one."""
    dice = table.dice or f"1d{max((row.high for row in table.rows), default=1)}"
    rows = [(f"dice: {dice}", table.name), ("---", "---")]
    rows += [
        (row.span, re.sub(r"\[\[(.+?)\]\]", r"`dice: [[\1]]`", row.text)) for row in table.rows
    ]
    cells = ((span, " ".join(text.split()).replace("|", "\\|")) for span, text in rows)
    return "\n".join(f"| {span} | {text} |" for span, text in cells)
