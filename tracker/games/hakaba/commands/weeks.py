"""A week on the road or in camp, and what is settled after its misfortune."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.hakaba.commands.values import cautious
from tracker.games.hakaba.rules import convoy, misfortune, travel
from tracker.games.hakaba.rules.convoy import Week
from tracker.games.hakaba.rules.travel import BaSpent
from tracker.language.declarations import argument, change, flag, option
from tracker.language.values import Choices, Given, Named, Pick, Value, between
from tracker.rules.caravan import TERRAINS, Carrier

terrain = option("--terrain", Pick(list(TERRAINS)), "This week's, if not the route's.")
modifier = option("--modifier", between(-8, 8), "For preparation: 4, 2, -2 or -4.", default=0)
ba = option("--ba", between(0, 20), "Ba that the roller spends to raise the roll.", default=0)
reroll = flag("--reroll", "The roller spends 1 ba to roll again.")
ask = flag("--ask", "Stop at a bad roll, so that the roller may spend ba on it.")


class WeekFlags(NamedTuple):
    """Only a week on the move can be `cautious`."""

    terrain: str | None
    modifier: int
    ba: int
    reroll: bool
    cautious: bool = False

    def week(self, *, moving: bool) -> Week:
        terrain = self.terrain or ""
        return Week(moving=moving, cautious=self.cautious, terrain=terrain, modifier=self.modifier)

    @property
    def spent(self) -> BaSpent:
        return BaSpent(self.ba, self.reroll)


def _travel_odds(campaign: Campaign, flags: WeekFlags) -> dict[str, float]:
    return travel.odds(campaign, convoy.active(campaign), flags.week(moving=True), flags.spent)


@change(
    "caravan travel", "caravan travel --modifier 2", odds=_travel_odds, title="Travel for a week"
)
@terrain
@modifier
@cautious
@ba
@reroll
@ask
def travel_(campaign: Campaign, flags: WeekFlags, ask: bool) -> Events:
    """Travel for a week: supplies, misfortune, an encounter, rest, the tally and arrival."""
    week = flags.week(moving=True)
    return travel.play(campaign, convoy.active(campaign), week, flags.spent, ask=ask)


def _stop_odds(campaign: Campaign, flags: WeekFlags) -> dict[str, float]:
    return travel.odds(campaign, convoy.active(campaign), flags.week(moving=False), flags.spent)


@change("caravan stop", "caravan stop", odds=_stop_odds, title="Stop for a week")
@terrain
@modifier
@ba
@reroll
@ask
def stop(campaign: Campaign, flags: WeekFlags, ask: bool) -> Events:
    """Play a week without moving, once each hero has taken an action."""
    week = flags.week(moving=False)
    return travel.play(campaign, convoy.active(campaign), week, flags.spent, ask=ask)


def _points(campaign: Campaign, given: Given) -> Choices:
    campaign = campaign.copy()  # looking for the caravan may make one
    roller = travel.roller_of(campaign, convoy.active(campaign))
    if roller is None:
        return {}
    held = roller.stat("ba")
    return {str(points): f"of {roller}'s {held} ba" for points in [*range(1, held + 1), 0]}


def _resume_odds(campaign: Campaign, points: int | None, reroll: bool) -> dict[str, float]:
    return travel.resume_odds(campaign, convoy.active(campaign), BaSpent(points or 0, reroll))


@change("caravan resume", "caravan resume 1", odds=_resume_odds, title="Settle the misfortune")
@argument("points", Value(between(0, 20).read, "n", _points), default=None)
@reroll
@ask
def resume(campaign: Campaign, points: int | None, reroll: bool, ask: bool) -> Events:
    """Finish a week that waits on its misfortune, spending points of ba to raise it, or none."""
    return travel.resume(campaign, convoy.active(campaign), BaSpent(points or 0, reroll), ask=ask)


@change("caravan abandon", 'caravan abandon "Mule 1"', title="Give up the stray")
@argument("animal", Named(Carrier, lambda each: each.sort == "animal"), spaced=True)
def abandon(campaign: Campaign, animal: Carrier) -> Events:
    """Give up the animal that a misfortune made stray, and take its day off the tally."""
    return misfortune.abandon(campaign, convoy.active(campaign), animal)
