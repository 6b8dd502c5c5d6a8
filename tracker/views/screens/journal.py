"""Journal: prose and mechanics together, under their sessions, scenes and dates."""

from collections.abc import Iterator

from tracker.views import story
from tracker.views.actions import Action, call
from tracker.views.panels import Panel
from tracker.views.story import VisibleEntry
from tracker.views.view import Filter, View

LATEST = 50
LATELY = 30
ACTIONS = [Action("", "list the tags", call("tags"))]


def panels(view: View) -> Iterator[Panel]:
    yield panel(view, story.latest(view, LATEST), Filter())


def panel(view: View, found: list[VisibleEntry], wanted: Filter) -> Panel:
    rows = [
        story.row(view, each) if isinstance(each, VisibleEntry) else each
        for each in story.headed(view, found)
    ]
    notes = ([f"{wanted.only} only"] if wanted.only else []) + (
        ["with the undone"] if wanted.undone else []
    )
    title = ", ".join(["Journal", *notes, *([f"with “{wanted.text}”"] if wanted.text else [])])
    title = " · ".join([title, *story.gaps(view)[:1]])
    empty = "Every change is written here, among your own words. Press a to write."
    if view.players:
        empty = "Nothing has happened yet."
    if wanted != Filter():
        empty = "No entry matches. Press Esc to see them all."
    return Panel("journal", title, rows, "top", ACTIONS, empty, from_end=True)


def lately(view: View) -> Panel:
    """The latest entries, for the far side of a wide screen."""
    rows = view.cached("lately", lambda: story.latest_rows(view, LATELY))
    empty = "All that happens is written here."
    return Panel("lately", "Lately", rows, "far", empty=empty, from_end=True)
