"""What a rule says happened, and the choices that it leaves open."""

from collections.abc import Iterator

from tracker.core.things import Thing


class Question:
    """A choice that a rule leaves to the table. Views turn each subclass into a prompt."""


class Event:
    """One sentence for the journal.

    A thing with a name of its own is linked to the event by being named in the text. Others
    (items, favours, sources of Ire) are passed as `about`. The links keep an event from the
    players while something in it is hidden; a `secret` event is kept from them always. `prose`
    is the user's own writing.
    """

    def __init__(
        self,
        text: str,
        *about: Thing,
        secret: bool = False,
        prose: bool = False,
        question: Question | None = None,
    ) -> None:
        self.text = text
        self.about = about
        self.secret = secret
        self.prose = prose
        self.question = question


Events = Iterator[Event]
