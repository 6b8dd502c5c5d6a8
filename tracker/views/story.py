"""Reading the journal: what stands, what matches a search, and what the players may see."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tracker.rules import names
from tracker.rules.campaign import Campaign
from tracker.rules.parts import Label, Offer, Row
from tracker.store.entries import Entry, Line
from tracker.views.view import Filter, View


class Passage(NamedTuple):
    """An entry, cut to the lines that the viewer gets."""

    entry: Entry
    lines: list[Line]
    stands: bool


def is_public(line: Line, campaign: Campaign) -> bool:
    """Prose is shown as written. An event is kept back while anything in it is hidden."""
    if line.secret or line.prose:
        return not line.secret
    return not any(
        campaign.peek(id_, "hidden") if id_ in campaign.records else line.veiled
        for id_ in line.about
    )


def passages(view: View, wanted: Filter | None = None) -> Iterator[Passage]:
    """Newest first."""
    wanted = wanted or Filter()
    sought = names.fold(wanted.text).split()
    for entry, stands in view.book.journal.backwards():
        if (entry.undoes or not stands) and (view.players or not wanted.undone):
            continue
        lines = [line for line in entry.lines if wanted.only in ("", _sort(line))]
        if view.players:
            lines = [line for line in lines if is_public(line, view.book.campaign)]
        text = names.fold(" ".join(line.text for line in lines)) if sought else ""
        if lines and all(word in text for word in sought):
            yield Passage(entry, lines, stands)


def latest(view: View, most: int | None, wanted: Filter | None = None) -> list[Passage]:
    """The last few, oldest first."""
    return list(islice(passages(view, wanted), most))[::-1]


def _sort(line: Line) -> str:
    return "prose" if line.prose else "mechanics"


def sentences(view: View, passage: Passage) -> list[Label]:
    """A passage's lines, with what the GM should know of each: secret, undone or a ruling."""
    labels = []
    for place, line in enumerate(passage.lines):
        text = line.text
        if not passage.entry.undoes and not is_public(line, view.book.campaign):
            text = f"{text.removesuffix(' (hidden)')} (GM)"
        if not passage.stands:
            labels.append(Label(f"{text} (undone)", "dim"))
        elif line.prose:
            labels.append(Label(text, "plain"))
        else:
            labels.append(
                Label(f"{' ' if place else '·'} {text}", "accent" if not place else "dim")
            )
    rulings = [] if view.players else passage.entry.rulings
    return labels + [Label(f"  Ruling: overrules {rule}", "warn") for rule in rulings]


def row(view: View, passage: Passage) -> Row:
    first, *rest = sentences(view, passage)
    number = str(passage.entry.number)
    return Row([first], below=rest, offers=[Offer("d", "undo this", ["undo", "--entry", number])])


def data(passage: Passage) -> dict[str, object]:
    entry = passage.entry
    return {
        "number": entry.number,
        "author": entry.author,
        "at": entry.at,
        "minutes": entry.time,
        "undone": not passage.stands,
        "lines": [line.text for line in passage.lines],
    }
