"""The interface through which a game adds to the screens."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from typing import Any

from tracker.core.campaign import Campaign
from tracker.core.cells import Cell, Label
from tracker.core.events import Question
from tracker.core.registry import plugged
from tracker.core.things import Thing
from tracker.rules.sheets import Person
from tracker.rules.squares import Square
from tracker.views.actions import Action
from tracker.views.panels import Heading, Notice, Panel, Row
from tracker.views.quick import Design
from tracker.views.sheet_builder import SheetBuilder
from tracker.views.steps import Guide

# Makes the cells after a thing's name in a list, the most useful first.
Summary = Callable[[Campaign, Any], list[Cell]]


class GameViews:
    """What a game adds to the screens. The base class is free-form play, which adds nothing."""

    # How its things are summed up in a list, by model. A subclass inherits its base's summary.
    summaries: Mapping[type[Thing], Summary] = {}
    # Its own kinds of thing for the World screen, by heading. Each needs a `KIND add` command.
    world: Mapping[str, type[Thing]] = {}

    # Which of the screens ship, caravan, favours and ire it has a use for.
    screens: Collection[str] = ("ship", "caravan", "favours", "ire")

    def screens_in(self, campaign: Campaign) -> Collection[str]:
        """The same, for a game that a campaign keeps as a file."""
        return self.screens

    def design(self, sheet: SheetBuilder, thing: Thing) -> bool:
        """Lay out the sheet of one of its things. False leaves it to the free-form design."""
        return False

    def harm(self, campaign: Campaign, person: Person) -> Iterable[str]:
        """A few words for each wound or state of one of its people, for lists."""
        return ()

    def dialogs(self) -> Mapping[str, Design]:
        """The quick dialogs for its forms of commands, by the command's name."""
        return {}

    def guides(self) -> Mapping[str, Guide]:
        """The guided steps for its `add` commands, by the command's name."""
        return {}

    def follow_ups(self, campaign: Campaign, command: str, who: Thing | None) -> Iterable[Action]:
        """What may be done on one key straight after a command, such as resisting after a roll.

        `who` is the first thing that the command's entry is about.
        """
        return ()

    def reach(self, campaign: Campaign, person: Person) -> Mapping[Square, Label] | None:
        """The squares that one of its people can move to now, each with its cost in words.

        The square is drawn in the tone of those words.
        """
        return None

    def ways_to(self, campaign: Campaign, person: Person, to: Square) -> Iterable[Action]:
        """Keys for reaching the square under the grid's cursor by other means than a move."""
        return ()

    def aim(self, campaign: Campaign, attacker: Person, target: Person) -> str:
        """What the grid does to an attack, in a few words after the distance."""
        return ""

    def attention(self, campaign: Campaign) -> Iterable[Notice]:
        """Lines for "Needs attention"."""
        return ()

    def actions(self, campaign: Campaign, thing: Thing) -> Iterable[Action]:
        """The game's actions for the thing under the cursor, which may be any game's."""
        return ()

    def details(self, campaign: Campaign, thing: Thing) -> Iterable[Row | Heading]:
        """Rows for the exports, and for the foot of a sheet that the game does not design."""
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
