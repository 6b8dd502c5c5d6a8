"""Foundry's actors as free-form sheets: a name, some text and the plain numbers."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from tracker.core.words import LARGEST_NUMBER, count, document, few, one_line
from tracker.exchange.foundry.documents import Document
from tracker.exchange.foundry.journals import Owned, markdown
from tracker.exchange.tables.result import checked
from tracker.exchange.vault import notes
from tracker.exchange.vault.notes import MOST_FIELDS, Note, Notes

# Every game system lays its data out in its own way. What lies deeper is its machinery.
DEEPEST = 3
_TEXT = re.compile(r"(?i)descr|bio|note|appearance|backstory|background|secret")
_FOR_THE_GM = re.compile(r"(?i:secret|private)|\b[gd]m|GM|Gm")

Path = tuple[str, ...]


class Item(Owned):
    system: dict[str, Any] | None = None


class Actor(Item):
    type: str
    data: dict[str, Any] | None = None  # up to version 9
    items: list[Item] | None = None


def read(documents: list[Document], kind: str | None, *, public: bool) -> Notes:
    """With no `kind` given, Foundry's type `character` makes a character, and any other an NPC."""
    found, remarks = [], list[str]()
    for number, each in enumerate(documents, 1):
        actor = checked(Actor, each, f"Actor {number},")
        own = kind or ("character" if actor.type.lower() in ("character", "pc") else "npc")
        hidden = own == "npc" and not public and actor.is_hidden(True)
        found.append(note := notes.named(actor.title, own, hidden=hidden))
        if unread := _fill(note, actor):
            remarks.append(f"{note.name}: left out {count(len(unread), 'value')}: {few(unread)}.")
    return Notes(notes.apart(found), remarks)


def _fill(note: Note, actor: Actor) -> list[str]:
    """Returns the paths of the values that are neither text nor a plain number."""
    texts, secrets, numbers, unread = list[str](), list[str](), dict[Path, str](), []
    for path, value in _values(actor.system or actor.data or {}, ()):
        where = ".".join(path)
        if (number := _number(value)) is not None and len(numbers) < MOST_FIELDS:
            numbers[path] = number
        elif isinstance(value, str) and _TEXT.search(where):
            (secrets if _FOR_THE_GM.search(where) else texts).append(markdown(value, {}))
        elif value:
            unread.append(where)
    if actor.items:
        texts.append(f"Has: {', '.join(one_line(item.name) for item in actor.items)}")
    note.text, note.gm_note = (document("\n\n".join(filter(None, t))) for t in (texts, secrets))
    shared = Counter(path[-1] for path in numbers)
    for path, number in numbers.items():
        words = " ".join(path[-2:] if shared[path[-1]] > 1 else path[-1:])
        note.fields[notes.field_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words))] = [number]
    return unread


def _values(data: dict[str, Any], above: Path) -> Iterator[tuple[Path, Any]]:
    for key, value in data.items():
        path = (*above, str(key))
        if not isinstance(value, dict) or _number(value) is not None or len(path) >= DEEPEST:
            yield path, value
        elif "public" in value and "value" in value:
            # Beside a public biography, the whole one is for the owner.
            yield from ((path, value["public"]), ((*path, "private"), value["value"]))
        else:
            yield from _values(value, path)


def _number(value: Any) -> str | None:
    """A whole number, or one that has a maximum as a track."""
    if isinstance(value, dict):
        now, most = (_whole(value.get(key)) for key in ("value", "max"))
        if now is not None and most and 0 <= now <= most:
            return f"{now}/{most}"
        value = value.get("value")
    return None if (whole := _whole(value)) is None else str(whole)


def _whole(value: Any) -> int | None:
    plain = type(value) in (int, str) and re.fullmatch(r"-?[0-9]{1,12}", str(value))
    return int(value) if plain and abs(int(value)) < LARGEST_NUMBER else None
