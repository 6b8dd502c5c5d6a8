"""What screens and dialogs may ask of the app that shows them."""

from collections.abc import Sequence
from typing import Protocol

from textual.screen import Screen

from tracker.core.cells import Label, Tone
from tracker.language.runner import Reply, Runner
from tracker.store.user_state import KeptDraft, UserState
from tracker.views.actions import Action, Call
from tracker.views.view import View

# Seconds between looks for a change that was made elsewhere.
FOLLOW_EVERY = 0.4

Commands = Sequence[Sequence[str]]


class Asker(Protocol):
    """A dialog that has asked for some commands to be run."""

    def refused(self, why: str) -> None: ...

    async def succeeded(self) -> None: ...


class Host(Protocol):
    runner: Runner
    user_state: UserState | None

    @property
    def is_open(self) -> bool: ...

    @property
    def view(self) -> View: ...

    @property
    def screen(self) -> Screen[object]: ...

    @property
    def said(self) -> list[Label]: ...

    def say(self, lines: list[str], tone: Tone = "good") -> None: ...

    def redraw(self) -> None: ...

    def draft(self, name: str) -> KeptDraft: ...

    def leave(self) -> None: ...

    async def open(self, screen: Screen[None]) -> None: ...

    async def take(self, action: Action) -> None: ...

    async def do(self, call: Call) -> None: ...

    async def perform(self, commands: Commands, asked_by: Asker | None = None) -> None: ...

    async def show(self, reply: Reply, heading: str) -> None: ...

    async def choose_campaign(self) -> None: ...
