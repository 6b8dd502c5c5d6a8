"""What a rule says happened."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tracker.core.parts import Offer
    from tracker.core.things import Thing


class Event:
    """One sentence for the journal.

    A thing with a name of its own is linked to the event by being named in the text. Others
    (items, favours, sources of Ire) are passed as `about`. The links keep an event from the
    players while something in it is hidden; a `secret` event is kept from them always. `prose`
    is the user's own writing. An `offer` is a next step that is the GM's to choose: the app
    asks, and the shell prints the command.
    """

    def __init__(
        self,
        text: str,
        *about: "Thing",
        secret: bool = False,
        prose: bool = False,
        offer: "Offer | None" = None,
    ) -> None:
        self.text = text
        self.about = about
        self.secret = secret
        self.prose = prose
        self.offer = offer


Events = Iterator[Event]
