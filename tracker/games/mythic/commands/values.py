"""The values that several of the game's commands take."""

from collections.abc import Callable, Iterable

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.games.mythic.rules import rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import GRADES
from tracker.language.declarations import argument, option
from tracker.language.values import Named, Pick, Value, anyone
from tracker.rules.sheets import whole_crew

BEING = Named(Being, lambda being: not being.dead)
BEING_OR_CREW = anyone(Being, "crew")
ROLLED_GRADE = Pick(GRADES[1:], "grade")


def own(name: str, suggest: Callable[[Campaign, Being], Iterable[str]], of: str = "who") -> Value:
    """Something of the being in the parameter `of`."""
    return Value(name=name, suggest=lambda c, given: suggest(c, c.find(given.get(of, ""), Being)))


def skill(of: str = "who") -> Value:
    return own("skill", lambda _, b: {s: str(v) for s, v in rolls.rollable(b).items()}, of)


def location(of: str = "who") -> Value:
    return own("location", lambda _, b: {at: f"{b.hp(at)} hp" for at in b.locations}, of)


def each_meant(campaign: Campaign, typed: str) -> list[Being]:
    if not names.means_crew(typed):
        return [campaign.find(typed, Being)]
    if crew := [member for member in whole_crew(campaign) if isinstance(member, Being)]:
        return list(crew)
    raise Refusal("Nobody in the crew has a Mythic sheet.")


who = argument("who", BEING)
grade = option("--grade", Pick(GRADES, "grade"), "How hard it is.", default="standard")
rolled_grade = option("--grade", ROLLED_GRADE, "How hard it is.", default="standard")
augment = option("--augment", skill(), "A Passion or skill that adds a fifth of itself.")
