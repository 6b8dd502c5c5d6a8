"""Implants: the risk of fitting one, its daily use and its weekly price."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound, Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import harm, npcs, reminders, tables
from tracker.games.hakaba.rules.characters import Hero, Implant
from tracker.games.hakaba.rules.gear import Gear
from tracker.games.hakaba.rules.npcs import Creature
from tracker.games.hakaba.rules.questions import RollCorruption
from tracker.games.hakaba.rules.settings import CASH
from tracker.rules import inventory
from tracker.rules.money import Party

VOMISH_UPKEEP = 5


def known(campaign: Campaign) -> dict[str, Implant | None]:
    """The catalogue's implants, which need no description, and those that heroes have made up."""
    own = {name: each for hero in campaign.all(Hero) for name, each in hero.own_implants.items()}
    return {**own, **dict.fromkeys(tables.table("heroes", "implants"))}


def install_known(campaign: Campaign, hero: Hero, typed: str) -> Events:
    choices = known(campaign)
    try:
        name = names.pick(typed, choices, "implant")
    except NotFound as unknown:
        raise NotFound(f"{unknown} --new fits one of your own.") from None
    return install(campaign, hero, name, choices[name])


def install_new(campaign: Campaign, hero: Hero, typed: str, own: Implant) -> Events:
    """A known implant's whole name, with no tags or saves, is that implant."""
    name = names.proper(typed)
    same = next((each for each in known(campaign) if names.fold(each) == names.fold(name)), None)
    if same and own == Implant():
        return install_known(campaign, hero, same)
    return install(campaign, hero, same or name, own)


def install(campaign: Campaign, hero: Hero, name: str, own: Implant | None = None) -> Events:
    """Fit an implant. `own` describes one that is not in the catalogue."""
    campaign.require(name not in hero.implants, "implants", f"{hero} has a {name} already.")
    hero.implants.append(name)
    if own:
        hero.own_implants[name] = own
    tags = hero.implant(name).tags
    yield Event(f"{hero} is fitted with an implant: {name}", hero, quotes=name)
    if "weapon" in tags:
        inventory.stow(campaign, Gear(name=name, size=0, sort="ranged", tags=["frag"]), hero)
    if "biomantic" in tags and tables.one_in_six(campaign):
        yield Event(f"{hero}'s body fights the {name}", hero, quotes=name)
        yield from harm.lose_for_good(hero, "ha")
    for tag in tags:
        yield from reminders.remind(
            "fitting", hero, tag, tables.table("heroes", "implant_tags")[tag]
        )
    yield from harm.check_mind(campaign, hero)


def draw_on(campaign: Campaign, hero: Hero, stat: str) -> Events:
    """Spend an implant's daily use on a save. The one that helps the fewest stats goes first."""
    helping = [name for name in hero.implants if stat in hero.implant(name).saves]
    if not helping:
        raise Refusal(f"{hero} has no implant that helps with {stat or 'that'}. Name ha, ka or ba.")
    spent = hero.used_today + hero.suppressed
    implant = min(helping, key=lambda name: (name in spent, len(hero.implant(name).saves)))
    campaign.require(implant not in spent, "once a day", f"{hero}'s {implant} is spent for today.")
    hero.used_today.append(implant)
    yield Event(f"{hero} draws on the {implant}", hero, quotes=implant)


def _take_sacrifice(campaign: Campaign, hero: Hero, implant: str) -> Events:
    """Injure the substitute, or the owner if that one is defeated or has left play."""
    victim = None if hero.sacrifice is None else campaign[hero.sacrifice]
    why = f"{hero}'s {implant} demands a sacrifice"
    if isinstance(victim, Creature) and not victim.defeated:
        events = npcs.wound(victim, 1, why)
    elif isinstance(victim, Hero) and victim.active:
        events = harm.injure(campaign, victim, 1, why)
    else:
        events = harm.injure(campaign, hero, 1, f"the {implant} demands a sacrifice")
    for event in events:
        event.about.append(hero)
        yield event


def weekly_upkeep(campaign: Campaign, hero: Hero, purses: list[Party]) -> Events:
    """Roll for each vampiric implant, and pay for each vomish one from the first purse that can."""
    for implant in hero.implants_that_are("vampiric"):
        if tables.one_in_six(campaign):
            yield from _take_sacrifice(campaign, hero, implant)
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
