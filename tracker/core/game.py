"""The interface through which a game's rules plug in."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from typing import Any, Literal, NamedTuple

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.registry import module_of
from tracker.core.settings import Setting
from tracker.core.things import Thing

Moment = Literal[
    "session start",
    "session end",
    "downtime start",
    "downtime end",
    "scene start",
    "scene round",
    "scene end",
    "job start",
    "job end",
]


class Currency(NamedTuple):
    name: str
    pattern: str

    def show(self, amount: int) -> str:
        return self.pattern.format(f"{amount:,}")


class Game:
    """What a game adds to the tracker. As it stands, it is free-form play, which adds nothing."""

    currency = Currency("money", "{}")
    # A subclass of a core model replaces it for this game's things; any other is a new kind.
    models: Sequence[type[Thing]] = ()
    settings: Sequence[Setting[Any]] = ()

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        """Give a new thing its starting values.

        Its `set_first` fields are set already. The other fields named in `given` are set after.
        """
        return ()

    def review(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        """Finish a new thing once all that was given is set, remarking on any broken budget."""
        return ()

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Iterable[Event]:
        """Do what the game does when a session, downtime, scene or job starts or ends."""
        return ()

    def upkeep(self, campaign: Campaign, span: Span) -> Iterable[Event]:
        """Let a span of at most a day pass. Roll dice only when it ends at midnight."""
        return ()

    def peril(self, campaign: Campaign, span: Span) -> Event | None:
        """Who would die if the span passed, and of what."""
        return None

    def item_sizes(self, campaign: Campaign) -> dict[str, str]:
        """The sizes of the game's own gear by name, as in `{"bolter": "2st"}`."""
        return {}


@cache
def game_of(key: str) -> Game:
    game: Game = module_of(key, "game").GAME if key else Game()
    return game


def games_in(campaign: Campaign) -> list[Game]:
    return [game_of(key) for key in campaign.game_keys()]


def announce(campaign: Campaign, moment: Moment, thing: Thing) -> Events:
    """Let every game in play react to a moment."""
    for game in games_in(campaign):
        yield from game.react(campaign, moment, thing)
