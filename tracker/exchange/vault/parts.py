"""The parts of a thing that a note can give: its texts, its other names and its fields."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tracker.core import links, names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import Field, Reference, References
from tracker.core.links import LinkTargets
from tracker.core.things import Thing
from tracker.core.words import brief
from tracker.exchange.vault.notes import Note
from tracker.rules.lookup import fields_of
from tracker.rules.sheets import Sheet

LONGEST_VALUE = 2000
_WHERE = ("location", "place", "located-in", "whereabouts", "home", "region", "parent", "in")
# What people call the fields that a thing has already.
_SAME_AS = {
    "place": _WHERE,
    "within": _WHERE,
    "faction": ("factions", "organization", "organisation", "affiliation", "member-of", "group"),
    "role": ("occupation", "profession", "job"),
    "enemies": ("npcs", "creatures", "monsters"),
    "status": ("state",),
}
_CLOSED = ("done", "complete", "completed", "resolved", "finished", "failed")
_NOT_FROM_A_NOTE = ("notes", "gm-note", "also-called", "folder", "hidden", "id")


class Part(NamedTuple):
    """What the note has, what the thing has now (None if nothing), and how to give it the first."""

    key: str
    theirs: object
    ours: object
    write: Callable[[], object]


def text_parts(campaign: Campaign, thing: Thing, note: Note, *, secretly: bool) -> Iterator[Part]:
    """`secretly`, all of the note's text goes into the GM's note."""
    whole = "\n\n".join(filter(None, (note.text, note.gm_note)))
    texts = {"gm_note": whole} if secretly else {"notes": note.text, "gm_note": note.gm_note}
    for key, text in texts.items():
        ours = campaign.text(getattr(thing, key))
        yield Part(
            key.replace("_", "-"), text or None, ours or None, partial(setattr, thing, key, text)
        )


def name_parts(thing: Thing, note: Note, others: list[str]) -> Iterator[Part]:
    for key, value in (("also_called", others), ("folder", brief(note.folder, 400))):
        write = partial(setattr, thing, key, value)
        yield Part(key.replace("_", "-"), value or None, getattr(thing, key) or None, write)


def field_parts(
    campaign: Campaign, thing: Sheet, note: Note, targets: LinkTargets, had: list[str]
) -> Iterator[Part]:
    """A value that a field of the sheet cannot hold is kept in a field of the user's own.

    `had` names the fields that the note gave last time, which go if it no longer does.
    """
    had = [key for key in had if key not in _NOT_FROM_A_NOTE]
    if not note.fields and not had:
        return
    own = thing.own_fields()
    sheet = {field.name: field for field in fields_of(campaign, thing)}
    given: dict[str, Part] = {}
    for key, values in note.fields.items():
        taken = (*given, *own, *_NOT_FROM_A_NOTE)
        free = (field for name, field in sheet.items() if means(key, name) and name not in taken)
        if part := _first_that_holds(campaign, free, values, targets):
            given[part.key] = part
        else:
            name = f"{key}-in-note" if key in sheet and key not in own else key
            typed = brief(", ".join(values), LONGEST_VALUE)
            ours: object = sheet[name].typed() if name in own else None
            given[name] = Part(
                name, typed, ours, partial(_keep_as_own_field, campaign, thing, name, typed)
            )
    yield from given.values()
    for name in (each for each in had if each in sheet and each not in given):
        ours = (
            sheet[name].typed() if name in own else _unless_default(sheet[name], sheet[name].value)
        )
        yield Part(name, None, ours, partial(_clear, thing, sheet[name]))


def means(key: str, field: str) -> bool:
    """Whether a note's key stands for a field of the sheet."""
    return key == field or key in _SAME_AS.get(field, ())


def _first_that_holds(
    campaign: Campaign, fields: Iterable[Field], values: list[str], targets: LinkTargets
) -> Part | None:
    for field in fields:
        with suppress(Refusal):
            value = _value(campaign, field, values, targets)
            theirs, ours = _unless_default(field, value), _unless_default(field, field.value)
            return Part(field.name, theirs, ours, partial(field.store, value))
    return None


def _unless_default(field: Field, value: object) -> object:
    known = getattr(type(field.home), "model_fields", {}).get(field.key)
    return None if not value or (known and value == known.default) else value


def _value(campaign: Campaign, field: Field, values: list[str], targets: LinkTargets) -> object:
    typed = ", ".join(values)
    if isinstance(field, Reference | References):
        named = [link.name for link in links.written_links(typed)] or values
        if not all(ids := [targets.id_of(name) for name in named]):
            raise Refusal("It names what is not there.")
        typed = ", ".join(f"#{id_}" for id_ in ids)
    elif field.name == "status" and names.fold(typed) in _CLOSED:
        typed = "closed"
    return field.parse(campaign, typed)


def _keep_as_own_field(campaign: Campaign, thing: Sheet, name: str, typed: str) -> None:
    """It is a number or a track only if that reads back just as it was written."""
    thing.own_fields().get(name, {}).pop(name, None)
    with suppress(Refusal):
        field = thing.new_field(campaign, name, typed)
        field.store(field.parse(campaign, typed))
        if field.typed() == typed:
            return
    thing.own_fields().get(name, {}).pop(name, None)
    thing.details[name] = typed


def _clear(thing: Sheet, field: Field) -> None:
    if home := thing.own_fields().get(field.name):
        del home[field.name]
    elif known := type(thing).model_fields.get(field.key):
        field.store(known.get_default(call_default_factory=True))
