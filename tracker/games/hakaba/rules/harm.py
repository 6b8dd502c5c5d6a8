"""Injuries, spent stats and conditions, and their treatment."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because
from tracker.games.hakaba.rules.characters import STATS, Hero, set_maximum
from tracker.games.hakaba.rules.npcs import SLOT_KINDS
from tracker.games.hakaba.rules.questions import SuppressTrait
from tracker.rules import inventory

USUAL_CONDITION = {"ha": "battered", "ka": "shaken", "ba": "jinxed"}


def injure(campaign: Campaign, hero: Hero, injuries: int = 1, why: str = "") -> Events:
    before, hero.injuries = hero.injuries, hero.injuries + injuries
    told = f"{hero} injuries {before} → {hero.injuries} of {hero.life}{because(why)}"
    yield Event(told, hero, quotes=why)
    if hero.out_of_action(campaign):
        yield Event(f"{hero} is out of action", hero)


def spend(campaign: Campaign, hero: Hero, stat: str, points: int = 1) -> Events:
    held = hero.stat(stat)
    campaign.require(held >= points, f"spending {stat}", f"{hero} has {held} {stat}, not {points}.")
    hero.stats[stat] = max(0, held - points)
    yield Event(f"{hero} {stat} {held} → {hero.stat(stat)}", hero)


def lose(campaign: Campaign, hero: Hero, stat: str, condition: str = "", points: int = 1) -> Events:
    """Take points off a stat. Each point that is not there becomes a condition."""
    if taken := min(points, hero.stat(stat)):
        yield from spend(campaign, hero, stat, taken)
    if points > taken:
        kind = "physical" if stat == "ha" else "metaphysical"
        yield from afflict(campaign, hero, kind, condition or USUAL_CONDITION[stat], points - taken)


def lose_for_good(hero: Hero, stat: str) -> Events:
    """Lower a stat's maximum by one. With no ha to lose, a physical slot goes."""
    if hero.maximum(stat) > 0:
        yield from set_maximum(hero, stat, hero.maximum(stat) - 1)
    elif stat == "ha":
        before, hero.slots = hero.slots, max(0, hero.slots - 1)
        yield Event(f"{hero} physical slots {before} → {hero.slots}", hero)
    else:
        raise Refusal(f"{hero} has no {stat} to lose for good. Choose another stat.")


def lower(campaign: Campaign, hero: Hero, stat: str, points: int) -> Events:
    """Lower a maximum by some points, which count towards what corruption has yet to take."""
    for _ in range(points):
        yield from lose_for_good(hero, stat)
    hero.stats_to_lower = max(0, hero.stats_to_lower - points)
    yield from _check_slots(campaign, hero, "physical" if stat == "ha" else "metaphysical")


def afflict(campaign: Campaign, hero: Hero, kind: str, condition: str, times: int = 1) -> Events:
    condition = names.proper(condition)
    hero.conditions_of(kind).extend([condition] * times)
    yield Event(f"{hero} suffers a {kind} condition: {inventory.some(condition, times)}", hero)
    yield from _check_slots(campaign, hero, kind)


def _check_slots(campaign: Campaign, hero: Hero, kind: str) -> Events:
    if kind == "physical":
        return inventory.warn_of_overload(campaign, hero)
    return check_mind(campaign, hero)


def check_mind(campaign: Campaign, hero: Hero) -> Events:
    """Give back suppressed traits that now fit, or ask which to suppress if too many are held."""
    while hero.suppressed and hero.mind_room(campaign) > 0:
        trait = hero.suppressed.pop(0)
        yield Event(f"{hero} has the use of {trait} again", hero, quotes=trait)
    if hero.mind_room(campaign) < 0:
        yield Event(overloaded_mind(campaign, hero), hero, question=SuppressTrait(hero))


def overloaded_mind(campaign: Campaign, hero: Hero) -> str:
    return f"{hero}'s mind is overloaded by {-hero.mind_room(campaign)}"


def suppress(campaign: Campaign, hero: Hero, typed: str) -> Events:
    usable = [trait for trait in hero.traits(campaign) if trait not in hero.suppressed]
    trait = names.pick(typed, usable, f"trait of {hero}")
    fits = f"{hero}'s traits and conditions all fit."
    campaign.require(hero.mind_room(campaign) < 0, "mental overload", fits)
    hero.suppressed.append(trait)
    told = f"{hero} loses the use of {trait} until a metaphysical slot is free"
    yield Event(told, hero, quotes=trait)


def require_usable(campaign: Campaign, hero: Hero, trait: str = "") -> None:
    campaign.require(not hero.out_of_action(campaign), "Life", f"{hero} is out of action.")
    lost = f"{hero}'s {trait} is suppressed."
    campaign.require(trait not in hero.suppressed, "mental overload", lost)


def hurts(hero: Hero) -> list[str]:
    """All that could be treated: conditions, an injury, and stats below their maximum."""
    spent = [stat for stat in STATS if hero.stat(stat) < hero.maximum(stat)]
    return [*hero.conditions, *hero.afflictions, *(["injury"] if hero.injuries > 0 else []), *spent]


def treat(campaign: Campaign, hero: Hero, what: str) -> Events:
    """Mend what is named, or else the oldest condition, or else an injury. Healing is one point."""
    if not hurts(hero):
        raise Refusal(f"{hero} has nothing to treat.")
    hurt = names.pick(what, hurts(hero), f"hurt of {hero}") if what else hurts(hero)[0]
    held = {name: kind for kind in SLOT_KINDS for name in hero.conditions_of(kind)}
    if hurt in held:
        hero.conditions_of(held[hurt]).remove(hurt)
        yield Event(f"{hero} recovers from: {hurt}", hero)
        yield from check_mind(campaign, hero)
    elif hurt == "injury":
        hero.injuries -= 1
        yield Event(f"{hero} injuries {hero.injuries + 1} → {hero.injuries} of {hero.life}", hero)
    else:
        hero.stats[hurt] = hero.stat(hurt) + 1
        yield Event(f"{hero} {hurt} {hero.stat(hurt) - 1} → {hero.stat(hurt)}", hero)
