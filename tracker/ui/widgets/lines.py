"""The one widget that shows text. It never reads markup, and repaints only lines that change."""

from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tracker.core.cells import Tone
from tracker.views.glyphs import Line, steady


class Lines(Widget):
    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.lines: list[Line] = []
        self._titles = ("", "")
        self._height: int | None = None

    @property
    def text(self) -> str:
        return "\n".join("".join(label.text for label in line) for line in self.lines)

    def show(self, lines: list[Line]) -> None:
        before, self.lines = self.lines, lines
        for y, (old, new) in enumerate(zip_longest(before, lines)):
            if old != new:
                self.refresh(Region(0, y, self.size.width, 1))

    def entitle(self, title: str, subtitle: str) -> None:
        """Setting a border's title repaints the whole box, so it is done only when it changes."""
        if self._titles != (title, subtitle):
            self._titles = (title, subtitle)
            self.border_title, self.border_subtitle = map(Content, map(steady, self._titles))

    def fit(self, lines: list[Line]) -> None:
        """Show lines, taking just their height."""
        if len(lines) != self._height:
            self.styles.height = self._height = len(lines)
        self.show(lines)

    def render_line(self, y: int) -> Strip:
        """Plain text is given no colour at all, which saves the bytes of asking for the default."""
        segments = [
            Segment(steady(label.text).replace("\n", " "), self._style(label.tone))
            for label in (self.lines[y] if y < len(self.lines) else [])
        ]
        return Strip(segments).adjust_cell_length(self.size.width, Style()).simplify()

    def _style(self, tone: Tone) -> Style:
        return self.screen.get_component_rich_style(f"tone--{tone}", partial=True)
