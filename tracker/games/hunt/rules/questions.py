"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.rules.ire import Source


class LoseLeg(Question):
    """Is the leg lost, with no luck pressed?"""


class MakeAmbush(Question):
    """Does a trail that is lost at once lead into an ambush?"""


class CalmIre(Question):
    """Does a closed hunt calm the source of Ire that it answered?"""

    source: Source


class CauseCollateral(Question):
    """Does gear that endangers bystanders cause Collateral Damage?"""

    who: Thing


class HitFaction(Question):
    """Does a successful mission lower the skill that it was against?"""

    faction: Thing
    skill: str


class ClearCrossroads(Question):
    """Was a crossroads that the hunters have left overcome?"""

    crossroads: Thing
