"""Injuries, spent stats and conditions, and the rest that mends them."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.dice import spaced
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, listed
from tracker.games.hakaba.rules.characters import STATS, Hero, set_maximum
from tracker.games.hakaba.rules.npcs import SLOT_KINDS
from tracker.games.hakaba.rules.questions import SuppressTrait
from tracker.rules import inventory

RECOVERIES = ("injuries", *STATS, *SLOT_KINDS)
USUAL_CONDITION = {"ha": "battered", "ka": "shaken", "ba": "jinxed"}


def injure(campaign: Campaign, hero: Hero, injuries: int = 1, why: str = "") -> Events:
    before, hero.injuries = hero.injuries, hero.injuries + injuries
    yield Event(f"{hero} injuries {before} → {hero.injuries} of {hero.life}{because(why)}", hero)
    if hero.out_of_action(campaign):
        yield Event(f"{hero} is out of action", hero)


def spend(campaign: Campaign, hero: Hero, stat: str, points: int = 1) -> Events:
    held = hero.stat(stat)
    campaign.require(held >= points, f"spending {stat}", f"{hero} has {held} {stat}, not {points}.")
    hero.stats[stat] = max(0, held - points)
    yield Event(f"{hero} {stat} {held} → {hero.stat(stat)}", hero)


def lose(campaign: Campaign, hero: Hero, stat: str, condition: str = "") -> Events:
    """Any loss of a stat is one point. With none left, it is a condition."""
    if hero.stat(stat) > 0:
        return spend(campaign, hero, stat)
    kind = "physical" if stat == "ha" else "metaphysical"
    return afflict(campaign, hero, kind, condition or USUAL_CONDITION[stat])


def wither(hero: Hero, stat: str) -> Events:
    """A lasting loss. A body with no ha to lose gives up a slot."""
    if hero.maximum(stat) > 0:
        yield from set_maximum(hero, stat, hero.maximum(stat) - 1)
    elif stat == "ha":
        before, hero.slots = hero.slots, max(0, hero.slots - 1)
        yield Event(f"{hero} physical slots {before} → {hero.slots}", hero)
    else:
        raise Refusal(f"{hero} has no {stat} to lose for good. Choose another stat.")


def afflict(campaign: Campaign, hero: Hero, kind: str, condition: str) -> Events:
    hero.conditions_of(kind).append(names.proper(condition))
    yield Event(f"{hero} suffers a {kind} condition: {hero.conditions_of(kind)[-1]}", hero)
    if kind == "physical":
        yield from inventory.warn_of_overload(campaign, hero)
    else:
        yield from mind_changed(campaign, hero)


def mind_changed(campaign: Campaign, hero: Hero) -> Events:
    """Suppressed traits return as soon as there is room for them."""
    while hero.suppressed and hero.mind_room(campaign) > 0:
        yield Event(f"{hero} has the use of {hero.suppressed.pop(0)} again", hero)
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
    yield Event(f"{hero} loses the use of {trait} until a metaphysical slot is free", hero)


def require_usable(campaign: Campaign, hero: Hero, trait: str = "") -> None:
    campaign.require(not hero.out_of_action(campaign), "Life", f"{hero} is out of action.")
    lost = f"{hero}'s {trait} is suppressed."
    campaign.require(trait not in hero.suppressed, "mental overload", lost)


def hurts(hero: Hero) -> list[str]:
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
        yield from mind_changed(campaign, hero)
    elif hurt == "injury":
        hero.injuries -= 1
        yield Event(f"{hero} injuries {hero.injuries + 1} → {hero.injuries} of {hero.life}", hero)
    else:
        hero.stats[hurt] = hero.stat(hurt) + 1
        yield Event(f"{hero} {hurt} {hero.stat(hurt) - 1} → {hero.stat(hurt)}", hero)


def needs(hero: Hero) -> list[str]:
    """What a rest could mend, the most pressing first."""
    wanting = {"injuries": hero.injuries}
    wanting |= {kind: len(hero.conditions_of(kind)) for kind in SLOT_KINDS}
    wanting |= {stat: hero.maximum(stat) - hero.stat(stat) for stat in STATS}
    return [name for name, amount in wanting.items() if amount > 0]


def rest(campaign: Campaign, hero: Hero, recovery: str = "") -> Events:
    """A week's rest mends one thing. What the dice give beyond that is lost."""
    if not (recovery := recovery or next(iter(needs(hero)), "")):
        raise Refusal(f"{hero} has nothing to recover.")
    hero.rests = max(0, hero.rests - 1)
    if recovery == "injuries":
        before, hero.injuries = hero.injuries, 0
        yield Event(f"{hero} rests: injuries {before} → 0", hero)
    elif recovery in STATS:
        before, hero.stats[recovery] = hero.stat(recovery), hero.maximum(recovery)
        yield Event(f"{hero} rests: {recovery} {before} → {hero.stat(recovery)}", hero)
    else:
        faces, held = campaign.dice.pool(2), hero.conditions_of(recovery)
        freed, held[:] = held[: sum(faces)], held[sum(faces) :]
        outcome = f"recovers from {listed(freed) or 'nothing'}; {len(held) or 'none'} left"
        yield Event(f"{hero} rests, rolls {spaced(faces)} and {outcome}", hero)
        yield from mind_changed(campaign, hero)
