"""Who is asking: one user at one terminal."""

import os
from collections.abc import Callable
from datetime import datetime
from random import Random
from typing import NamedTuple

from tracker.core.words import brief
from tracker.store.save import Save
from tracker.store.saves_folder import SavesFolder
from tracker.store.state import CampaignState


class Progress(NamedTuple):
    label: str
    done: int
    total: int


class Client:
    """A user, their dice, and the campaign that they have open."""

    def __init__(
        self,
        saves: SavesFolder,
        campaign: str | None = None,
        *,
        in_shell: bool = False,
        watching: bool = False,
    ) -> None:
        self.saves = saves
        self.named = campaign
        self.in_shell = in_shell
        # Whether this is the players' view.
        self.watching = watching
        # The character whose player this is. Anyone with no seat is the GM, or only watches.
        self.seat: int | None = None
        self.author = _author()
        self.chance = Random()
        # It is told how far long work has got, and may stop that with a refusal.
        self.on_progress: Callable[[Progress], None] = lambda progress: None
        self._save: Save | None = None

    @property
    def save(self) -> Save:
        if self._save is None:
            self._save = self.saves.find(self.named) if self.named else self.saves.chosen()
        return self._save

    @property
    def login(self) -> str:
        """What the drafts and the place in the app are kept under."""
        return f"seat-{self.seat}" if self.seat else self.author

    def read(self) -> CampaignState:
        return self.save.read()

    def choose(self, save: Save) -> None:
        """Turn to another campaign, now and for later commands."""
        self.saves.choose(save)
        self._save = save

    def now(self) -> datetime:
        return datetime.now().astimezone()


def _author() -> str:
    names = (os.environ.get(key) for key in ("TRACKER_AUTHOR", "LOGNAME", "USER", "USERNAME"))
    return brief(next(filter(None, names), "someone"))
