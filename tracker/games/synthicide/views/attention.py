"""What the game asks the GM to look at."""

from collections.abc import Iterator

from tracker.core.campaign import Campaign
from tracker.core.words import count
from tracker.games.synthicide.rules import advancement, creation, living
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.ships import Starship
from tracker.games.synthicide.rules.tables import LURANS
from tracker.games.synthicide.views import prompts
from tracker.views.actions import Action, call, form
from tracker.views.panels import Notice

LOW_STOCK_DAYS = 2


def notices(campaign: Campaign) -> Iterator[Notice]:
    for sharper in living.sharpers(campaign):
        yield from _shortages(campaign, sharper)
        yield from _pending_choices(campaign, sharper)
    for ship in campaign.all(Starship):
        if ship.debt > ship.fees:
            yield Notice(f"{ship} owes {LURANS.show(ship.debt)}")
        if ship.fees:
            leave = Action("", "pay and leave dock", call("set", ship, "docked", "no"))
            yield Notice(f"{ship} is held for {LURANS.show(ship.fees)} of dock fees", action=leave)
        if ship.fuel <= 0:
            refuel = form("", "refuel", call("ship refuel", ship))
            yield Notice(f"{ship} is out of fuel", True, refuel)


def _shortages(campaign: Campaign, sharper: Sharper) -> Iterator[Notice]:
    if not sharper.standing(campaign):
        treat = form("", "treat", call("treat", sharper))
        yield Notice(f"{sharper} is down at {sharper.hp(campaign)} HP", True, treat)
    food = form("", "buy food", call("buy", sharper, "week of rations"))
    provided = living.ships_with_food(campaign) or living.caravan_feeds(campaign, sharper)
    if sharper.hungry and not (provided or sharper.food):
        left = count(max(0, sharper.most_days_unfed(campaign) - sharper.unfed), "more day")
        yield Notice(f"{sharper} is unfed, and can last {left}", True, food)
    elif sharper.food <= LOW_STOCK_DAYS and not provided:
        yield Notice(f"{sharper} has {count(sharper.food, 'day')} of food", not sharper.food, food)
    if "habit" in sharper.origin("aspect") and sharper.illuminix <= LOW_STOCK_DAYS:
        more = form("", "buy Illuminix", call("buy", sharper, "week of illuminix"))
        doses = count(sharper.illuminix, "dose")
        yield Notice(f"{sharper} has {doses} of Illuminix", not sharper.illuminix, more)


def _pending_choices(campaign: Campaign, sharper: Sharper) -> Iterator[Notice]:
    if sharper.awards_due:
        yield Notice(
            f"{sharper}'s awards for the session are due", action=prompts.give_awards(sharper)
        )
    if advancement.has_earned_level(campaign, sharper):
        yield Notice(
            f"{sharper} has earned a level",
            action=Action("", "level up", call("level-up", sharper)),
        )
    if choices := [choice.split()[0] for choice in creation.open_choices(sharper)]:
        choose = Action("", "choose", call("set", sharper, choices[0]))
        yield Notice(f"{sharper} has yet to choose: {', '.join(choices)}", action=choose)
    elif picks := list(creation.open_picks(sharper)):
        learn = Action("", "learn", call("learn", sharper))
        yield Notice(f"{sharper} may take, for nothing: {', '.join(picks)}", action=learn)
