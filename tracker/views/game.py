"""The interface through which a game adds to the screens."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell
from tracker.core.events import Question
from tracker.core.registry import plugged
from tracker.core.things import Thing
from tracker.views.actions import Action
from tracker.views.panels import Heading, Notice, Panel, Row

# Makes the cells after a thing's name in a list, the most useful first.
Summary = Callable[[Campaign, Any], list[Cell]]


class GameViews:
    """What a game adds to the screens. The base class is free-form play, which adds nothing."""

    # How its things are summed up in a list, by model. A subclass inherits its base's summary.
    summaries: Mapping[type[Thing], Summary] = {}
    # Its own kinds of thing for the World screen, by heading. Each needs a `KIND add` command.
    world: Mapping[str, type[Thing]] = {}

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        """Lines for "Needs attention"."""
        return ()

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        """The game's actions for the thing under the cursor, which may be any game's."""
        return ()

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        """Rows for a thing's sheet: at its foot, or in the group that their heading names."""
        return ()

    def panels(self, campaign: Campaign, screen: str) -> Iterable[Panel]:
        """Panels to add to a screen. One with the key of a core panel takes its place."""
        return ()

    def rules(self, campaign: Campaign) -> Iterable[tuple[str, str]]:
        """Titles and texts for `rules`, from a game that has no page in the manual."""
        return ()

    def prompt(self, question: Question) -> Action | None:
        """The action that answers a question, if it is one of this game's."""
        return None


@cache
def views_of(key: str) -> GameViews:
    """A game's views. They are imported on first use, which most commands never reach."""
    views: GameViews = plugged(key, "views.screens", "VIEWS") if key else GameViews()
    return views


def views_in(campaign: Campaign) -> list[GameViews]:
    """The views of each game in play."""
    return [views_of(key) for key in campaign.game_keys()]
