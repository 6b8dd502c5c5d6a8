"""The Journal screen, which reads further back as the cursor climbs, and can be filtered."""

from textual.geometry import Size

from tracker.ui.page import Page
from tracker.views.view import Filter, View

READ_AT_A_TIME = 50
_SORTS = ("", "prose", "mechanics")


class JournalPage(Page):
    def __init__(self) -> None:
        super().__init__("journal")
        self.keys = {"f": "filter", "/": "find", "z": "show undone"}
        self.filter = Filter()
        self.depth = READ_AT_A_TIME

    @property
    def stale(self) -> bool:
        return len(self.pane.rows) == self.depth and self.pane.cursor < READ_AT_A_TIME // 2

    def build(self, view: View, size: Size) -> None:
        if self.panes and self.stale:
            self.depth += READ_AT_A_TIME
        view.filter, view.depth = self.filter, self.depth
        super().build(view, size)

    def look_for(self, wanted: Filter) -> None:
        self.filter, self.depth, self.panes = wanted, READ_AT_A_TIME, {}

    def move(self, key: str) -> bool:
        if key == "f":
            only = _SORTS[(_SORTS.index(self.filter.only) + 1) % len(_SORTS)]
            self.look_for(self.filter._replace(only=only))
        elif key == "z":
            self.look_for(self.filter._replace(undone=not self.filter.undone))
        elif key == "escape":
            self.look_for(Filter())
        else:
            return super().move(key)
        return True
