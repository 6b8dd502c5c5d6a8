"""Campaign settings: where tables differ, or a rule is unclear, each table chooses."""

from collections.abc import Iterator, Sequence
from typing import Generic, TypeVar, cast

from tracker.core.campaign import Campaign
from tracker.core.fields import Choice, Field, Flag, Number, OpenChoice, Options, Text
from tracker.core.things import Single
from tracker.games import TITLES

V = TypeVar("V", bool, int, str)


class Setting(Generic[V]):
    def __init__(
        self, name: str, default: V, about: str, *, among: Sequence[str] = (), low: int = 0
    ) -> None:
        self.name = name
        self.default: V = default
        self.about = about
        self.among = among
        self.low = low

    def of(self, campaign: Campaign) -> V:
        return cast(V, campaign.only(Settings).values.get(self.name, self.default))

    def field(self, values: dict[str, bool | int | str], group: str) -> Field:
        options = Options(default=self.default, group=group, about=self.about)
        if isinstance(self.default, bool):
            return Flag(values, self.name, **options)
        if isinstance(self.default, int):
            return Number(values, self.name, self.low, firm=True, **options)
        if self.among:
            return Choice(values, self.name, self.among, **options)
        return Text(values, self.name, **options)


SKILL_ROLL = Setting("skill-roll", "2d6+N", "What a free-form sheet rolls; N is the rating.")
ACTIVITIES = Setting("activities", 2, "Activities that a downtime gives each character.")
ARCHON_WAKES = Setting("archon-wakes", 10, "The Ire at which the Archon wakes.", low=1)
CORE = (SKILL_ROLL, ACTIVITIES, ARCHON_WAKES)


class Settings(Single):
    kind = "settings"
    name: str = "Settings"
    default_game: str = ""
    values: dict[str, bool | int | str] = {}

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield OpenChoice(self, "default_game", TITLES, name="game")
        for setting in CORE:
            yield setting.field(self.values, "")
        for key, game in zip(campaign.game_keys(), campaign.games(), strict=True):
            for setting in game.settings:
                yield setting.field(self.values, TITLES[key])
