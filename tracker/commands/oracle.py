"""The oracle."""

from tracker.core import odds
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, hidden_result, option, text
from tracker.language.values import Named, Pick, Value
from tracker.rules import clocks
from tracker.rules.clocks import Clock
from tracker.rules.oracles import oracle

LIKELIHOOD = Value(
    odds.percent, "odds", lambda *_: {word: f"{n}%" for word, n in odds.LIKELIHOODS.items()}
)


def _chances(campaign: Campaign, question: str, chance: int, hidden: bool) -> dict[str, float]:
    return oracle.chances(campaign, _asked(question, chance)[1])


def _asked(question: str, chance: int) -> tuple[str, int]:
    """The odds may lead the question. `even` may not, since questions do begin with it."""
    first, _, rest = question.partition(" ")
    leads = first in odds.LIKELIHOODS and first != "even" and chance == odds.LIKELIHOODS["even"]
    return (rest, odds.LIKELIHOODS[first]) if leads else (question, chance)


@change("oracle", "oracle Is the gate still guarded? --odds likely", odds=_chances)
@text("question")
@option("--odds chance", LIKELIHOOD, "The chance of a yes: a word, or as in 60%.", default="even")
@hidden_result
def ask(campaign: Campaign, question: str, chance: int, hidden: bool) -> Events:
    """Ask a question, and get a yes or a no, perhaps with an "and", a "but" or a twist.

    The odds are very-likely, likely, even, unlikely, very-unlikely or a percentage. A word may
    also lead the question: `oracle likely Is it locked?`
    """
    return oracle.ask(campaign, *_asked(question, chance), hidden=hidden)


@change("complication", "complication thread", rolls=True)
@argument("kind", Pick(oracle.SUBJECTS, "kind"), default=None)
@hidden_result
def complication(campaign: Campaign, kind: str | None, hidden: bool) -> Events:
    """Pick an open thread, an NPC, a place or an owed favour at random, and what goes wrong."""
    return oracle.complicate(campaign, kind, hidden=hidden)


@change("clock roll", "clock roll", rolls=True)
@argument("clock", Named(Clock, where=lambda clock: clock.odds), default=None, spaced=True)
def clock_roll(campaign: Campaign, clock: Clock | None) -> Events:
    """Roll for every clock that has odds, or for one, and tick those that come up."""
    return clocks.roll_odds(campaign, clock)
