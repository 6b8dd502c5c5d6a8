"""The values that several of the game's commands take."""

from collections.abc import Callable, Iterable

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.games.hakaba.rules.characters import Hero, heroes
from tracker.language.declarations import argument, flag
from tracker.language.values import Choices, Given, Named, Pick, Value, anyone
from tracker.rules import money

HERO = Named(Hero, lambda hero: hero.active)
HERO_OR_CREW = anyone(Hero, "crew")
who = argument("who", HERO)
cautious = flag("--cautious", "Take twice as long, with a bonus to misfortune.")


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


class Offering(Pick):
    """One of a few words, of which a form offers those that suit the hero in `who`."""

    def __init__(
        self, among: Iterable[str], name: str, suiting: Callable[[Hero], Iterable[str]]
    ) -> None:
        super().__init__(among, name)
        self.suiting = suiting

    def choices(self, campaign: Campaign, given: Given) -> Choices:
        found = campaign.candidates(given.get("who", ""), Hero)
        suited = dict.fromkeys(self.suiting(found[0]), "") if len(found) == 1 else {}
        return suited or self.among


def several(among: Iterable[str], name: str) -> Value:
    """Some of a few words, with commas between them."""
    pick = Pick(among, name)

    def read(typed: str) -> list[str]:
        parts = filter(None, map(str.strip, typed.split(",")))
        return list(dict.fromkeys(map(pick.read, parts)))

    return Value(read, f"{name}s", pick.choices)


def one_or_all(campaign: Campaign, typed: str) -> list[Hero]:
    if not names.means_crew(typed):
        return [campaign.find(typed, Hero)]
    if everyone := heroes(campaign):
        return everyone
    raise Refusal("The crew has no hero. `crew add NAME --game hakaba` adds one.")
