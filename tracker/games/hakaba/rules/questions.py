"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class MakePick(Question):
    """What does a new level bring?"""

    hero: Thing


class SuppressTrait(Question):
    """Which trait does an overloaded mind suppress?"""

    hero: Thing


class RollCorruption(Question):
    """Does an untended implant corrupt?"""

    hero: Thing


class LowerStat(Question):
    """Which stat does a harmful corruption lower?"""

    hero: Thing


class Reload(Question):
    """Is an empty weapon reloaded? An implant is, with `blood`."""

    hero: Thing
    weapon: str
    blood: bool


class SpendBa(Question):
    """Is ba spent on the misfortune that the week waits at?"""


class PayForSpell(Question):
    """What pays for the spell that was just cast?"""

    hero: Thing


class ChooseRecovery(Question):
    """Which of several things does a rest mend?"""

    hero: Thing


class TakeBurst(Question):
    """Does the target of a burst take the injury, in place of cover?"""

    target: Thing


class BuyGoods(Question):
    """Is a good bought at the price just told? `price` is a base price that was typed."""

    good: str
    price: int | None


class SellGoods(Question):
    """Is a good sold at the price just told? `price` is a base price that was typed."""

    good: str
    price: int | None


class AbandonAnimal(Question):
    """Is a strayed animal given up, to save the day?"""


class LoseItem(Question):
    """Which item does the misfortune take?"""


class BreakItem(Question):
    """Which item does the misfortune break?"""


class RiskInjury(Question):
    """Is a windfall of food worth an injury?"""

    hero: Thing
