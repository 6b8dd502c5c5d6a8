"""What heroes do with a stopped week."""

from collections import Counter

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.hakaba.rules import convoy, harm, reminders, settings, tables
from tracker.games.hakaba.rules.characters import Hero, set_xp, take_action
from tracker.games.hakaba.rules.convoy import Convoy
from tracker.rules import caravan, editing, money, rolls
from tracker.rules.bulk import SACK
from tracker.rules.caravan import Carrier
from tracker.rules.inventory import Item
from tracker.rules.money import Party
from tracker.rules.rolls import last_roll

CAROUSING_A_PIP = 100


def convoy_of(campaign: Campaign, hero: Hero) -> Convoy:
    convoy.adopt_those_with_heroes(campaign)
    own = (each for each in campaign.all(Convoy) if hero in each.members(campaign))
    return next(own, None) or convoy.active(campaign)


def purse_of(campaign: Campaign, hero: Hero, bill: int) -> Party:
    """The hero, if they can pay the bill, or else their caravan."""
    if hero.money >= bill or not campaign.ids_of("caravan"):
        return hero
    return convoy_of(campaign, hero)


def _stock_up(campaign: Campaign, store: Convoy, sacks: int, bearer: Hero | None) -> Events:
    """The supplies go on the carriers, or to the `bearer` if there are none."""
    if sacks:
        to = bearer if bearer and not store.carriers(campaign) else store
        yield from caravan.give(campaign, Item(name="supplies", size=SACK, count=sacks), to)


def forage(campaign: Campaign, hero: Hero, modifier: int, *, risky: bool) -> Events:
    """`risky` takes a misfortune's offer: an injury, and no action. `modifier` is for the chart."""
    if risky:
        yield from harm.injure(campaign, hero)
    else:
        take_action(campaign, hero, "forage")
    if risky or settings.FORAGING.of(campaign) == "test":
        face = campaign.dice.die()
        row: tables.Entry = {"sacks": 0}
        if face >= tables.PASS:
            row["sacks"] = campaign.dice.die(4) if risky else 1
    else:
        face = campaign.dice.die(20)
        row = tables.row("road", "forage", face + modifier)
    found = count(row["sacks"], "sack")
    rolls.remember(campaign, [face], total=face, outcome=found)
    yield Event(
        f"{hero} forages: {face}, {found}", hero, fact=last_roll(campaign, f"{hero} forages")
    )
    yield from reminders.remind("forage", hero, "foraging", row)
    yield from _stock_up(campaign, convoy_of(campaign, hero), row["sacks"], hero)
    if "injury" in row:
        yield from harm.injure(campaign, hero)


def forage_odds(campaign: Campaign, modifier: int, *, risky: bool) -> dict[str, float]:
    if risky:
        sacks = [0, 0, 0, 0, 1, 2, 3, 4]
    elif settings.FORAGING.of(campaign) == "test":
        sacks = [0, 1]
    else:
        sacks = [tables.row("road", "forage", face + modifier)["sacks"] for face in range(1, 21)]
    return {count(n, "sack"): ways / len(sacks) for n, ways in Counter(sacks).items()}


def care(campaign: Campaign, carer: Hero, patient: Hero) -> Events:
    campaign.require(carer is not patient, "care", "Care must come from someone else.")
    campaign.require(not patient.cared_for, "care", f"{patient} has had care this week.")
    take_action(campaign, carer, "care")
    patient.cared_for, patient.rests = True, patient.rests + 1
    yield Event(f"{carer} cares for {patient}, who has one more recovery to take", carer, patient)


def guard(campaign: Campaign, hero: Hero, how: str) -> Events:
    take_action(campaign, hero, how)
    yield Event(f"{hero} {'lays an ambush' if how == 'ambush' else 'hides the camp'}", hero)


def _exploding(campaign: Campaign, dice: int, sides: int) -> int:
    """The total of some dice, each of which is rolled again on its highest face."""
    total = 0
    while dice:
        faces = campaign.dice.pool(dice, sides)
        total, dice = total + sum(faces), faces.count(sides)
    return total


def carouse(campaign: Campaign, hero: Hero) -> Events:
    take_action(campaign, hero, "carouse")
    bill = _exploding(campaign, 1, 6) * CAROUSING_A_PIP
    purse = purse_of(campaign, hero, bill)
    paid = max(0, min(bill, purse.money))
    purse.money -= paid
    owed = f", {settings.CASH.show(bill - paid)} of it still owed" if paid < bill else ""
    outcome = campaign.dice.die(20)
    yield Event(
        f"{hero} carouses on {purse}'s {settings.CASH.show(bill)}{owed}: outcome {outcome}",
        hero,
        purse,
    )
    if outcome > 1:
        yield from set_xp(hero, hero.xp + bill)


def lodge(campaign: Campaign, hero: Hero) -> Events:
    if hero.lodged:
        raise Refusal(f"{hero} has lodging for this week already.")
    bill, hero.lodged = _exploding(campaign, 2, 4), True
    why = f"{hero} lives in town this week, and eats no supplies"
    return money.pay(campaign, purse_of(campaign, hero, bill), "a landlord", bill, why, about=hero)


def butcher(campaign: Campaign, carrier: Carrier) -> Events:
    if not (sacks := tables.table("road", "butchery").get(carrier.sort)):
        raise Refusal(f"There is no meat on {carrier}.")
    if carrier.items(campaign):
        raise Refusal(f"{carrier} is still loaded. Move its items first.")
    store = campaign.adopt(campaign[carrier.caravan], Convoy)
    yield from editing.remove(campaign, carrier)
    yield from _stock_up(campaign, store, sacks, next(iter(store.heroes(campaign)), None))
