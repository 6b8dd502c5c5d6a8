"""Harm, healing and the necessities of life."""

from tracker.commands.caravan import COUNT
from tracker.commands.people import AMOUNT, amount_and_name
from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import ANYONE, SHARPER
from tracker.games.synthicide.rules import harm, living, reminders
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.ships import Starship
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Named, Value
from tracker.rules import conditions
from tracker.rules.money import Party

PRICES = {name: f"§{e['price']}" if "price" in e else "" for name, e in living.WARES.items()}


def _hp(points: int) -> int:
    if points < 1:
        raise Refusal("An amount of HP is 1 or more.")
    return points


@change("harm", "harm Marcu 9", rolls=True)
@argument("who", ANYONE)
@text("injury", required=True)
@flag("--psychic", "It is psychic damage, which Immunity halves.")
def harm_(campaign: Campaign, who: Combatant, injury: str, psychic: bool) -> Events:
    """Take damage straight off HP, or add a condition, or both."""
    points, condition = amount_and_name(injury)
    if points is not None:
        yield from harm.hit(campaign, who, _hp(points), psychic=psychic)
    if condition:
        yield from conditions.harm(who, None, condition)
    if not psychic:
        yield from reminders.due(who, "harm")


def _suggested(campaign: Campaign, given: Given) -> Choices:
    return harm.treatments(campaign.find(given.get("who", ""), Combatant))


@change("treat", "treat Marcu medi-bot")
@argument("who", ANYONE)
@text("what", Value(suggest=_suggested))
def treat(campaign: Campaign, who: Combatant, what: str) -> Events:
    """Record a treatment that worked: a number of HP, surgery, a medi-bot, a meal or a dose.

    With nothing named it is surgery, or for someone unhurt their oldest condition.
    """
    what = what or ("surgery" if who.lost_hp > 0 or not who.conditions else who.conditions[0])
    chosen = what if words.is_number(what) else names.pick(what, harm.treatments(who), "treatment")
    if chosen in who.conditions:
        return conditions.treat(who, chosen)
    if chosen == "medi-bot":
        return harm.medibot(campaign, who)
    if isinstance(who, Sharper) and chosen in ("meal", "illuminix"):
        return living.eat(campaign, who) if chosen == "meal" else living.dose(who)
    harm.require_hurt(who)
    return harm.heal(
        campaign, who, harm.SURGERY_HEALS if chosen == "surgery" else _hp(words.number(what))
    )


@change("revive", "revive Marcu")
@argument("who", Named(Sharper, lambda sharper: sharper.dead), spaced=True)
def revive(campaign: Campaign, who: Sharper) -> Events:
    """Have a doctor bring someone back from death, at 1 HP, for 1 of their Resolve."""
    return harm.revive(campaign, who)


class _Ware(Value):
    """A form fills in the first listed ware that matches, and passes any other name on."""

    closed = True


def _ware(typed: str, price: int | None) -> str:
    """A listed ware, or with a price one of the user's own, unless it looks like a typo."""
    if price is None or names.matches(typed, PRICES) or names.near_miss(typed, PRICES, 0.85):
        return names.pick(typed, PRICES, "ware")
    return names.proper(typed)


@change("buy", "buy Marcu day of rations")
@argument("who", Named(Party, lambda party: isinstance(party, Sharper | Starship)))
@argument("ware", _Ware(name="ware", suggest=lambda campaign, given: PRICES), spaced=True)
@option("--count", COUNT, "How many.", default=1)
@option("--price", AMOUNT, "What each costs, if not the listed price.")
@option("--from payer", Named(Party), "Whose purse pays, if not their own.")
def buy(
    campaign: Campaign, who: Party, ware: str, count: int, price: int | None, payer: Party | None
) -> Events:
    """Buy food, Illuminix, medical supplies or gear, for a character or the ship.

    Gear that is in no table needs a price.
    """
    if not isinstance(who, Sharper | Starship):
        raise Refusal(f"{who} is no character or ship in synthicide.")
    return living.buy(campaign, who, _ware(ware, price), count, price, payer)


@change("salvage", "salvage Marcu", rolls=True)
@argument("who", SHARPER, spaced=True)
def salvage(campaign: Campaign, who: Sharper) -> Events:
    """Strip a robot with a basic tool set: §100 for 10 minutes."""
    return living.salvage(campaign, who)
