"""The cost of living: a meal and a dose each day, and the shopping that pays for them."""

from tracker.core.calendar import Span
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count, listed
from tracker.games.synthicide.rules import gear, harm, party_bonuses, purses, ships
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.settings import WEEKLY_HP
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import GEAR
from tracker.rules import inventory, money, upkeep
from tracker.rules.caravan import Caravan
from tracker.rules.money import Party
from tracker.rules.sheets import active_crew

SALVAGE_PAYS = 100
SALVAGE_MINUTES = 10
WARES = GEAR["stores"] | GEAR["gear"]


def sharpers(campaign: Campaign) -> list[Sharper]:
    return [member for member in active_crew(campaign) if isinstance(member, Sharper)]


def ships_with_food(campaign: Campaign) -> list[Starship]:
    return [each for each in campaign.all(Starship) if each.food > 0 and not each.hidden]


def caravan_feeds(campaign: Campaign, sharper: Sharper) -> bool:
    return any(
        caravan.carriers(campaign) and caravan.stocked(campaign, "supplies")
        for caravan in campaign.all(Caravan)
        if sharper in caravan.members(campaign)
    )


def _caravan_meal(campaign: Campaign, sharper: Sharper, span: Span) -> bool:
    """Whether today's meal is the caravan's.

    At the week's end the caravan's supplies are used up first, so yesterday's answer stands.
    """
    return sharper.boarded if span.ends_week else caravan_feeds(campaign, sharper)


def _unfed_today(campaign: Campaign, span: Span) -> list[Sharper]:
    """Who gets no meal today. The ship's food goes to those with none of their own, in order."""
    needy = [
        sharper
        for sharper in sharpers(campaign)
        if not (
            "meal" in sharper.today or sharper.food > 0 or _caravan_meal(campaign, sharper, span)
        )
    ]
    return needy[sum(ship.food for ship in ships_with_food(campaign)) :]


def peril(campaign: Campaign, span: Span) -> Event | None:
    unfed = _unfed_today(campaign, span) if span.ends_day else []
    dying = [sharper for sharper in unfed if sharper.unfed >= sharper.most_days_unfed(campaign)]
    return Event(f"{listed(dying)} would starve to death", *dying) if dying else None


def pass_span(campaign: Campaign, span: Span) -> Events:
    if not span.ends_day:
        return
    unfed = _unfed_today(campaign, span)
    for sharper in sharpers(campaign):
        from_caravan = _caravan_meal(campaign, sharper, span)
        if sharper in unfed:
            yield from _starve(campaign, sharper)
        elif "meal" not in sharper.today:
            yield from _count_fed_day(sharper) if from_caravan else _eat_stores(campaign, sharper)
        sharper.boarded = from_caravan
        if "habit" in sharper.origin("aspect") and not (sharper.dead or "dose" in sharper.today):
            yield from _take_dose(sharper)
    for sharper in campaign.all(Sharper):
        sharper.today = {}
    party_bonuses.leave_place(campaign)
    for each in campaign.all(Starship):
        yield from ships.pay_dock(campaign, each)
    if span.ends_week:
        yield from _end_week(campaign)


def _end_week(campaign: Campaign) -> Events:
    for sharper in sharpers(campaign):
        if sharper.food > 0 and not sharper.boarded:
            yield Event(f"{sharper} has {count(sharper.food, 'day')} of food left", sharper)
    if points := WEEKLY_HP.of(campaign):
        for who in campaign.all(Combatant):
            if who.lost_hp > 0 and not who.dead:
                yield from harm.heal(campaign, who, points)


def _starve(campaign: Campaign, sharper: Sharper) -> Events:
    sharper.unfed += 1
    if sharper.unfed > sharper.most_days_unfed(campaign):
        sharper.die()
        yield Event(f"{sharper} starves to death", sharper)
    elif not sharper.hungry:
        yield Event(f"{sharper} goes unfed: -2 on rolls and damage", sharper)
    sharper.hungry = True


def _count_fed_day(sharper: Sharper) -> Events:
    """One fed day lifts the penalty. The second in a row clears the count."""
    if sharper.hungry:
        sharper.hungry = False
        yield Event(f"{sharper} eats again, and is rid of the -2", sharper)
    elif sharper.unfed:
        sharper.unfed = 0
        yield Event(f"{sharper} has recovered from going unfed", sharper)


def _eat_stores(campaign: Campaign, sharper: Sharper) -> Events:
    stores: list[Sharper | Starship] = [sharper, *ships_with_food(campaign)]
    if not (store := next((each for each in stores if each.food > 0), None)):
        raise Refusal(f"{sharper} has no food, and nor has the ship. `buy` gets some.")
    store.food -= 1
    yield from _count_fed_day(sharper)
    if not store.food:
        yield Event(f"{store} has run out of food", store)


def _take_dose(sharper: Sharper) -> Events:
    had, sharper.withdrawal = sharper.withdrawal, sharper.illuminix <= 0
    if sharper.withdrawal and not had:
        yield Event(f"{sharper} misses a dose: -2 on rolls, and no psychic powers", sharper)
    if not sharper.withdrawal:
        sharper.illuminix -= 1
        if had:
            yield Event(f"{sharper}'s withdrawal ends", sharper)
        if not sharper.illuminix:
            yield Event(f"{sharper} has run out of Illuminix", sharper)


def eat(campaign: Campaign, sharper: Sharper) -> Events:
    """Have today's meal now, and not at midnight."""
    if "meal" in sharper.today:
        raise Refusal(f"{sharper} has eaten today.")
    sharper.today["meal"] = 1
    yield Event(f"{sharper} has today's meal", sharper)
    yield from _eat_stores(campaign, sharper)


def dose(sharper: Sharper) -> Events:
    """Take today's dose now, and not at midnight."""
    if "dose" in sharper.today:
        raise Refusal(f"{sharper} has had today's dose.")
    if sharper.illuminix <= 0:
        raise Refusal(f"{sharper} has no Illuminix. `buy` gets some.")
    sharper.today["dose"] = 1
    yield Event(f"{sharper} takes today's Illuminix", sharper)
    yield from _take_dose(sharper)


def buy(
    campaign: Campaign,
    buyer: Sharper | Starship,
    ware: str,
    number: int,
    price: int | None,
    payer: Party | None,
) -> Events:
    entry = WARES.get(ware, {})
    if (price := entry.get("price") if price is None else price) is None:
        raise Refusal(f"The rules give no price for {ware}. Say what one costs with --price.")
    if (store := entry.get("store")) and not hasattr(buyer, store):
        raise Refusal(f"A ship keeps no {ware}. Buy it for a character.")
    bought = inventory.some(ware, number)
    payer = payer or purses.able_to_pay(campaign, buyer, price * number) or buyer
    yield from money.pay(campaign, payer, "a trader", price * number, bought, about=buyer)
    if store:
        before = getattr(buyer, store)
        setattr(buyer, store, before + entry["amount"] * number)
        yield Event(f"{buyer} {store} {before} → {getattr(buyer, store)}", buyer)
    else:
        item = gear.listed_as(campaign, ware).model_copy(update={"count": number})
        yield from inventory.add(campaign, item, buyer)


def salvage(campaign: Campaign, sharper: Sharper) -> Events:
    gear.require(campaign, sharper, "basic tool set", "stripping a robot")
    yield from money.pay(campaign, "a scrap dealer", sharper, SALVAGE_PAYS, "a stripped robot")
    yield from upkeep.pass_time(campaign, SALVAGE_MINUTES)
