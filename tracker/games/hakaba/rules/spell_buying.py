"""Buying spells, which starting money can do only with a tie to one of two cities."""

from tracker.core import names
from tracker.core.calendar import WEEK
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.words import listed
from tracker.games.hakaba.rules import advancement, camp
from tracker.games.hakaba.rules.characters import Hero
from tracker.rules import money

CITIES = ("Metropolis", "Violet Citadel")
SPELL_WORDS = {"spell", "spells", "spellbook", "spellbooks"}


def is_spell(ware: str) -> bool:
    return not SPELL_WORDS.isdisjoint(names.fold(ware).replace(":", " ").split())


def _may_buy(campaign: Campaign, hero: Hero) -> bool:
    """Money counts as starting money through a hero's first week."""
    ties = names.fold(", ".join([*hero.ties, hero.background]))
    return campaign.now >= hero.joined + WEEK or any(names.fold(city) in ties for city in CITIES)


def require_tie(campaign: Campaign, buyers: list[Hero]) -> None:
    """Refuse unless one of the buyers may buy spells."""
    allowed = not buyers or any(_may_buy(campaign, hero) for hero in buyers)
    reason = f"Starting money buys spells only with a tie to {listed(CITIES, 'or')}."
    campaign.require(allowed, "buying spells", f"{reason} Add it to the hero's ties.")


def buy(campaign: Campaign, hero: Hero, spell: str, price: int, *, book: bool) -> Events:
    require_tie(campaign, [hero])
    purse = camp.purse_of(campaign, hero, price)
    yield from money.pay(campaign, purse, "a spell seller", price, names.proper(spell), about=hero)
    yield from advancement.gain(campaign, hero, "spellbook" if book else "spell", spell)
