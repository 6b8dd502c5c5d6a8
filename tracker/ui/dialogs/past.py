"""The campaign as it stood at an entry: any screen, to read and not to change."""

from textual import events

from tracker.ui.dialogs.prompt import Reader
from tracker.views import printout, story
from tracker.views.screens import SCREENS
from tracker.views.view import View

_STEPS = {"left": -1, "h": -1, "right": 1, "l": 1}


class Past(Reader):
    def __init__(self, past: View) -> None:
        super().__init__("Back then", "")
        self.box.border_subtitle = "0-9 screens · ←→ entry · ↑↓ scroll · Esc back"
        self.past = past
        self.what = SCREENS[0]

    def draw(self) -> None:
        self.printed = printout.text(self.past, self.what, self.inside).split("\n")
        super().draw()

    async def typed(self, name: str, key: events.Key) -> None:
        if step := _STEPS.get(name):
            view = self.tracker.view
            near = story.visible_entries(view, None, (self.past.at or 0) + step, forwards=step > 0)
            if visible := next(near, None):
                self.past = View(view.state, at=visible.entry.number)
        elif len(name) == 1 and name in "0123456789":
            self.what, self.top = SCREENS[int(name)], 0
        else:
            await super().typed(name, key)
