"""A list to choose from, narrowed by typing."""

from collections.abc import Awaitable, Callable, Iterator
from typing import NamedTuple

from textual import events
from textual.widget import Widget

from tracker.core import names
from tracker.core.cells import Label
from tracker.ui.dialogs.dialog import Dialog, window
from tracker.ui.widgets.entry import Entry
from tracker.ui.widgets.lines import Lines
from tracker.views.glyphs import Line, clipped, width_of
from tracker.views.lines import wrapped


class Option(NamedTuple):
    label: str
    then: Callable[[], Awaitable[object]]
    about: str = ""
    key: str = ""
    more: str = ""  # said in full under the list, while it is chosen


class Picker(Dialog):
    AUTO_FOCUS = "Entry"

    def __init__(self, heading: str, options: list[Option], preface: str = "") -> None:
        super().__init__(heading, "↑↓ choose · Enter ok · Esc back")
        self.options = options
        self.preface = preface
        self.cursor = 0
        self.above, self.entry, self.list = Lines(), Entry(), Lines()
        self.entry.placeholder = "type to narrow the list"

    def parts(self) -> Iterator[Widget]:
        yield from (self.above, self.entry, self.list)

    @property
    def matching(self) -> list[Option]:
        """Those whose label matches come before those whose description does."""
        typed = names.fold(self.entry.value.strip())

        def fits(text: str) -> bool:
            return all(names.starts_a_word(word, names.fold(text)) for word in typed.split())

        found = [each for each in self.options if fits(f"{each.label} {each.about}")]
        return sorted(found, key=lambda o: (names.fold(o.label) != typed, not fits(o.label)))

    @property
    def shown(self) -> range:
        height = self.app.size.height - 7 - len(self.above.lines) - len(self._more())
        return window(len(self.matching), self.cursor, max(1, height))

    def _more(self) -> list[Line]:
        if not any(each.more for each in self.options):
            return []
        said = "".join(each.more for each in self.matching[self.cursor :][:1])
        return [*wrapped(Label(said, "accent"), self.inside), [], []][:2]

    def above_entry(self) -> list[Line]:
        return [*wrapped(Label(self.preface), self.inside), []] if self.preface else []

    def draw(self) -> None:
        self.above.fit(self.above_entry())
        found = self.matching
        shown = self.shown
        widths = [width_of([Label(found[place].label)]) for place in shown if found[place].about]
        column = min(max(widths, default=0), self.inside // 2)
        lines = [self._line(found[place], place == self.cursor, column) for place in shown]
        if shown.stop < len(found) and shown.stop - 1 != self.cursor:
            lines[-1][0] = Label("▼", "dim")
        lines += self._more() if lines else []
        self.list.styles.height = max(len(lines), self.list.size.height, 1)
        self.list.show(lines or [[Label(" Nothing matches.", "dim")]])

    def _line(self, option: Option, chosen: bool, column: int) -> Line:
        keys = max(len(each.key) for each in self.options)
        line = [Label("▸" if chosen else " ", "strong")]
        line += [Label(f"{option.key:<{keys}} ", "accent")] if keys else []
        label = [Label(option.label, "cursor" if chosen else "plain")]
        if option.about:
            label = clipped(label, column, pad=True)
        return clipped([*line, *label, Label(f"  {option.about}".rstrip(), "dim")], self.inside)

    async def typed(self, name: str, key: events.Key) -> None:
        found = self.matching
        if name == "up" and not self.cursor:
            self.cursor = max(0, len(found) - 1)
        elif step := {"up": -1, "down": 1, "tab": 1, "pageup": -10, "pagedown": 10}.get(name):
            self.cursor = max(0, min(self.cursor + step, len(found) - 1))
        elif name == "enter" and found:
            await self.close()
            await found[self.cursor].then()
        else:
            self.cursor = 0
            await self.entry.press(key)

    def on_input_changed(self) -> None:
        self.cursor = min(self.cursor, max(0, len(self.matching) - 1))
        self.draw()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self.list and event.y < len(self.shown):
            self.cursor = self.shown[event.y]
            self.app.post_message(events.Key("enter", None))
