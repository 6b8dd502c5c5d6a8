"""The ten screens, in the order of their digits. Each module here has a `panels` function."""

from importlib import import_module

from tracker.core.campaign import Campaign
from tracker.views.game import views_in, views_of
from tracker.views.panels import Panel
from tracker.views.screens import journal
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

# The screens that a game may have no use for, and the kinds of thing that each shows.
_HOLDS = {
    "ship": ("ship",),
    "caravan": ("caravan",),
    "favours": ("favour", "grudge"),
    "ire": ("source", "conduit", "target"),
}


def panels(screen: str, view: View) -> list[Panel]:
    """A screen's own panels, and those that the games in play add or put in their place."""
    found = {panel.key: panel for panel in import_module(f"{__name__}.{screen}").panels(view)}
    for game in views_in(view.campaign):
        found |= {panel.key: panel for panel in game.panels(view.campaign, screen)}
    ordered = sorted(found.values(), key=lambda panel: not panel.first)
    if view.wide and not any(panel.from_end for panel in ordered):
        ordered.append(journal.lately(view))
    # What an empty panel says is which key to press, and players have none.
    return [p._replace(empty="Nothing yet.") if view.players else p for p in ordered]


def in_use(view: View) -> list[str]:
    """The screens that have a tab: all, but for those that no game in play uses and are empty."""
    return view.cached("tabs", lambda: _in_use(view.campaign))


def _in_use(campaign: Campaign) -> list[str]:
    games = views_in(campaign) or [views_of("")]
    wanted = {each for game in games for each in game.screens_in(campaign)}
    wanted |= {screen for screen, kinds in _HOLDS.items() if any(map(campaign.ids_of, kinds))}
    return [each for each in SCREENS if each in wanted or each not in _HOLDS]
