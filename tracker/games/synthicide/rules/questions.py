"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class GiveAwards(Question):
    """What has a character's conduct in the session earned?"""

    who: Thing


class MayCounter(Question):
    """Does someone who was hit by an adjacent foe take their Counter attack?"""

    who: Thing
    foe: Thing


class MayGuard(Question):
    """Does someone whom a foe has come next to take their Guard attack?"""

    who: Thing
    foe: Thing
