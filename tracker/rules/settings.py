"""The settings that every campaign has, and the thing that keeps all settings."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.fields import Field, OpenChoice
from tracker.core.game import games_in
from tracker.core.registry import TITLES, is_installed
from tracker.core.settings import Setting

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
        absent = {} if is_installed(self.default_game) else {self.default_game: "not installed"}
        yield OpenChoice(self, "default_game", TITLES | absent, name="game")
        for setting in CORE:
            yield setting.field(self.values, "")
        for key, game in zip(campaign.game_keys(), games_in(campaign), strict=True):
            for setting in game.settings:
                yield setting.field(self.values, TITLES[key])
