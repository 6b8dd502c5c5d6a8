"""The journal's panel, with entry numbers in its margin and its links picked out."""

import re
from collections.abc import Collection

from tracker.core.cells import Label
from tracker.core.mentions import MENTION, TAG
from tracker.core.words import brief
from tracker.ui.pane import Pane
from tracker.views import finding, layout, queries, story
from tracker.views.glyphs import Line
from tracker.views.lines import Placed
from tracker.views.panels import Row
from tracker.views.screens import journal
from tracker.views.story import VisibleEntry
from tracker.views.view import Filter, View

# A line much longer than this is hard to read.
WIDEST_PROSE = 110


class JournalPane(Pane):
    def __init__(
        self, view: View, found: list[VisibleEntry], wanted: Filter, *, numbered: bool = True
    ) -> None:
        self.view = view
        self.found = found
        self.sought = queries.parse(view, wanted).words if wanted.text else []
        self.margin = len(str(view.state.journal.length)) + 1 if numbered else 0
        super().__init__(journal.panel(view, found, wanted))

    def laid_out(self, width: int) -> list[Placed]:
        if self.found and width not in self._laid:
            found = iter(self.found)
            self._laid[width] = [
                self._numbered(each, next(found)) if isinstance(each.row, Row) else each
                for each in layout.lay_out(self.panel.rows, min(width - self.margin, WIDEST_PROSE))
            ]
        return super().laid_out(width)

    def visible(self, *, focused: bool, marked: Collection[int] = ()) -> tuple[list[Line], str]:
        """The cursor's own heading may be far above, so the foot of the panel repeats it."""
        lines, more = super().visible(focused=focused)
        here = story.heading(self.view, self.found[self.cursor].entry) if "▲" in more else ""
        return lines, f"{brief(here, self.region.width - 12)} {more}".strip()

    def _numbered(self, placed: Placed, visible: VisibleEntry) -> Placed:
        margins = [str(visible.entry.number), *[""] * len(placed.lines)]
        links = self._links(visible)
        picked = (finding.marked(_picked_out(line, links), self.sought) for line in placed.lines)
        lines = [
            [Label(margin.rjust(self.margin - 1), "dim"), Label(" "), *line]
            if self.margin
            else line
            for margin, line in zip(margins, picked, strict=False)
        ]
        return placed._replace(lines=lines, width=placed.width + self.margin)

    def _links(self, visible: VisibleEntry) -> re.Pattern[str]:
        campaign = self.view.campaign
        about = [id_ for line in visible.lines if "@" in line.text for id_ in line.about]
        named = [campaign.name_of(id_) for id_ in about if id_ in campaign.records]
        whole = "".join(f"{re.escape(name)}|" for name in named if name)
        return re.compile(rf"({TAG.pattern}|{MENTION.pattern}(?:{whole}\w+))")


def _picked_out(line: Line, links: re.Pattern[str]) -> Line:
    return [
        Label(part, "strong" if place % 2 else label.tone)
        for label in line
        for place, part in enumerate(links.split(label.text))
    ]
