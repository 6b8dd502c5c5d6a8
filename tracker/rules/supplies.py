"""What a caravan eats and burns at each week's end, and how long its stock will last."""

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.rules import bulk, inventory
from tracker.rules.bulk import SACK
from tracker.rules.caravan import TERRAINS, Caravan

WEEKS_THAT_WORRY = 2


def weekly_needs(campaign: Campaign, caravan: Caravan, terrain: str = "") -> dict[str, int]:
    """The bulk of supplies and of fuel that a week takes. Without a carrier it takes none."""
    carriers = caravan.carriers(campaign)
    if not carriers:
        return {}
    fodder = TERRAINS[terrain or caravan.terrain]
    food = caravan.appetite(campaign)
    food += sum(carrier.eats for carrier in carriers if not (carrier.grazes and fodder))
    needs = {"supplies": food, "fuel": sum(carrier.fuel for carrier in carriers)}
    return {name: need for name, need in needs.items() if need}


def weeks_left(campaign: Campaign, caravan: Caravan) -> dict[str, int]:
    needs = weekly_needs(campaign, caravan)
    return {name: caravan.stocked(campaign, name) // need for name, need in needs.items()}


def upkeep(campaign: Campaign, span: Span) -> Events:
    for caravan in campaign.all(Caravan) if span.ends_week else ():
        for name, need in weekly_needs(campaign, caravan).items():
            got = inventory.consume(campaign, caravan.stock(campaign, name), need)
            left = bulk.measured(caravan.stocked(campaign, name), SACK)
            ending = f"{bulk.show(need - got)} short" if got < need else f"{left}sk left"
            used = f"uses {bulk.show(got)} of" if got else "has no"
            yield Event(f"{caravan} {used} {name}; {ending}")
            yield from caravan.provisioned(campaign, name, need - got)
