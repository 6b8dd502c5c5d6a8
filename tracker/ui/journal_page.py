"""The Journal screen: a window on the story that slides with the cursor, and can be filtered."""

from functools import partial
from typing import Any

from textual.geometry import Region, Size

from tracker.store import amend
from tracker.ui.dialogs.past import Past
from tracker.ui.dialogs.prompt import Prompt
from tracker.ui.host import Host
from tracker.ui.journal_pane import JournalPane
from tracker.ui.page import Page
from tracker.views import bookmarks, queries
from tracker.views.actions import READ_ENTRY, WRITE_ON, call
from tracker.views.view import Filter, View
from tracker.views.window import Window

# Entries held beyond a screenful either way, so that most moves read nothing.
SLACK = 8
_SORTS = ("", "prose", "mechanics", "starred")
_KEYS = {"a": "write", "e": "correct", "/": "find", "f": "filter", "g": "go to", "b": "back then"}
_KEYS |= {
    "[": "previous scene or session",
    "]": "next scene or session",
    "z": "show what is undone",
    "G": "read it, and follow its links",
}


class JournalPage(Page):
    def __init__(self) -> None:
        super().__init__("journal")
        self.keys = _KEYS
        self.filter = Filter()
        # The entry under the cursor. With none, the cursor keeps to the newest.
        self.at: int | None = None
        self.window: Window | None = None

    @property
    def number(self) -> int | None:
        """The entry under the cursor, be it the newest or not."""
        found = self.window.visible_entries if self.window else []
        return found[self.pane.cursor].entry.number if found else None

    @property
    def stale(self) -> bool:
        return not (self.window and self.window.covers(self.pane.cursor, self.pane.height))

    def build(self, view: View, size: Size) -> None:
        self.keys = {key: does for key, does in _KEYS.items() if not (view.players and key in "ez")}
        before = self.panes.get(self.name)
        line = before.placed[before.cursor].y - before.top if before and before.rows else None
        reach = size.height + SLACK
        if self.window and before:
            self._note_the_place()
        if self.window and before and before.rows and self.window.view is view:
            cursor = self.window.slide_to(before.cursor, reach)
        else:
            self.window = Window(view, self.filter)
            cursor = self.window.open_at(self.at or view.state.journal.length, reach)
        pane = JournalPane(view, self.window.visible_entries, self.filter)
        pane.region, pane.cursor = Region(0, 0, *size), cursor
        if pane.rows:
            # The entry stays on the line where it was, or comes near the top after a jump.
            line = 2 if line is None else line
            pane.top = pane.placed[cursor].y - (line if self.at else size.height)
        self.panes, self.focus = {self.name: pane}, self.name

    def _note_the_place(self) -> None:
        if self.window and self.window.visible_entries:
            newest = self.window.at_end and self.pane.cursor == len(self.pane.rows) - 1
            self.at = None if newest and self.filter == Filter() else self.number

    def jump(self, number: int | None, wanted: Filter | None = None) -> None:
        self.at, self.filter = number, self.filter if wanted is None else wanted
        self.window, self.panes = None, {}

    def move(self, key: str) -> bool:
        self._note_the_place()
        if key == "f":
            only = _SORTS[(_SORTS.index(self.filter.only) + 1) % len(_SORTS)]
            self.jump(self.at, self.filter._replace(only=only))
        elif key == "z":
            self.jump(self.at, self.filter._replace(undone=not self.filter.undone))
        elif key == "escape" and self.filter != Filter():
            self.jump(self.at, Filter())
        elif key in ("home", "end"):
            self.jump(1 if key == "home" else None)
        elif key in ("[", "]") and self.window and self.number:
            step = 1 if key == "]" else -1
            opening = bookmarks.next_opening(self.window.view, self.number, step)
            self.jump(opening or (None if key == "]" else 1))
        else:
            return super().move(key)
        return True

    async def act(self, app: Host, key: str) -> bool:
        if key in ("a", "e") and key in self.keys:
            await self._write(app, self.number if key == "e" else None)
        elif key == "/":
            heading = "Find words, @Name, #tag, kind:roll, session:3 or scene:camp"
            await app.open(Prompt(heading, self.filter.text, partial(self._find, app)))
        elif key == "g":
            heading = "Go to an entry (120), a session (s3) or a scene (its name)"
            await app.open(Prompt(heading, "", partial(self._go, app)))
        elif key == "G" and self.number:
            await app.do(call(READ_ENTRY, self.number))
        elif key == "b" and self.number:
            await app.open(Past(View(app.view.state, at=self.number)))
        else:
            return False
        return True

    async def _write(self, app: Host, number: int | None) -> None:
        if number:
            # Textual's text area is slow to import, and many evenings never need it.
            from tracker.ui.dialogs.text_editor import Correction

            entry = amend.chosen(app.view.state, number)
            await app.open(Correction(number, amend.wording(entry)))
        else:
            self.jump(None, Filter())
            app.redraw()
            await app.do(call(WRITE_ON))

    async def _find(self, app: Host, text: str) -> None:
        wanted = self.filter._replace(text=text.strip())
        queries.parse(app.view, wanted)  # one that is refused must not become the filter
        self.jump(None if wanted.text else self.at, wanted)
        app.redraw()

    async def _go(self, app: Host, typed: str) -> None:
        if typed.strip():
            self.jump(bookmarks.find(app.view, typed), Filter())
            app.redraw()

    def place(self) -> dict[str, Any]:
        self._note_the_place()
        return {"screen": self.name, "entry": self.at}

    def return_to(self, place: dict[str, Any], view: View, size: Size) -> None:
        entry = place.get("entry")
        self.jump(entry if type(entry) is int and entry > 0 else None)
