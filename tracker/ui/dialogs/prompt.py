"""Simple dialogs: a line of text, yes or no, and a command's output."""

from collections.abc import Awaitable, Callable, Iterator

from textual import events
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.widgets.entry import Entry
from tracker.ui.widgets.lines import Lines
from tracker.views import layout
from tracker.views.glyphs import Line

Next = Callable[[], Awaitable[object]]


class Prompt(Dialog):
    """Asks for one line of text."""

    AUTO_FOCUS = "Entry"

    def __init__(self, heading: str, value: str, then: Callable[[str], Awaitable[object]]) -> None:
        super().__init__(heading, "Enter ok · Esc back")
        self.entry = Entry(value)
        self.then = then

    def parts(self) -> Iterator[Widget]:
        yield self.entry

    async def typed(self, name: str, key: events.Key) -> None:
        if name == "enter":
            await self.close()
            await self.then(self.entry.value)
        else:
            await self.entry.press(key)


class Confirm(Dialog):
    """Asks yes or no. Only `y` is yes, so that a stray Enter overrules nothing."""

    def __init__(
        self, heading: str, question: str, then: Next, otherwise: Next | None = None
    ) -> None:
        super().__init__(heading, "y yes · n no")
        self.question = question
        self.body = Lines()
        self.then, self.otherwise = then, otherwise

    def parts(self) -> Iterator[Widget]:
        yield self.body

    def draw(self) -> None:
        self.body.fit(layout.wrapped(Label(self.question), self.inside)[:12])

    async def typed(self, name: str, key: events.Key) -> None:
        if name.lower() in ("y", "n"):
            await self.close()
        if name.lower() == "y":
            await self.then()
        elif name.lower() == "n" and self.otherwise:
            await self.otherwise()


class Reader(Dialog):
    """Shows what a command printed."""

    def __init__(self, heading: str, text: str) -> None:
        super().__init__(heading, "↑↓ scroll · Esc back")
        self.printed = text.split("\n")
        self.body = Lines()
        self.top = 0

    def parts(self) -> Iterator[Widget]:
        yield self.body

    @property
    def height(self) -> int:
        return max(1, self.app.size.height - 4)

    def draw(self) -> None:
        def below(top: int) -> list[Line]:
            texts = self.printed[top : top + self.height]
            return [line for text in texts for line in layout.wrapped(Label(text), self.inside)]

        self.top = max(0, min(self.top, len(self.printed) - 1))
        while self.top and len(below(self.top - 1)) <= self.height > len(below(self.top)):
            self.top -= 1
        self.body.fit(below(self.top)[: self.height])

    async def typed(self, name: str, key: events.Key) -> None:
        page, whole = self.height - 1, len(self.printed)
        moves = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page, " ": page}
        self.top += (moves | {"home": -whole, "end": whole}).get(name, 0)
        if name in ("enter", "q"):
            await self.close()
