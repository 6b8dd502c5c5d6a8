"""What a rule says happened, and the choices that it leaves open."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import dataclass_transform

from tracker.core.facts import Fact
from tracker.core.things import Thing


@dataclass_transform(eq_default=False)
class Question:
    """A choice that a rule leaves to the table. Views turn each subclass into a prompt.

    A subclass is a dataclass with only an `__init__`, since each further method slows the start.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, repr=False, eq=False)


class Event:
    """One sentence for the journal, with the things that it is `about` and what it means as data.

    Pass every thing that the sentence names, or its id. The players do not get an event while one
    of them is hidden, nor ever one that is `secret`. `prose` is the user's own writing, and
    `quotes` is any of theirs that the sentence repeats from the campaign, such as a table's row.
    """

    def __init__(
        self,
        text: str,
        *about: Thing | int | None,
        secret: bool = False,
        prose: bool = False,
        quotes: str = "",
        fact: Fact | None = None,
        question: Question | None = None,
    ) -> None:
        self.text = text
        self.about = [each for each in about if each is not None]
        self.secret = secret
        self.prose = prose
        self.quotes = quotes
        self.fact = fact
        self.question = question


Events = Iterator[Event]


def among(*mentioned: object) -> list[Thing]:
    """The things among some values, each of which may be a thing or only words."""
    return [each for each in mentioned if isinstance(each, Thing)]
