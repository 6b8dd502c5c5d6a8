"""Screens that take their keys in order."""

from collections.abc import Sequence
from typing import ClassVar, cast, get_args

from textual import events
from textual.screen import Screen

from tracker.core.cells import Tone
from tracker.ui.host import Host


class OrderedKeysScreen(Screen[None]):
    """The app hands it each key and waits, so that what is typed ahead lands where it was meant.

    Over a slow link, `n`, a sentence and Enter arrive in one burst. Left to bubble through message
    queues, the sentence would reach the screen underneath, where its letters are commands.
    """

    AUTO_FOCUS = ""
    # Styled once for the screen, which is far quicker than once for each widget on it.
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"tone--{tone}" for tone in get_args(Tone)}

    @property
    def tracker(self) -> Host:
        return cast(Host, self.app)

    def takes(self, key: events.Key) -> bool:
        """Whether it wants this key itself. One that it leaves goes to the focused widget."""
        return True

    async def press(self, key: events.Key) -> None:
        raise NotImplementedError

    async def typed_ahead(self, key: events.Key) -> None:
        """Take a key that was meant for it, but came while a question stood over it."""

    def before_running(self, words: Sequence[str]) -> None:
        """A dialog or a panel over it is about to run a command."""

    def point_at(self, thing: int) -> bool:
        """Put the cursor on a thing that has just been made. False if it is not listed here."""
        return False

    def remember(self) -> None:
        """Keep what would be missed if the link dropped now."""


def name_of(key: events.Key) -> str:
    """`+` for the plus key, `enter` for Enter."""
    return key.character if key.is_printable and key.character else key.key
