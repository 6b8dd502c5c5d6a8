"""One panel on a screen: its cursor, and the part of it that is in view."""

from collections.abc import Collection
from itertools import chain

from textual.geometry import Region

from tracker.core.cells import Label
from tracker.views import layout
from tracker.views.glyphs import Line, more_marks
from tracker.views.lines import Placed
from tracker.views.panels import Panel, Row

BORDER = 2


class Pane:
    """It outlives each drawing of its panel, so that the cursor stays on the same thing."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.region = Region()
        self.rows: list[Row] = []
        self.cursor = 0
        self.top = 0
        self._laid: dict[int, list[Placed]] = {}
        self._natural_width: int | None = None
        self._follows: int | None = None
        self._due = ""
        self.update(panel)

    def update(self, panel: Panel) -> None:
        was, from_end = self.row, len(self.rows) - 1 - self.cursor
        if panel.rows != self.panel.rows:
            self._laid, self._natural_width = {}, None
        self.panel = panel
        self.rows = [row for row in panel.rows if isinstance(row, Row)]
        due = next((row for row in self.rows if row.due), None)
        if panel.from_end:
            self.cursor = len(self.rows) - 1 - max(0, from_end)
            if from_end > 0 and was in self.rows:
                self.cursor = self.rows.index(was)
        elif due and due.due != self._due:
            self.cursor = self.rows.index(due)
        elif panel.follows and panel.follows != self._follows:
            self.find(panel.follows)
        elif was and was.thing is not None:
            self.find(was.thing, was.field)
        self._follows, self._due = panel.follows, due.due if due else ""
        self.cursor = max(0, min(self.cursor, len(self.rows) - 1))

    @property
    def row(self) -> Row | None:
        return self.rows[self.cursor] if self.rows else None

    @property
    def height(self) -> int:
        return max(1, self.region.height - BORDER)

    def find(self, thing: int, field: str = "") -> bool:
        """The cursor stays where it is if its row will do."""
        here = [(self.cursor, self.rows[self.cursor])] if self.cursor < len(self.rows) else []
        for place, row in chain(here, enumerate(self.rows)):
            if (row.thing, row.field) == (thing, field):
                self.cursor = place
                return True
        return False

    def laid_out(self, width: int) -> list[Placed]:
        if width not in self._laid:
            hint = [Row([Label(self.panel.empty, "dim")])]
            self._laid[width] = layout.lay_out(self.panel.rows or hint, max(width, 8))
        return self._laid[width]

    @property
    def natural_width(self) -> int:
        if self._natural_width is None:
            self._natural_width = layout.natural_width(self.panel.rows) + BORDER
        return self._natural_width

    def length(self, width: int) -> int:
        return max(each.y + len(each.lines) for each in self.laid_out(width))

    @property
    def placed(self) -> list[Placed]:
        """Where each of `rows` is."""
        laid = self.laid_out(self.region.width - BORDER) if self.rows else []
        return [each for each in laid if isinstance(each.row, Row)]

    def step(self, by: int) -> bool:
        """Move up or down, reading on through a row too tall to see. False at either end."""
        if not self.rows:
            return False
        here = self.placed[self.cursor]
        unseen = here.y < self.top if by < 0 else here.y + len(here.lines) > self.top + self.height
        if unseen:
            self.top += by
            return True
        before, self.cursor = self.cursor, max(0, min(self.cursor + by, len(self.rows) - 1))
        if abs(by) == 1 and (self.rows[before].column or self.rows[self.cursor].column):
            self.cursor = self._nearest(here, by, before)
        return self.cursor != before

    def _nearest(self, here: Placed, direction: int, otherwise: int) -> int:
        """Among a sheet's columns, the row that stands next above or below."""
        beyond = (
            (distance, abs(each.x - here.x), place)
            for place, each in enumerate(self.placed)
            if (distance := (each.y - here.y) * direction) > 0
        )
        return min(beyond, default=(0, 0, otherwise))[-1]

    def across(self, direction: int) -> bool:
        """Move to the next column of a sheet. False if there is none that way."""
        placed = self.placed
        for place in range(self.cursor, len(placed) if direction > 0 else -1, direction):
            if placed and placed[place].y == placed[self.cursor].y and place != self.cursor:
                self.cursor = place
                return True
        return False

    def point(self, x: int, y: int) -> None:
        for place, each in enumerate(self.placed):
            if 0 <= y + self.top - each.y < len(each.lines) and 0 <= x - each.x < each.width:
                self.cursor = place

    def visible(self, *, focused: bool, marked: Collection[int] = ()) -> tuple[list[Line], str]:
        """The lines in view, and a mark of what is out of it."""
        width = self.region.width - BORDER
        here = self.placed[self.cursor] if self.rows else None
        spare = max(0, self.length(width) - self.height)
        if here:
            # One line of context above, so that a heading comes into view with its first row.
            ends = (here.y - 1 if self.cursor else 0, here.y + len(here.lines) - self.height)
            self.top = max(min(ends), min(self.top, max(ends)))
        following = self.panel.from_end and not focused and self.cursor == len(self.rows) - 1
        self.top = spare if following else max(0, min(self.top, spare))
        bottom = self.top + self.height
        seen = [p for p in self.laid_out(width) if p.y < bottom and p.y + len(p.lines) > self.top]
        pointed = here if focused or self.panel.leads else None
        for place, each in enumerate(seen):
            seen[place] = _pointed(each, focused) if each is pointed else each
            if isinstance(each.row, Row) and each.row.thing in marked and self.panel.key != "sheet":
                seen[place] = seen[place]._replace(mark="•")
        lines = layout.compose(seen)[self.top - min(each.y for each in seen) :]
        return lines[: self.height], more_marks(self.top > 0, self.top < spare)


def _pointed(placed: Placed, focused: bool) -> Placed:
    if isinstance(placed.row, Row) and not placed.row.cells:
        return placed._replace(mark="▸")
    first, *others = placed.lines[0] or [Label("")]
    first = first._replace(tone="cursor" if focused else "strong")
    return placed._replace(lines=[[first, *others], *placed.lines[1:]], mark="▸")
