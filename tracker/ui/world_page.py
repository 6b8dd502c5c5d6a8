"""The World screen: a list that folds by kind and folder, beside the page under the cursor."""

from textual.geometry import Size

from tracker.ui.page import Page
from tracker.views.actions import READ, Action, call
from tracker.views.screens.world import groups_of
from tracker.views.seats import own_actions
from tracker.views.view import View


class WorldPage(Page):
    def __init__(self) -> None:
        super().__init__("world")
        self.keys = {"space": "fold"}
        self.folded: dict[str, bool] = {}
        self._built: tuple[View, Size] | None = None

    def build(self, view: View, size: Size) -> None:
        view.folded, view.folds_long_lists = self.folded, True
        self._built = view, size
        super().build(view, size)

    def led(self) -> int | None:
        """On the name of a group, the page stays as it was."""
        return super().led() or self.selected

    def move(self, key: str) -> bool:
        row = self.pane.row
        if key not in (" ", "space", "e") or not (row and row.group and self._built):
            return super().move(key)
        if key == "e" and row.thing:
            return False
        within = [each for each in self.pane.rows if each.group == row.group]
        self.folded[row.group] = any(each.thing for each in within)
        self.build(*self._built)
        groups = [each.group for each in self.pane.rows]
        self.pane.cursor = groups.index(row.group) if row.group in groups else self.pane.cursor
        return True

    def actions(self, view: View) -> list[Action]:
        """A game may have taken these keys for a row. G and J always work."""
        actions = super().actions(view)
        if actions and (row := self.pane.row) and row.thing in view.campaign.records:
            thing, taken = view.campaign[row.thing], {action.key for action in actions}
            own = (Action("z", "read", call(READ, thing)), Action("w", "jot", call("jot", thing)))
            actions[:0] = [action for action in own if action.key not in taken]
        return own_actions(view, actions) if view.players else actions

    def go_to(self, thing: int) -> bool:
        """It unfolds whatever hides the thing."""
        if super().go_to(thing):
            return True
        if self._built and thing in (campaign := self._built[0].campaign).records:
            self.folded |= dict.fromkeys(groups_of(campaign, campaign[thing]), False)
            self.build(*self._built)
        return super().go_to(thing)
