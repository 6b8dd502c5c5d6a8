"""What every dialog shares: a titled box over the screen, a line of keys, and Esc to close it."""

from collections.abc import Iterator, Mapping, Sequence

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.core.words import printable
from tracker.store.user_state import KeptDraft
from tracker.ui.ordered_keys import OrderedKeysScreen, name_of
from tracker.views.glyphs import Line, clipped, width_of

WIDEST = 80
MOST_COMPLETIONS = 30


class Dialog(OrderedKeysScreen, ModalScreen[None]):
    def __init__(self, heading: str, hints: str) -> None:
        super().__init__()
        self.box = Vertical(classes="box")
        self._heading = self._hints = ""
        # Where its words are kept until they are saved, if it takes any that would be missed.
        self.kept: KeptDraft | None = None
        self.entitle(heading)
        self.hint(hints)

    def entitle(self, heading: str) -> None:
        if heading != self._heading:
            self._heading, self.box.border_title = heading, Content(printable(heading))

    def hint(self, hints: str) -> None:
        if hints != self._hints:
            self._hints, self.box.border_subtitle = hints, Content(hints)

    @property
    def inside(self) -> int:
        """The width that there is for text."""
        return max(20, min(self.app.size.width, WIDEST) - 4)

    def parts(self) -> Iterator[Widget]:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.parts()

    def on_mount(self) -> None:
        self.draw()

    def on_resize(self) -> None:
        self.draw()

    def draw(self) -> None:
        """Bring the widgets up to date."""

    async def press(self, key: events.Key) -> None:
        if key.key in ("escape", "ctrl+c"):
            await self.close()
        else:
            await self.typed(name_of(key), key)
            if self.is_current:
                self.draw()

    async def typed(self, name: str, key: events.Key) -> None:
        raise NotImplementedError

    async def close(self) -> None:
        self.remember()
        if self.kept:
            self.kept.close()
        await self.app.pop_screen()
        if warning := self.unkept_warning():
            self.tracker.say([warning], "bad")

    def unkept_warning(self) -> str:
        if not (self.kept and self.kept.trouble):
            return ""
        return f"The draft cannot be kept: {self.kept.trouble}. It will be printed when you quit."

    def refused(self, why: str) -> None:
        """Show why the command that it asked for was refused."""

    async def succeeded(self) -> None:
        await self.close()


def window(length: int, cursor: int, height: int) -> range:
    """The part of a list to show so that its cursor is in view."""
    start = max(0, min(cursor - height // 2, length - height))
    return range(start, min(length, start + height))


def menu(
    names: list[str], about: Mapping[str, str], cursor: int, width: int, height: int
) -> list[Line]:
    """Names with a few words on each, always of the same height so that nothing jumps."""
    column = min(width // 2, max((width_of([Label(name)]) for name in names), default=0))
    lines: list[Line] = []
    for place in window(len(names), cursor, height):
        name = Label(names[place], "cursor" if place == cursor else "plain")
        note = about.get(names[place], "")
        line = [Label("▸" if place == cursor else " ", "strong")]
        line += clipped([name], column if note else width - 1, pad=True)
        lines.append(clipped([*line, Label(f"  {note}".rstrip(), "dim")], width))
    return lines + [[]] * (height - len(lines))


def completions_line(texts: Sequence[str], chosen: int, width: int) -> Line:
    """What Tab goes round, from just before the one that is in. Empty if there is nothing."""
    line: Line = []
    for place, text in list(enumerate(texts))[max(0, chosen - 2) :][:MOST_COMPLETIONS]:
        line += [Label("  "), Label(text.strip(), "cursor" if place == chosen else "dim")]
    return clipped([Label(" Tab", "accent"), *line], width) if line else []
