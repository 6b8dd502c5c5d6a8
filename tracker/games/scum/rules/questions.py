"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class DecideFate(Question):
    """Does fatal harm kill, or leave a permanent loss?"""

    who: Thing


class NameTrauma(Question):
    """Which trauma has the stress brought?"""

    who: Thing


class ChooseExcess(Question):
    """What comes of overindulging?"""

    who: Thing


class TakeAdvance(Question):
    """What does a full xp track buy this character or ship?"""

    who: Thing


class SettleEntanglement(Question):
    """Is the entanglement faced, paid or dismissed?"""


class MoveFront(Question):
    """Does a mission that was won or lost move its front?"""

    front: Thing
    won: bool


class ResistDeath(Question):
    """Is level 4 harm resisted?"""

    who: Thing


class ApplyResistance(Question):
    """Does a resistance that is paid for reduce the harm or, with `avoid`, remove it?"""

    who: Thing
    avoid: bool
    protected: Thing | None


class CloseClock(Question):
    """Does a clock that was added during a job end with it?"""

    clock: Thing


class RedirectDamage(Question):
    """Does the damage from skipped upkeep belong on another system?"""

    ship: Thing
