"""A text area that takes its keys from its dialog one at a time."""

from textual import events
from textual.widgets import TextArea

from tracker.core.words import with_tabs
from tracker.ui.widgets.bindings import actions_by_key

_ACTIONS = actions_by_key(TextArea)


class DraftArea(TextArea):
    def __init__(self) -> None:
        super().__init__(compact=True, highlight_cursor_line=False)
        # A blinking cursor would send bytes for ever.
        self.cursor_blink = False

    @property
    def line_so_far(self) -> str:
        row, column = self.cursor_location
        return self.document.get_line(row)[:column]

    @property
    def through_this_line(self) -> str:
        return "\n".join(self.document.lines[: self.cursor_location[0] + 1])

    @property
    def place(self) -> int:
        """How many characters stand before the cursor."""
        return len(self.get_text_range((0, 0), self.cursor_location))

    def put(self, text: str) -> None:
        self.load_text(with_tabs(text))
        self.move_cursor(self.document.end)

    def type(self, text: str, *, over: int = 0) -> None:
        """Type in place of the selection, and of so many characters before it."""
        (row, column), end = sorted(self.selection)
        self.replace(text, (row, column - over), end, maintain_selection_offset=False)

    async def press(self, key: events.Key) -> None:
        if key.key == "enter":
            self.type("\n")
        elif key.is_printable and key.character:
            self.type(key.character)
        elif key.key in _ACTIONS:
            await self.run_action(_ACTIONS[key.key])

    def on_paste(self, event: events.Paste) -> None:
        """TextArea would keep control characters."""
        event.prevent_default()
        event.stop()
        self.type(with_tabs(event.text.replace("\r\n", "\n").replace("\r", "\n")))
