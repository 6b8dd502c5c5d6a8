"""The choices that the rules leave to the table."""

from tracker.core.events import Question
from tracker.core.things import Thing


class BurnForBetter(Question):
    """Do they burn, so that their roll has a better outcome?"""

    who: Thing
    outcome: str
