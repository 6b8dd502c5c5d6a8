"""The interface through which a game's rules plug in."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, Literal, NamedTuple

from tracker.core import names
from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound
from tracker.core.events import Event, Events
from tracker.core.registry import (
    GAME_FILE,
    SHIPPED,
    TITLES,
    file_game,
    is_file_game,
    is_installed,
    key_of,
    plugged,
)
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
    "progress roll",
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

    def model_of(self, kind: str) -> type[Thing] | None:
        return next((model for model in self.models if model.kind == kind), None)

    # A game that is written as a file differs by campaign, and so answers these four itself.

    def install(self, campaign: Campaign) -> Iterable[Event]:
        """Give a campaign what it has to keep in order to play the game."""
        return ()

    def currency_in(self, campaign: Campaign) -> Currency:
        return self.currency

    def has_rules_for(self, campaign: Campaign, kind: str) -> bool:
        """If not, a new thing of that kind is free-form, whatever models the game has."""
        return True

    def tables(self, campaign: Campaign) -> Mapping[str, Sequence[str]]:
        """The rows of its random tables, by name. Only games that are files are asked."""
        return {}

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

    def settle(self, campaign: Campaign, thing: Thing) -> Iterable[Event]:
        """Bring a thing's numbers within their ends, after a change to one of its assets."""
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
    game: Game = plugged(key, "game", "GAME") if key else Game()
    return game


def games_in(campaign: Campaign) -> list[Game]:
    return [game_of(key) for key in campaign.game_keys()]


def titles_in(campaign: Campaign | None) -> dict[str, str]:
    """The title of every game that can be played: built in, shipped, or the campaign's file."""
    found = TITLES | {file_game(key): title for key, title in SHIPPED.items()}
    if campaign:
        kept = campaign.ids_of(GAME_FILE)
        found |= {campaign.records[id_]["game"]: campaign.name_of(id_) for id_ in kept}
    return found


def title_of(campaign: Campaign, game: str) -> str:
    return titles_in(campaign).get(game, key_of(game))


def game_called(typed: str, open_campaign: Callable[[], Campaign]) -> str:
    """The game that `--game` means, as it is saved. `none` is the empty one."""
    if typed in TITLES or (is_file_game(typed) and is_installed(typed)):
        return typed
    campaign = None
    with suppress(NotFound):
        campaign = open_campaign()
    games = {key_of(game): game for game in titles_in(campaign)} | {"none": ""}
    return games[names.pick(typed, games, "game")]


def announce(campaign: Campaign, moment: Moment, thing: Thing) -> Events:
    """Let every game in play react to a moment."""
    for game in games_in(campaign):
        yield from game.react(campaign, moment, thing)
