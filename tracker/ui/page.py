"""One of the ten screens: its panes, and which of them has the cursor."""

from typing import Any, Protocol

from textual.geometry import Size

from tracker.rules.sheets import Person
from tracker.ui.arrange import WIDEST_IN_TWO, arrange
from tracker.ui.host import Host
from tracker.ui.pane import Pane
from tracker.views import screens
from tracker.views.actions import Action
from tracker.views.row_actions import actions_for, for_several
from tracker.views.seats import own_actions
from tracker.views.view import View

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Mode(Protocol):
    """A state of a page in which every key is its own."""

    @property
    def keys(self) -> list[tuple[str, str]]: ...

    async def press(self, app: Host, key: str) -> None: ...


class Page:
    # Keys of its own, beside its rows' actions, with what each does.
    keys: dict[str, str]

    def __init__(self, name: str) -> None:
        self.name = name
        self.keys = {}
        self.panes: dict[str, Pane] = {}
        self.focus = ""
        self.selected: int | None = None
        # The people whom Space has marked, to be harmed or changed together.
        self.marked: list[int] = []
        self.mode: Mode | None = None

    @property
    def pane(self) -> Pane:
        return self.panes[self.focus]

    def build(self, view: View, size: Size) -> None:
        """Work the panels out afresh. What the cursor lands on decides what the others show."""
        view.wide, view.height = size.width > WIDEST_IN_TWO, size.height
        self.marked = [id_ for id_ in self.marked if id_ in view.campaign.records]
        self.selected = self.led() or self.selected
        self._take(view)
        if self.led() != self.selected:
            self.selected = self.led()
            self._take(view)
        for key, region in arrange(list(self.panes.values()), *size).items():
            self.panes[key].region = region

    @property
    def stale(self) -> bool:
        """Whether a move of the cursor calls for other panels."""
        return self.led() != self.selected

    def led(self) -> int | None:
        leads = (pane.row for pane in self.panes.values() if pane.panel.leads)
        return next((row.thing for row in leads if row), None)

    def _take(self, view: View) -> None:
        view.selected = self.selected
        before, self.panes = self.panes, {}
        for panel in screens.panels(self.name, view):
            pane = before.get(panel.key)
            if pane and (panel.key != "sheet" or pane.panel.title == panel.title):
                pane.update(panel)
            else:
                pane = Pane(panel)
            self.panes[panel.key] = pane
        if self.focus not in self.panes:
            self.focus = next(iter(self.panes))
        # What has just come up on top, as a chase does, takes the cursor from an empty panel.
        for key, pane in self.panes.items():
            if key not in before and pane.panel.place == "top" and pane.rows and not self.pane.rows:
                self.focus = key

    def actions(self, view: View) -> list[Action]:
        row = self.pane.row
        actions = actions_for(view.campaign, self.pane.panel, row)
        if view.players:
            return own_actions(view, actions)
        if row and row.thing in self.marked and len(self.marked) > 1:
            return [for_several(view.campaign, action, self.marked) for action in actions]
        return actions

    async def act(self, app: Host, key: str) -> bool:
        """Act on a key of its own that does more than move the cursor. False if it is not one."""
        thing = self.pane.row.thing if self.pane.row else None
        if (
            key != " "
            or app.view.players
            or not thing
            or not isinstance(app.view.campaign[thing], Person)
        ):
            return False
        others = [id_ for id_ in self.marked if id_ != thing]
        self.marked = others if thing in self.marked else [*others, thing]
        app.redraw()
        return True

    def leave(self) -> None:
        self.marked, self.mode = [], None

    def move(self, key: str) -> bool:
        """Act on a key that moves the cursor. False if it is not one."""
        pane = self.pane
        if key in DIRECTIONS:
            dx, dy = DIRECTIONS[key]
            if not (pane.step(dy) if dy else pane.across(dx)):
                self._leave(dx, dy)
        elif key in ("pageup", "pagedown"):
            pane.step(max(1, pane.height // 2) * (1 if key == "pagedown" else -1))
        elif key in ("home", "end"):
            pane.cursor = 0 if key == "home" else max(0, len(pane.rows) - 1)
        elif key in ("tab", "shift+tab"):
            keys = list(self.panes)
            self.focus = keys[(keys.index(self.focus) + (1 if key == "tab" else -1)) % len(keys)]
        elif key == "escape":
            self.focus, self.marked = next(iter(self.panes)), []
        else:
            return False
        return True

    def _leave(self, dx: int, dy: int) -> None:
        here = self.pane.region
        beyond = here.translate((dx, dy))
        for key, pane in self.panes.items():
            if key != self.focus and pane.region.overlaps(beyond):
                self.focus = key
                return

    def go_to(self, thing: int) -> bool:
        """Put the cursor on a thing, if this screen has it."""
        for key, pane in self.panes.items():
            if pane.find(thing):
                self.focus = key
                return True
        return False

    def place(self) -> dict[str, Any]:
        cursors = {key: pane.cursor for key, pane in self.panes.items() if not pane.panel.from_end}
        return {"screen": self.name, "focus": self.focus, "cursors": cursors}

    def return_to(self, place: dict[str, Any], view: View, size: Size) -> None:
        self.build(view, size)
        for key, cursor in place.get("cursors", {}).items():
            if pane := self.panes.get(key):
                pane.cursor = max(0, min(cursor, len(pane.rows) - 1))
            if self.stale:
                self.build(view, size)
        self.focus = place["focus"] if place["focus"] in self.panes else self.focus
