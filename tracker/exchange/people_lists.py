"""Reading a list of people, each as the note that a vault would have on them."""

from collections.abc import Callable

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.words import document, one_line
from tracker.exchange import headings
from tracker.exchange.listings import (
    BLANKS,
    Listing,
    Record,
    is_yes,
    on_line,
    whole_number,
    without_links,
)
from tracker.exchange.vault import notes
from tracker.exchange.vault.notes import Note, Notes
from tracker.exchange.vault.parts import means

_TEXTS = ("notes", "note", "description", "bio", "biography", "backstory")
_NOTHING = (*BLANKS, "none", "?", "unknown")
_OURS = {"player name": "player", "hit points": "hp"}


def read(listing: Listing, kind: str, is_taken: Callable[[str], bool]) -> Notes:
    """A place or faction that an NPC's row names is made too, unless the name `is_taken`."""
    if not listing.records:
        raise Refusal("It lists nobody.")
    people = []
    for record in listing.records:
        with on_line(record.line):
            people.append(_person(record, kind))
    own = {names.fold(person.name) for person in people}
    others: dict[str, Note] = {}
    for person in people if kind == "npc" else ():
        for field in ("place", "faction"):
            given = (values[0] for key, values in person.fields.items() if means(key, field))
            name = without_links(next(given, ""))
            free = 0 < len(name) <= names.LONGEST_NAME and names.fold(name) not in own
            if free and not is_taken(name):
                other = others.setdefault(names.fold(name), notes.named(name, field, hidden=True))
                other.hidden &= person.hidden
    return Notes(notes.apart([*people, *others.values()]), listing.remarks)


def _person(record: Record, kind: str) -> Note:
    cells = [(headings.plain(heading), heading, cell) for heading, cell in record.cells]
    open_ = {plain: cell for plain, heading, cell in cells if not headings.is_secret(heading)}
    if not (called := next((each for each in headings.PERSON_NAMES if each in open_), None)):
        raise Refusal("it has no name.")
    name = names.proper(without_links(open_.pop(called)))
    note = notes.named(name, kind, hidden=is_yes(open_.pop("hidden", "no")))
    secrets = [(heading, cell) for _, heading, cell in cells if headings.is_secret(heading)]
    told = (f"{heading}: {cell}" if len(secrets) > 1 else cell for heading, cell in secrets)
    note.gm_note = document("\n\n".join(told))
    note.text = document("\n\n".join(open_.pop(key) for key in _TEXTS if key in open_))
    for plain, cell in open_.items():
        if plain.strip("# ") and cell.lower() not in _NOTHING:
            # Beside the name of a character, a plain name is the player's.
            key = "player" if plain == "name" else _OURS.get(plain, plain)
            note.fields[notes.field_key(key)] = [whole_number(one_line(cell))]
    return note
