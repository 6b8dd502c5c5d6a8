"""The `:` bar: any command, with history and completion."""

from collections.abc import Iterator

from textual import events
from textual.containers import Horizontal
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.language import lines
from tracker.language.completion import finish_line
from tracker.ui.dialogs.dialog import Dialog, completions_line
from tracker.ui.widgets.entry import Entry
from tracker.ui.widgets.lines import Lines
from tracker.views.lines import wrapped

HISTORY_KEPT = 200


class CommandBar(Dialog):
    AUTO_FOCUS = "Entry"

    def __init__(self) -> None:
        super().__init__("", "")
        self.hints, self.entry = Lines(), Entry()
        self.history: list[str] = []
        self.back = 0
        self.error = ""
        # While Tab is going round the completions: the line before them, them, and which is in.
        self.round: tuple[str, list[str], int] | None = None

    def parts(self) -> Iterator[Widget]:
        colon = Lines(id="colon")
        colon.lines = [[Label(":", "accent")]]
        yield self.hints
        yield Horizontal(colon, self.entry)

    def on_mount(self) -> None:
        if user_state := self.tracker.user_state:
            self.history = [str(line) for line in user_state.recall("history", [])]
            self.entry.put(user_state.recall("bar", ""), selected=True)

    def remember(self) -> None:
        if user_state := self.tracker.user_state:
            user_state.keep("bar", self.entry.value)

    async def press(self, key: events.Key) -> None:
        if key.key == "escape":
            self.entry.put("")
        await super().press(key)

    def completions(self) -> tuple[str, list[str], int]:
        line = self.entry.value
        begun, found = finish_line(self.tracker.view.campaign, line)
        return line.removesuffix(begun), found, -1

    def draw(self) -> None:
        width = self.app.size.width - 1
        if self.error:
            self.hints.fit(wrapped(Label(f" {self.error}", "bad"), width))
            return
        _, found, chosen = self.round or self.completions()
        self.hints.fit([completions_line(found, chosen, width)])

    async def typed(self, name: str, key: events.Key) -> None:
        going_round, self.round, self.error = self.round, None, ""
        if name in ("tab", "shift+tab"):
            self._complete(going_round or self.completions(), 1 if name == "tab" else -1)
        elif name in ("up", "down"):
            self.back = max(0, min(len(self.history), self.back + (1 if name == "up" else -1)))
            self.entry.put(self.history[-self.back] if self.back else "")
        elif name == "enter":
            await self._run(self.entry.value.strip())
        else:
            await self.entry.press(key)

    def _complete(self, state: tuple[str, list[str], int], step: int) -> None:
        stem, found, chosen = state
        if found:
            chosen = (chosen + step) % len(found)
            word = found[chosen] if found[chosen].endswith("=") else lines.quote(found[chosen])
            finished = len(found) == 1 and not word.endswith("=")
            self.entry.put(stem + word + (" " if finished else ""))
            self.round = (stem, found, chosen) if len(found) > 1 else None

    async def _run(self, line: str) -> None:
        if line and (user_state := self.tracker.user_state):
            self.history = [*(each for each in self.history if each != line), line][-HISTORY_KEPT:]
            user_state.keep("history", self.history)
        if line in ("q", "quit"):
            self.entry.put("")
            self.tracker.leave()
        elif line:
            await self.tracker.perform([list(lines.split(line))], asked_by=self)
        else:
            await self.close()

    def refused(self, why: str) -> None:
        self.error = why
        self.draw()

    async def succeeded(self) -> None:
        self.entry.put("")
        await self.close()
