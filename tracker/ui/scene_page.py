"""The Scene screen, whose grid has a cursor for moving people and for drawing."""

from textual.geometry import Size

from tracker.core.campaign import Campaign
from tracker.rules import grid, scenes, turns
from tracker.rules.scenes import Scene
from tracker.ui.grid_modes import GridMode, Marking, Moving
from tracker.ui.host import Host
from tracker.ui.page import Page
from tracker.views.actions import Action, call
from tracker.views.view import View


class ScenePage(Page):
    mode: GridMode | None

    def __init__(self) -> None:
        super().__init__("scene")

    def build(self, view: View, size: Size) -> None:
        board = grid.of_scene(view.campaign, self._scene(view.campaign))
        if self.mode and not self.mode.goes_on(view.campaign, board):
            self.mode = None
        view.grid_cursor = self.mode.cursor if self.mode else None
        super().build(view, size)
        keys = {"m": "move"} if view.players else {"m": "move", "M": "draw"}
        self.keys = keys if "grid" in self.panes else {}
        # In a fight, the foot of the screen has no room for this key.
        if turns.under_way(view.campaign, turns.Fight) and not (board or view.players):
            lately = self.panes["results"]
            lately.panel = lately.panel._replace(corner="M adds a grid")

    def actions(self, view: View) -> list[Action]:
        scene = self._scene(view.campaign)
        if view.players or not scene or "grid" in self.panes:
            return super().actions(view)
        return [*super().actions(view), Action("M", "add a grid", call("grid add", scene=scene))]

    def _scene(self, campaign: Campaign) -> Scene | None:
        """The running one, or else the prepared one that is selected."""
        selected = campaign[self.selected] if self.selected in campaign.records else None
        return scenes.running(campaign) or (selected if isinstance(selected, Scene) else None)

    async def act(self, app: Host, key: str) -> bool:
        campaign = app.view.campaign
        board = grid.of_scene(campaign, self._scene(campaign))
        if key not in self.keys or not board or (key == "m" and self.focus == "sheet"):
            return await super().act(app, key)
        self.mode = (
            Moving(campaign, board, self.selected, app.view.seat) if key == "m" else Marking(board)
        )
        app.redraw()
        return True
