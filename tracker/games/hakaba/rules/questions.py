"""The choices that the rules leave to the table."""

from dataclasses import dataclass

from tracker.core.events import Question
from tracker.core.things import Thing


@dataclass
class MakePick(Question):
    """What does a new level bring?"""

    hero: Thing


@dataclass
class SuppressTrait(Question):
    """Which trait does an overloaded mind suppress?"""

    hero: Thing


@dataclass
class RollCorruption(Question):
    """Does an untended implant corrupt?"""

    hero: Thing


@dataclass
class LowerStat(Question):
    """Which stat does a harmful corruption lower?"""

    hero: Thing


@dataclass
class Reload(Question):
    """Is an empty weapon reloaded? An implant is, with `blood`."""

    hero: Thing
    weapon: str
    blood: bool


@dataclass
class SpendBa(Question):
    """Is ba spent on the misfortune that the week waits at?"""


@dataclass
class PayForSpell(Question):
    """What pays for the spell that was just cast?"""

    hero: Thing


@dataclass
class ChooseRecovery(Question):
    """Which of several things does a rest mend?"""

    hero: Thing


@dataclass
class TakeBurst(Question):
    """Does the target of a burst take the injury, in place of cover?"""

    target: Thing


@dataclass
class BuyGoods(Question):
    """Is a good bought at the price just told? `price` is a base price that was typed."""

    good: str
    price: int | None


@dataclass
class SellGoods(Question):
    """Is a good sold at the price just told? `price` is a base price that was typed."""

    good: str
    price: int | None


@dataclass
class AbandonAnimal(Question):
    """Is a strayed animal given up, to save the day?"""


@dataclass
class LoseItem(Question):
    """Which item does the misfortune take?"""


@dataclass
class BreakItem(Question):
    """Which item does the misfortune break?"""


@dataclass
class RiskInjury(Question):
    """Is a windfall of food worth an injury?"""

    hero: Thing
