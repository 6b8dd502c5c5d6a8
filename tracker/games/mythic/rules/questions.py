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
class RerollDamage(Question):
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


@dataclass
class SoftenWound(Question):
    """Do they spend Luck to make a Major Wound a Serious one?"""

    who: Thing


@dataclass
class RerollEndurance(Question):
    """Do they spend Luck on a lost Endurance roll? It is for a wound, unless `against` is named."""

    who: Thing
    against: str | None = None


@dataclass
class ChooseTheirEffects(Question):
    """Which Special Effects does a defender take? The hit of `waiting` waits for the answer."""

    defender: Thing
    waiting: Thing | None


@dataclass
class BuyBack(Question):
    """Do they pay double, so that a failed Talent works at Intensity 1?"""

    who: Thing
