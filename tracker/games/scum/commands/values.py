"""The values that several of the game's commands take."""

from collections.abc import Callable, Iterable

from tracker.core.campaign import Campaign
from tracker.core.words import because
from tracker.games.scum.rules.characters import Outlaw
from tracker.games.scum.rules.fields import GREAT_FEAT
from tracker.games.scum.rules.playsheets import Playsheet
from tracker.games.scum.rules.ships import ScumShip
from tracker.games.scum.rules.tables import SKILLS, skill_called
from tracker.language.declarations import option
from tracker.language.values import Given, Named, Value, between
from tracker.rules.clocks import Clock
from tracker.rules.lookup import field_of


def of_who(suggest: Callable[[Campaign, Outlaw], Iterable[str]], name: str = "text") -> Value:
    """Text, with suggestions from the sheet of the character in `who`."""

    def for_them(campaign: Campaign, given: Given) -> Iterable[str]:
        return suggest(campaign, campaign.find(given.get("who", ""), Outlaw))

    return Value(name=name, suggest=for_them)


WHO = Named(Outlaw, lambda who: who.active)
SHIP = Named(ScumShip)
CLOCK = Named(Clock, lambda clock: not (clock.full or clock.closed))
OPEN_CLOCK = Named(Clock, lambda clock: not clock.closed)
FEAT_COSTS = {"0": "a passive trait", "1": "a trait strained", "2": "beyond any human"}
FEAT_COST = Value(between(0, GREAT_FEAT).read, "n", lambda campaign, given: FEAT_COSTS)
SKILL = Value(skill_called, "skill", lambda campaign, given: SKILLS)
bonus = option("--bonus", between(-10, 10), "Dice gained or lost for any other reason.", default=0)


def how_often(what: str, *recalls: str) -> Value:
    """A question of end-of-play xp. `{}` in it is the trigger of the playbook or ship.

    It recalls what the sheet has in the fields named, such as its vices.
    """

    def answers(campaign: Campaign, given: Given) -> dict[str, str]:
        sheet = campaign.find(given.get("who") or given.get("ship", ""), Playsheet)
        held = ", ".join(filter(None, (field_of(campaign, sheet, key).text() for key in recalls)))
        return {
            "0": f"never {what.format(sheet.trigger)}",
            "1": f"once{because(held)}",
            "2": "more than once",
        }

    return Value(between(0, 2).read, "n", answers)
