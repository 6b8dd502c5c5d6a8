"""The choices that every campaign's rules may leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class PassTheRest(Question):
    """Time has stopped short of a death. Shall the minutes that are left pass anyway?"""

    minutes: int


class Reveal(Question):
    """Shall a hidden thing be revealed, so that the players can see what depends on it?"""

    thing: Thing


class WrapScene(Question):
    """A scene has ended. What did it open, and what did it close?"""


class EndPrep(Question):
    """A session has begun while prep is on. Shall prep end?"""
