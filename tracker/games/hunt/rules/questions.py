"""The choices that the rules leave to the table."""

from dataclasses import dataclass

from tracker.core.events import Question
from tracker.core.things import Thing
from tracker.rules.ire import Source


@dataclass
class LoseLeg(Question):
    """Is the leg lost, with no luck pressed?"""


@dataclass
class MakeAmbush(Question):
    """Does a trail that is lost at once lead into an ambush?"""


@dataclass
class CalmIre(Question):
    """Does a closed hunt calm the source of Ire that it answered?"""

    source: Source


@dataclass
class CauseCollateral(Question):
    """Does gear that endangers bystanders cause Collateral Damage?"""

    who: Thing


@dataclass
class HitFaction(Question):
    """Does a successful mission lower the skill that it was against?"""

    faction: Thing
    skill: str


@dataclass
class ClearCrossroads(Question):
    """Was a crossroads that the hunters have left overcome?"""

    crossroads: Thing
