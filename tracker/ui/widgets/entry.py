"""A one-line input that takes its keys from its dialog one at a time."""

from textual import events
from textual.widgets import Input

from tracker.core.words import printable
from tracker.ui.widgets.bindings import actions_by_key

# What stands for a line break, in an entry that keeps them.
BREAK = "¶"
_ACTIONS = actions_by_key(Input)


class Entry(Input):
    def __init__(self, value: str = "") -> None:
        super().__init__(value, compact=True, select_on_focus=False)
        # A blinking cursor would send bytes for ever.
        self.cursor_blink = False
        self.line_break = " "

    def validate_value(self, value: str) -> str:
        return printable(value)

    def put(self, value: str, *, selected: bool = False) -> None:
        self.value = value
        self.cursor_position = len(self.value)
        if selected:
            self.select_all()

    async def press(self, key: events.Key) -> None:
        if key.is_printable and key.character:
            self.replace(key.character, *self.selection)
        elif key.key in _ACTIONS:
            await self.run_action(_ACTIONS[key.key])

    def on_paste(self, event: events.Paste) -> None:
        """Input would keep only the first line of what is pasted."""
        event.prevent_default()
        event.stop()
        self.replace(self.line_break.join(event.text.strip("\r\n").splitlines()), *self.selection)
