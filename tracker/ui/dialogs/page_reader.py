"""The reader: a page at full width, whose links can be followed and whose dice can be rolled."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from string import ascii_letters

from textual import events
from textual.widget import Widget

from tracker.core.cells import Label
from tracker.ui import foot
from tracker.ui.dialogs.bar import CommandBar
from tracker.ui.dialogs.dialog import Dialog
from tracker.ui.dialogs.finder import Finder
from tracker.ui.dialogs.picker import Option, Picker
from tracker.ui.host import FOLLOW_EVERY
from tracker.ui.widgets.lines import Lines
from tracker.views import reader_actions, reading
from tracker.views.finding import Hit
from tracker.views.glyphs import more_marks
from tracker.views.linked_lines import LinkedLines
from tracker.views.panels import LinkTarget
from tracker.views.reading import PageSource, Reading
from tracker.views.view import View

WIDEST_TEXT = 100
MOST_SAID = 4
HINTS = "Tab f link · Enter follow · Backspace back · e edit · w jot · ? more · Esc"
PLAYERS_HINTS = "Tab f link · Enter follow · Backspace back · Esc close"


@dataclass
class Stop:
    """A page on the way back, as it was left."""

    source: PageSource
    top: int = 0
    link: int | None = None


class PageReader(Dialog):
    def __init__(self, source: PageSource, line: int = 0) -> None:
        super().__init__("", HINTS)
        self.body, self.said = Lines(), Lines()
        self.trail = [Stop(source)]
        # After `f`, the letter of each link in view.
        self.letters: dict[int, str] = {}
        self._first_line = line
        self._laid: tuple[tuple[View, PageSource, int], Reading, LinkedLines] | None = None

    def parts(self) -> Iterator[Widget]:
        yield from (self.body, self.said)

    def on_mount(self) -> None:
        self.hint(PLAYERS_HINTS if self.tracker.view.players else HINTS)
        self.stop.top = self.text.y_of_line(self._first_line)
        self.set_interval(FOLLOW_EVERY, self.draw)

    def on_screen_resume(self) -> None:
        self.call_later(self.draw)

    @property
    def stop(self) -> Stop:
        return self.trail[-1]

    def _lay_out(self) -> tuple[Reading, LinkedLines]:
        view, width = self.tracker.view, min(self.app.size.width - 4, WIDEST_TEXT)
        if not self._laid or self._laid[0] != (view, self.stop.source, width):
            page = self.stop.source(view)
            self._laid = (view, self.stop.source, width), page, LinkedLines(page.blocks, width)
        return self._laid[1:]

    @property
    def page(self) -> Reading:
        return self._lay_out()[0]

    @property
    def text(self) -> LinkedLines:
        return self._lay_out()[1]

    @property
    def rows(self) -> range:
        height = max(1, self.app.size.height - 3 - len(self.said.lines))
        return range(self.stop.top, self.stop.top + height)

    def draw(self) -> None:
        stop, text = self.stop, self.text
        self.said.fit(foot.reply(self.tracker.said, self.app.size.width - 2, MOST_SAID) or [[]])
        stop.top = max(0, min(stop.top, len(text) - len(self.rows)))
        if stop.link not in (in_view := text.links_within(self.rows)):
            stop.link = next(iter(in_view), None)
        lines = [[Label(" "), *line] for line in text.shown(self.rows, stop.link, self.letters)]
        self.body.fit(lines + [[]] * (len(self.rows) - len(lines)))
        more = more_marks(stop.top > 0, self.rows.stop < len(text))
        self.entitle(f"{self.page.title} {more}".rstrip())

    def turn_to(self, source: PageSource, line: int = 0, heading: str = "") -> None:
        self.trail.append(Stop(source))
        self.stop.top = self.text.y_of_heading(heading) or self.text.y_of_line(line)
        self.draw()

    async def press(self, key: events.Key) -> None:
        self.tracker.say([])
        links = {letter: number for number, letter in self.letters.items()}
        self.letters = {}
        if not links:
            await super().press(key)
        elif key.character in links:
            self.stop.link = links[key.character]
            await self._follow(self.text.links[self.stop.link].target)
        if self.is_attached:
            self.draw()

    async def typed(self, name: str, key: events.Key) -> None:
        page, whole = len(self.rows) - 2, len(self.text)
        scrolls = {"up": -1, "k": -1, "down": 1, "j": 1, "pageup": -page, "pagedown": page}
        if by := (scrolls | {" ": page, "home": -whole, "end": whole}).get(name):
            self.stop.top += by
        elif by := {"tab": 1, "right": 1, "l": 1, "shift+tab": -1, "left": -1, "h": -1}.get(name):
            self._next_link(by)
        elif name == "f":
            self.letters = dict(zip(self.text.links_within(self.rows), ascii_letters, strict=False))
        elif name == "enter" and self.stop.link is not None:
            await self._follow(self.text.links[self.stop.link].target)
        elif name == "backspace" and len(self.trail) > 1:
            self.trail.pop()
        elif name in ("backspace", "q", "z"):
            await self.close()
        elif name == "/":
            await self.tracker.open(Finder(self._found))
        elif not self.tracker.view.players:
            await self._act(name)

    def _next_link(self, by: int) -> None:
        if links := self.text.links:
            passed = sum(link.y < self.stop.top for link in links) - (by > 0)
            self.stop.link = ((passed if self.stop.link is None else self.stop.link) + by) % len(
                links
            )
            if (y := links[self.stop.link].y) not in self.rows:
                self.stop.top = y - len(self.rows) // 2

    async def _found(self, hit: Hit) -> None:
        self.turn_to(partial(reading.of_thing, hit.thing or 0), hit.line_number)

    async def _act(self, name: str) -> None:
        actions = reader_actions.on_page(self.tracker.view.campaign, self.page.thing)
        if name == ":":
            await self.tracker.open(CommandBar())
        elif name == "?":
            options = [Option(a.label, partial(self.tracker.take, a), key=a.key) for a in actions]
            await self.tracker.open(Picker("Keys", options))
        elif action := next((each for each in actions if each.key == name), None):
            await self.tracker.take(action)

    async def _follow(self, target: LinkTarget) -> None:
        if target.thing:
            self.turn_to(partial(reading.of_thing, target.thing), heading=target.heading)
        elif target.kind == "heading":
            self.turn_to(self.stop.source, heading=target.heading)
        elif target.kind == "missing":
            ways = reader_actions.ways_to_make(target.name, self.page.thing)
            options = [Option(each.label, partial(self.tracker.take, each)) for each in ways]
            await self.tracker.open(Picker(f"Nothing is called {target.name}. Make it", options))
        else:
            await self.tracker.take(reader_actions.follow(target))

    def on_mouse_scroll_down(self) -> None:
        self.stop.top += 1
        self.draw()

    def on_mouse_scroll_up(self) -> None:
        self.stop.top -= 1
        self.draw()
