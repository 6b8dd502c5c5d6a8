"""How a game file plugs in. `GAME` makes the game of a key, which asks a campaign its rules."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cache

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.game import Currency, Game, Moment
from tracker.core.registry import SHIPPED, key_of
from tracker.core.things import Thing
from tracker.games.own.rules import game_files, models, sheets
from tracker.games.own.rules.game_files import rules_of
from tracker.games.own.rules.schema import KINDS
from tracker.games.own.rules.sheets import FileSheet

# A plain `get` or `set` needs no upkeep, fight or new file, so those are imported where used.


class FileGame(Game):
    def __init__(self, game: str) -> None:
        self.game = game

    @property
    def models(self) -> Sequence[type[Thing]]:  # type: ignore[override]
        return [models.model_of(self.game, kind) for kind in models.EVERY_KIND]

    def model_of(self, kind: str) -> type[Thing] | None:
        return models.model_of(self.game, kind) if kind in models.EVERY_KIND else None

    def install(self, campaign: Campaign) -> Events:
        """A shipped file is copied in when first used, so that a later release changes nothing."""
        if game_files.kept(campaign, self.game):
            return
        if (key := key_of(self.game)) not in SHIPPED:
            raise Refusal(f"This campaign has no game called {key}. `game add FILE` adds it.")
        from tracker.games.own.rules import adding

        yield from adding.add(campaign, game_files.shipped(key))

    def currency_in(self, campaign: Campaign) -> Currency:
        """The file's text never becomes a pattern, in which braces could reach into objects."""
        before, _, after = rules_of(campaign, self.game).money.partition("{}")
        pattern = "{}".join(re.sub("[{}]", "", part) for part in (before, after))
        words = re.findall(r"[^\W\d_]{3,}", f"{before} {after}")
        return Currency(words[-1].lower() if words else "money", pattern)

    def has_rules_for(self, campaign: Campaign, kind: str) -> bool:
        return kind not in KINDS or rules_of(campaign, self.game).sheet(kind) is not None

    def tables(self, campaign: Campaign) -> dict[str, list[str]]:
        return rules_of(campaign, self.game).table_rows()

    def begin(self, campaign: Campaign, thing: Thing, given: Collection[str]) -> Iterable[Event]:
        if isinstance(thing, FileSheet):
            sheets.fill_in(campaign, thing)
        return self.install(campaign)

    def react(self, campaign: Campaign, moment: Moment, thing: Thing) -> Events:
        from tracker.games.own.rules import fights, upkeep
        from tracker.rules import turns

        yield from upkeep.react(campaign, self.game, moment)
        if moment == "progress roll":
            for sheet in upkeep.sheets_of(campaign, self.game):
                sheet.last_roll = None
        if isinstance(thing, fights.Fight) and thing.game == self.game and thing.order:
            if moment == "scene round":
                yield from fights.new_round(campaign, thing)
            elif moment == "scene end":
                yield from turns.end(thing)

    def settle(self, campaign: Campaign, thing: Thing) -> Iterable[Event]:
        return sheets.settle(campaign, thing) if isinstance(thing, FileSheet) else ()

    def upkeep(self, campaign: Campaign, span: Span) -> Events:
        from tracker.games.own.rules import upkeep

        return upkeep.pass_time(campaign, self.game, span)


GAME = cache(FileGame)
