"""The boxes in which a page's panes are drawn."""

from textual.geometry import Offset
from textual.widget import Widget

from tracker.ui.page import Page
from tracker.ui.widgets.lines import Lines


class PaneBoxes(list[Lines]):
    """They are used again from page to page, so that only what differs is repainted."""

    def show(self, screen: Widget, page: Page | None, at: Offset, *, active: bool = True) -> None:
        panes = list(page.panes.values()) if page else []
        if more_boxes := [Lines(classes="panel") for _ in panes[len(self) :]]:
            self.extend(more_boxes)
            screen.mount_all(more_boxes)
        for box in self[len(panes) :]:
            box.display = False
        for box, pane in zip(self, panes, strict=False):
            assert page
            focused = active and pane is page.pane
            lines, more = pane.visible(focused=focused, marked=page.marked)
            region = pane.region.translate(at)
            box.display = True
            box.styles.offset = (region.x, region.y)
            box.styles.width, box.styles.height = region.width, region.height
            box.set_class(focused, "focused")
            box.entitle(pane.panel.title, f"{pane.panel.corner} {more}".strip())
            box.show(lines)
