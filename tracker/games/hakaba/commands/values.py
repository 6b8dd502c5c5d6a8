"""The values that several of the game's commands take."""

from collections.abc import Callable, Iterable

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.language.declarations import argument
from tracker.language.values import Given, Named, Value, anyone
from tracker.rules import money

HERO = Named(Hero, lambda hero: hero.active)
HERO_OR_CREW = anyone(Hero, "crew")
who = argument("who", HERO)


def _price(typed: str) -> int:
    if (cash := money.amount(typed)) < 0:
        raise Refusal("A price cannot be negative.")
    return cash


PRICE = Value(_price, "amount")


def of_hero(what: Callable[[Campaign, Hero], Iterable[str]]) -> Value:
    """Any text, with what suits the hero in `who` on offer."""

    def suggest(campaign: Campaign, given: Given) -> Iterable[str]:
        return what(campaign, campaign.find(given.get("who", ""), Hero))

    return Value(suggest=suggest)


def one_or_all(campaign: Campaign, typed: str) -> list[Hero]:
    if names.fold(typed) != "crew":
        return [campaign.find(typed, Hero)]
    if everyone := heroes(campaign):
        return everyone
    raise Refusal("The crew has no hero. `crew add NAME --game hakaba` adds one.")
