"""What a caravan eats and burns at each week's end, and how long its stock will last."""

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.rules import bulk, inventory
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Caravan

WEEKS_THAT_WORRY = 2


def weeks_left(campaign: Campaign, caravan: Caravan) -> dict[str, int]:
    needs = caravan.weekly_needs(campaign, caravan.ground(campaign))
    return {name: caravan.stocked(campaign, name) // need for name, need in needs.items()}


def use_up(campaign: Campaign, caravan: Caravan, name: str, need: int) -> tuple[Event, int]:
    """Take a week's supplies or fuel from the stock. Also returns the bulk that was lacking."""
    got = inventory.consume(campaign, caravan.stock(campaign, name), need)
    left = bulk.measured(caravan.stocked(campaign, name), SACK)
    ending = f"{bulk.show(need - got)} short" if got < need else f"{left}sk left"
    used = f"uses {bulk.show(got)} of" if got else "has no"
    return Event(f"{caravan} {used} {name}; {ending}", caravan), need - got


def upkeep(campaign: Campaign, span: Span) -> Events:
    """A game that has a caravan of its own feeds it in its own upkeep."""
    caravans = campaign.all(Caravan) if span.ends_week else []
    for caravan in (each for each in caravans if not each.game):
        for name, need in caravan.weekly_needs(campaign).items():
            yield use_up(campaign, caravan, name, need)[0]
