"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class RollDamage(Question):
    """A hit waits for its damage, and for any Special Effects that it has earned."""

    attacker: Thing
    effects: int


class RerollDamage(Question):
    """Does the target spend Luck to have the damage rolled again?"""

    target: Thing
    attacker: Thing


class ResistFrenzy(Question):
    """Does Willpower hold off a frenzy?"""

    who: Thing


class EndureWound(Question):
    """Does Endurance bear a wound at a location?"""

    who: Thing
    at: str


class SoftenWound(Question):
    """Do they spend Luck to make a Major Wound a Serious one?"""

    who: Thing


class RerollEndurance(Question):
    """Do they spend Luck on a lost Endurance roll? It is for a wound, unless `against` is named."""

    who: Thing
    against: str | None = None


class ChooseTheirEffects(Question):
    """Which Special Effects does a defender take? The hit of `waiting` waits for the answer."""

    defender: Thing
    waiting: Thing | None


class BuyBack(Question):
    """Do they pay double, so that a failed Talent works at Intensity 1?"""

    who: Thing
