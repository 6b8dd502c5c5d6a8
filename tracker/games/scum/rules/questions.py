"""The choices that the rules leave to the table."""

from dataclasses import dataclass

from tracker.core.events import Question
from tracker.core.things import Thing


@dataclass
class DecideFate(Question):
    """Does fatal harm kill, or leave a permanent loss?"""

    who: Thing


@dataclass
class NameTrauma(Question):
    """Which trauma has the stress brought?"""

    who: Thing


@dataclass
class ChooseExcess(Question):
    """What comes of overindulging?"""

    who: Thing


@dataclass
class TakeAdvance(Question):
    """What does a full xp track buy this character or ship?"""

    who: Thing


@dataclass
class SettleEntanglement(Question):
    """Is the entanglement faced, paid or dismissed?"""


@dataclass
class MoveFront(Question):
    """Does a mission that was won or lost move its front?"""

    front: Thing
    won: bool


@dataclass
class ResistDeath(Question):
    """Is level 4 harm resisted?"""

    who: Thing


@dataclass
class ApplyResistance(Question):
    """Does a resistance that is paid for reduce the harm or, with `avoid`, remove it?"""

    who: Thing
    avoid: bool
    protected: Thing | None


@dataclass
class CloseClock(Question):
    """Does a clock that was added during a job end with it?"""

    clock: Thing


@dataclass
class RedirectDamage(Question):
    """Does the damage from skipped upkeep belong on another system?"""

    ship: Thing
