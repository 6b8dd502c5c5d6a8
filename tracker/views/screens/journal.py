"""Journal: prose and mechanics together, under their sessions and dates."""

from collections.abc import Iterator

from tracker.rules.calendar import DAY, date
from tracker.rules.parts import Heading, Offer, Panel, Row
from tracker.views import story
from tracker.views.view import Filter, View

OFFERS = [Offer("a", "write", ["note"])]


def panels(view: View) -> Iterator[Panel]:
    wanted = view.filter
    rows: list[Row | Heading] = []
    heading = None
    for passage in story.latest(view, view.depth, wanted):
        entry = passage.entry
        day = date(entry.time - entry.time % DAY)
        here = Heading(f"Session {entry.session} · {day}" if entry.session else day.capitalize())
        if here != heading:
            rows.append(heading := here)
        rows.append(story.row(view, passage))
    notes = [f"{wanted.only} only"] * bool(wanted.only) + ["with the undone"] * wanted.undone
    title = ", ".join(["Journal", *notes, *[f"with “{wanted.text}”"] * bool(wanted.text)])
    empty = "Every change is written here, among your own words. Press n to write."
    if wanted != Filter():
        empty = "No entry matches. Press Esc to see them all."
    yield Panel("journal", title, rows, "top", OFFERS, empty, from_end=True)
