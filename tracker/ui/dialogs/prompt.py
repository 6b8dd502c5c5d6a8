"""Simple dialogs: a line of text, yes or no, and a command's output."""

from collections.abc import Awaitable, Callable, Iterator
from time import monotonic

from textual import events
from textual.screen import Screen
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.ordered_keys import OrderedKeysScreen
from tracker.ui.widgets.entry import Entry
from tracker.ui.widgets.lines import Lines
from tracker.views.glyphs import Line
from tracker.views.lines import wrapped

# Seconds of quiet before a key is an answer: as a question opens, and once it has cut into a word.
PAUSE, PAUSE_IN_TYPING = 0.25, 0.8
# Seconds more after which the question has been seen, so that a stray key was not typed ahead.
TIME_TO_READ = 1.0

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
    """Asks yes or no. Only `y` is yes, and only after a pause, so that no typing answers it.

    Keys that were typed ahead, and all words of a draft, go to the screen they were `meant_for`.
    """

    def __init__(
        self,
        heading: str,
        question: str,
        then: Next,
        otherwise: Next | None = None,
        meant_for: Screen[object] | None = None,
    ) -> None:
        super().__init__(heading, "y yes · n no")
        self.question = question
        self.body = Lines()
        self.then, self.otherwise, self.meant_for = then, otherwise, meant_for
        self._listens_from = monotonic() + PAUSE
        self._interrupts = self._seen = False

    def parts(self) -> Iterator[Widget]:
        yield self.body

    def draw(self) -> None:
        self.body.fit(wrapped(Label(self.question), self.inside)[:12])

    async def typed(self, name: str, key: events.Key) -> None:
        is_answer = name.lower() in ("y", "n")
        if is_answer and key.time >= self._listens_from:
            await self.close()
            if then := self.then if name.lower() == "y" else self.otherwise:
                await then()
            return
        self._seen |= key.time > self._listens_from + TIME_TO_READ
        self._interrupts |= key.is_printable and not is_answer
        pause = PAUSE_IN_TYPING if self._interrupts else PAUSE
        self._listens_from = max(self._listens_from, key.time + pause)
        below = self.meant_for
        if isinstance(below, OrderedKeysScreen) and (below.query("DraftArea") or not self._seen):
            await below.typed_ahead(key)


class Reader(Dialog):
    """Shows what a command printed. Over a draft, the typing goes on behind it."""

    def __init__(self, heading: str, text: str, draft: Screen[object] | None = None) -> None:
        super().__init__(heading, "↑↓ scroll · Esc back")
        self.draft = draft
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
            return [line for text in texts for line in wrapped(Label(text), self.inside)]

        self.top = max(0, min(self.top, len(self.printed) - 1))
        while self.top and len(below(self.top - 1)) <= self.height > len(below(self.top)):
            self.top -= 1
        self.body.fit(below(self.top)[: self.height])

    async def typed(self, name: str, key: events.Key) -> None:
        if isinstance(self.draft, OrderedKeysScreen) and (key.is_printable or name == "backspace"):
            await self.draft.typed_ahead(key)
            return
        page, whole = self.height - 1, len(self.printed)
        moves = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page, " ": page}
        self.top += (moves | {"home": -whole, "end": whole}).get(name, 0)
        if name in ("enter", "q"):
            await self.close()
