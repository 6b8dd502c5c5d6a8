"""The app's one Textual screen, which draws whichever of the ten pages is up."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset, Size

from tracker.core.cells import Label, Tone
from tracker.ui import chrome, foot
from tracker.ui.journal_page import JournalPage
from tracker.ui.ordered_keys import OrderedKeysScreen, name_of
from tracker.ui.page import Page
from tracker.ui.scene_page import ScenePage
from tracker.ui.widgets.lines import Lines
from tracker.ui.widgets.pane_boxes import PaneBoxes
from tracker.ui.world_page import WorldPage
from tracker.views.follow_ups import follow_up_keys
from tracker.views.glyphs import Line
from tracker.views.lines import wrapped
from tracker.views.screens import SCREENS

SMALLEST = Size(60, 20)
ABOVE = 2


class MainScreen(OrderedKeysScreen):
    def __init__(
        self,
        on_key: Callable[["MainScreen", str], Awaitable[None]],
        footer: Callable[["MainScreen", int], Line],
    ) -> None:
        super().__init__()
        self._act_on, self._footer_at = on_key, footer
        self.chrome = Lines(id="chrome")
        self.boxes = PaneBoxes()
        self.foot = Lines(id="foot")
        # What the foot is saying, and the last thing that it said.
        self.said: list[Label] = []
        self.last_said: list[Label] = []
        # Keys that were typed ahead of a question, until it is answered.
        self.held: list[events.Key] = []
        self.pages: dict[str, Page] = {}
        self.page = Page(SCREENS[0])
        self._drawn_at = Size()
        self._tabs: dict[str, Line] = {}
        self._keys: Line = []

    def compose(self) -> ComposeResult:
        yield from (self.chrome, self.foot)

    @property
    def room(self) -> Size:
        width, height = self.app.size
        height = max(height, SMALLEST.height)
        return Size(max(width, SMALLEST.width), height - ABOVE - foot.height(height))

    def begin(self) -> None:
        """Show a campaign that has just been opened, where this user left it."""
        self.pages = {name: Page(name) for name in SCREENS} | {
            "journal": JournalPage(),
            "scene": ScenePage(),
            "world": WorldPage(),
        }
        self.page = self.pages[SCREENS[0]]
        if user_state := self.tracker.user_state:
            place = user_state.recall("place", {})
            # A place that makes no sense is not worth a message.
            with suppress(KeyError, TypeError, AttributeError):
                self.page = self.pages[place["screen"]]
                self.page.return_to(place, self.tracker.view, self.room)
        if seat := self.tracker.view.seat:
            self.turn_to("crew")
            self.point_at(seat)
        self.moved()

    def remember(self) -> None:
        if self.tracker.user_state and self.page.panes:
            self.tracker.user_state.keep("place", self.page.place())

    def turn_to(self, name: str) -> None:
        self.page.leave()
        self.page = self.pages[name]
        is_new = not self.page.panes
        self.rebuild()
        if is_new and (seat := self.tracker.view.seat):
            self.point_at(seat)

    def point_at(self, thing: int) -> bool:
        if found := self.page.go_to(thing):
            self.moved()
        return found

    def rebuild(self) -> None:
        if self.tracker.is_open:
            self.page.build(self.tracker.view, self.room)
        self.draw()

    def moved(self) -> None:
        if not self.page.panes or self.page.stale:
            self.rebuild()
        else:
            self.draw()

    def draw(self) -> None:
        width, height = self._drawn_at = self.app.size
        cramped = width < SMALLEST.width or height < SMALLEST.height
        shown = self.tracker.is_open and not cramped
        self.boxes.show(self, self.page if shown else None, Offset(0, ABOVE))
        if shown:
            self._tabs = chrome.tabs(self.tracker.view, self.page.name, width)
            tabs = [label for tab in self._tabs.values() for label in tab]
            self.chrome.show([chrome.heading(self.tracker.view, width), tabs])
        else:
            needed = f"Too small: the tracker needs {SMALLEST.width}x{SMALLEST.height}."
            self.chrome.show(wrapped(Label(needed if cramped else " tracker"), width))
        self._keys = self._footer_at(self, width) if shown else []
        self._draw_foot()

    def _draw_foot(self) -> None:
        width, height = self.app.size
        keys = list(follow_up_keys(self.tracker.view).items()) if self._keys else []
        self.foot.fit(foot.lines(self.said, self._keys, keys, width, foot.height(height)))

    def say(self, lines: list[str], tone: Tone = "good") -> None:
        """Tell what just happened, until the next key."""
        self.said = [Label(text, tone) for text in lines]
        self.last_said = self.said or self.last_said
        self._draw_foot()

    async def press(self, key: events.Key) -> None:
        self.say([])
        await self._act_on(self, name_of(key))

    async def typed_ahead(self, key: events.Key) -> None:
        self.held.append(key)

    def on_resize(self) -> None:
        if self._drawn_at != self.app.size:
            self.rebuild()

    def on_click(self, event: events.Click) -> None:
        if not self.tracker.is_open:
            return
        x, y = event.screen_offset
        if y == ABOVE - 1:
            self.turn_to(chrome.tab_at(self._tabs, x) or self.page.name)
        for key, pane in self.page.panes.items():
            if pane.region.contains(x, y - ABOVE):
                self.page.focus = key
                pane.point(x - pane.region.x - 1, y - ABOVE - pane.region.y - 1)
        self.moved()

    def on_mouse_scroll_down(self) -> None:
        self._wheel(1)

    def on_mouse_scroll_up(self) -> None:
        self._wheel(-1)

    def _wheel(self, by: int) -> None:
        if self.page.panes:
            self.page.pane.step(by)
            self.moved()
