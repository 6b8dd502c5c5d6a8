"""The settings that every campaign has, and the thing that keeps all settings."""

import re
from collections.abc import Iterator
from contextlib import suppress

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.fields import NOTHING, Field, Number, OpenChoice
from tracker.core.game import game_called, games_in, title_of, titles_in
from tracker.core.notation import Formula
from tracker.core.registry import is_installed, key_of
from tracker.core.settings import Setting
from tracker.core.words import brief


def skill_roll(pattern: str, rating: int) -> Formula:
    """An N in a label, or in one of the notation's own words, is only a letter."""
    found = r"(?i)(\[[^]]*\]|under|advantage)|n"
    return notation.parse(re.sub(found, lambda match: match[1] or str(rating), pattern))


def _check_skill_roll(pattern: str) -> None:
    """A rating may be too low for some patterns, as in `Nd6kh3`, so several are tried."""
    for rating in (1, 6, 20):
        with suppress(Refusal):
            skill_roll(pattern, rating)
            return
    raise Refusal(
        f"'{brief(pattern)}' is not a roll. Try 2d6+N, Nd6 or d20+N, where N is the rating."
    )


SKILL_ROLL = Setting(
    "skill-roll", "2d6+N", "What a free-form sheet rolls; N is the rating.", check=_check_skill_roll
)
ACTIVITIES = Setting(
    "activities", 2, "Activities that a downtime gives each character.", label="Downtime activities"
)
ARCHON_WAKES = Setting(
    "archon-wakes", 10, "The Ire at which the Archon wakes.", label="Archon wakes at", low=1
)
CORE = (SKILL_ROLL, ACTIVITIES, ARCHON_WAKES)
EVERY_CAMPAIGN = "Every campaign"
TENSIONS, USUAL_TENSION = range(1, 10), 5


def tension_of(campaign: Campaign) -> int | None:
    """None while it is off."""
    tension: int | None = campaign.single("settings", "values").get("tension")
    return tension


class _Tension(Number):
    def __init__(self, values: dict[str, bool | int | str]) -> None:
        about = "1 to 9, or off. Above 5 the oracle says yes more often, and scenes go awry."
        low, high = TENSIONS[0], TENSIONS[-1]
        super().__init__(
            values,
            "tension",
            low,
            high,
            firm=True,
            default=None,
            whole=True,
            about=about,
            group=EVERY_CAMPAIGN,
        )
        self.values = values

    def parse(self, campaign: Campaign, typed: str) -> int | None:
        return None if typed.lower() in (*NOTHING, "off") else int(super().parse(campaign, typed))

    def adjust(self, campaign: Campaign, typed: str) -> int | None:
        """A step turns it on, starting from the usual tension."""
        if len(typed) > 1 and typed.startswith(("+", "-", "−")):
            return self.checked(campaign, (self.value or USUAL_TENSION) + self.read(typed))
        return self.parse(campaign, typed)

    def store(self, value: int | None) -> None:
        self.values.pop(self.key, None)
        if value:
            super().store(value)

    def text(self) -> str:
        return str(self.value or "off")


class Settings(Single):
    kind = "settings"
    name: str = "Settings"
    default_game: str = ""
    values: dict[str, bool | int | str] = {}

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        yield _DefaultGame(campaign, self)
        for setting in CORE:
            yield setting.field(self.values, EVERY_CAMPAIGN)
        yield _Tension(self.values)
        for key, game in zip(campaign.game_keys(), games_in(campaign), strict=True):
            for setting in game.settings:
                yield setting.field(self.values, title_of(campaign, key))


class _DefaultGame(OpenChoice):
    def __init__(self, campaign: Campaign, settings: Settings) -> None:
        games = {key_of(game): title for game, title in titles_in(campaign).items()}
        if now := settings.default_game:
            games.setdefault(key_of(now), "" if is_installed(now) else "not installed")
        about = "The game that new characters, ships and scenes belong to."
        super().__init__(settings, "default_game", games, name="game", about=about)
        self.campaign = campaign

    @property
    def value(self) -> str:
        return key_of(super().value)

    def store(self, value: str) -> None:
        if value != self.value:
            super().store(value and game_called(value, lambda: self.campaign))
