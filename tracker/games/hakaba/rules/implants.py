"""Implants: the risk of fitting one, its daily use and its weekly price."""

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import harm, tables
from tracker.games.hakaba.rules.characters import Hero
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.questions import RollCorruption
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import inventory
from tracker.rules.money import Party

VOMISH_UPKEEP = 5


def install(campaign: Campaign, hero: Hero, implant: str) -> Events:
    campaign.require(implant not in hero.implants, "implants", f"{hero} has a {implant} already.")
    hero.implants.append(implant)
    yield Event(f"{hero} is fitted with an implant: {implant}", hero)
    if implant in hero.implants_that_are("weapon"):
        inventory.stow(campaign, Gear(name=implant, size=0, sort="ranged", tags=["frag"]), hero)
    if implant in hero.implants_that_are("biomantic") and tables.one_in_six(campaign):
        yield Event(f"{hero}'s body fights the {implant}", hero)
        yield from harm.wither(hero, "ha")
    yield from harm.mind_changed(campaign, hero)


def draw_on(campaign: Campaign, hero: Hero, stat: str) -> Events:
    """Spend an implant's daily use on a save, for choice one that helps with no other stat."""
    known = tables.table("heroes", "implants")
    helping = [name for name in hero.implants if stat in known.get(name, {}).get("saves", ())]
    if not helping:
        raise Refusal(f"{hero} has no implant that helps with {stat or 'that'}. Name ha, ka or ba.")
    spent = hero.used_today + hero.suppressed
    implant = min(helping, key=lambda name: (name in spent, len(known[name]["saves"])))
    campaign.require(implant not in spent, "once a day", f"{hero}'s {implant} is spent for today.")
    hero.used_today.append(implant)
    yield Event(f"{hero} draws on the {implant}", hero)


def feed(campaign: Campaign, hero: Hero, purses: list[Party]) -> Events:
    """A week's demands. Upkeep comes from the first purse that can meet it."""
    for implant in hero.implants_that_are("vampiric"):
        if tables.one_in_six(campaign):
            yield from harm.injure(campaign, hero, 1, f"the {implant} demands a sacrifice")
    for implant in hero.implants_that_are("vomish"):
        if purse := next((each for each in purses if each.money >= VOMISH_UPKEEP), None):
            purse.money -= VOMISH_UPKEEP
            yield Event(
                f"{purse} pays {CASH.show(VOMISH_UPKEEP)} to keep {hero}'s {implant}", purse, hero
            )
        else:
            question = RollCorruption(hero)
            yield Event(
                f"{hero}'s {implant} goes untended and may corrupt", hero, question=question
            )
