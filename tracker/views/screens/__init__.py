"""The ten screens, in the order of their digits. Each module here has a `panels` function."""

from importlib import import_module

from tracker.views.game import views_in
from tracker.views.panels import Panel
from tracker.views.view import View

SCREENS = (
    "now",
    "crew",
    "ship",
    "caravan",
    "favours",
    "clocks",
    "ire",
    "journal",
    "scene",
    "world",
)


def panels(screen: str, view: View) -> list[Panel]:
    """A screen's own panels, and those that the games in play add or put in their place."""
    found = {panel.key: panel for panel in import_module(f"{__name__}.{screen}").panels(view)}
    for game in views_in(view.campaign):
        found |= {panel.key: panel for panel in game.panels(view.campaign, screen)}
    ordered = sorted(found.values(), key=lambda panel: not panel.first)
    # What an empty panel says is which key to press, and players have none.
    return [p._replace(empty="Nothing yet.") if view.players else p for p in ordered]
