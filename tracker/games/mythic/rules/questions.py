"""The choices that the rules leave to the table."""

from dataclasses import dataclass

from tracker.core.events import Question
from tracker.core.things import Thing


@dataclass
class RollDamage(Question):
    """A hit waits for its damage, and for any Special Effects that it has earned."""

    attacker: Thing
    effects: int


@dataclass
class FoilDamage(Question):
    """Does the target spend Luck to have the damage rolled again?"""

    target: Thing
    attacker: Thing


@dataclass
class ResistFrenzy(Question):
    """Does Willpower hold off a frenzy?"""

    who: Thing


@dataclass
class EndureWound(Question):
    """Does Endurance bear a wound at a location?"""

    who: Thing
    at: str
