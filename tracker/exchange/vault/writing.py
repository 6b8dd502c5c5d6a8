"""A campaign as a vault: a note for each thing and for each session."""

import re
from typing import NamedTuple
from urllib.parse import urlencode

import yaml

from tracker.core.calendar import Calendar
from tracker.core.campaign import Campaign
from tracker.core.fields import Field, Reference, References
from tracker.core.secrets import as_callout
from tracker.core.things import Thing
from tracker.exchange.markdown import inline
from tracker.exchange.telling import told
from tracker.exchange.vault import lists, sessions
from tracker.exchange.vault.folder import digest
from tracker.exchange.vault.notes import GM_NOTE, KIND_WORDS
from tracker.exchange.vault.paths import NotePaths
from tracker.rules.calendars.events import CalendarEvent
from tracker.rules.lookup import field_of, fields_of
from tracker.rules.oracles.packs import OwnTable
from tracker.rules.oracles.rows import Table
from tracker.views.view import View


class Written(NamedTuple):
    """A note's content, and the digests of the texts in it, as an import would keep them."""

    content: str
    digests: str = ""


class VaultWriter:
    def __init__(self, view: View) -> None:
        self.view = view
        self.campaign: Campaign = view.campaign
        self.paths = NotePaths(view)

    def notes(self) -> dict[str, Written]:
        paths = self.paths
        found = {str(path): self._note(self.campaign[id_]) for id_, path in paths.of.items()}
        for chapter in told(self.view):
            front: dict[str, object] = {"type": "session", "played": chapter.played}
            note = Written(_with_front_matter(front, list(sessions.blocks(paths, chapter))))
            found[str(paths.new(["Sessions"], chapter.title))] = note
        if (calendar := self.campaign.only(Calendar)).system:
            found[str(paths.new([], "Calendar"))] = self._calendar(calendar)
        for name, blocks in (("Inventory", lists.items), ("Favours and grudges", lists.favours)):
            if body := list(blocks(paths)):
                found[str(paths.new([], name))] = Written(
                    _with_front_matter({"type": "page"}, body)
                )
        return found

    def _calendar(self, calendar: Calendar) -> Written:
        fields = {field.name: field.text() for field in fields_of(self.campaign, calendar)}
        front: dict[str, object] = {"type": "page", "today": fields["date"]}
        front |= {key: fields[key] for key in ("months", "weekdays") if fields[key]}
        events = sorted(self.campaign.all(CalendarEvent), key=lambda event: event.at)
        listed = [
            f"- {self.paths.link(event.id)}: "
            + inline(field_of(self.campaign, event, "date").text())
            for event in events
            if not event.hidden
        ]
        return Written(_with_front_matter(front, ["\n".join(listed)]))

    def _note(self, thing: Thing) -> Written:
        notes, secret = self.campaign.text(thing.notes), self.campaign.text(thing.gm_note)
        front: dict[str, object] = {"type": thing.kind if thing.kind in KIND_WORDS else "page"}
        if self.paths.of[thing.id].stem != thing.name:
            front["name"] = thing.name
        if others := [*thing.also_called, *thing.former_names]:
            front["aliases"] = others
        if thing.hidden:
            front["hidden"] = True
        body = [notes, as_callout(GM_NOTE, secret) if secret else ""]
        if isinstance(thing, OwnTable):
            body.insert(0, _table(thing.table))
        else:
            for field in fields_of(self.campaign, thing):
                elsewhere = field.group == "Notes" or field.name in (*front, "also-called")
                if not (field.quiet or elsewhere) and (value := self._value(field)) != "":
                    front[field.name] = value
        texts = {"gm-note": secret, "notes": notes}
        digests = urlencode({key: digest(text) for key, text in texts.items() if text})
        return Written(_with_front_matter(front, body), digests)

    def _value(self, field: Field) -> object:
        if isinstance(field, Reference | References) and field.referred():
            linked = [self.paths.link(id_) for id_ in field.referred()]
            return linked if isinstance(field, References) else linked[0]
        typed = field.typed()
        return int(typed) if re.fullmatch(r"-?(0|[1-9][0-9]{0,9})", typed) else typed


def _with_front_matter(front: dict[str, object], body: list[str]) -> str:
    head = yaml.safe_dump(front, allow_unicode=True, sort_keys=False, width=10**6)
    text = "\n".join(f"{block}\n" for block in body if block)
    return f"---\n{head}---\n{text}"


def _table(table: Table) -> str:
    """As Dice Roller reads one."""
    dice = table.dice or f"1d{max((row.high for row in table.rows), default=1)}"
    rows = [(f"dice: {dice}", table.name), ("---", "---")]
    rows += [
        (row.span, re.sub(r"\[\[(.+?)\]\]", r"`dice: [[\1]]`", row.text)) for row in table.rows
    ]
    cells = ((span, " ".join(text.split()).replace("|", "\\|")) for span, text in rows)
    return "\n".join(f"| {span} | {text} |" for span, text in cells)
