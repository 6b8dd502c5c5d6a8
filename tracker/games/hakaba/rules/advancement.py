"""How a hero is made, and how they grow: xp, picks and study."""

from collections.abc import Collection

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import harm, pets, settings, tables
from tracker.games.hakaba.rules.characters import (
    BEST_STAT,
    RANKS,
    STATS,
    Hero,
    level_at,
    set_maximum,
    set_xp,
    take_action,
)

POINTS = 4
USUAL_SPREAD = {"ha": 2, "ka": 1, "ba": 1}
STARTING_SKILLS = 2
SOURCES = 4
TRAITS = ("skill", "spell", "spellbook", "mutation", "pet")
# The xp for each pip of a d6.
AWARDS = {"sight": 10, "quest": 100}


def begin(campaign: Campaign, hero: Hero, given: Collection[str]) -> None:
    """Set starting values. A typed stat has a maximum of 5 until `review` sets its real one."""
    levels, hero.joined = tables.table("heroes", "xp"), campaign.now
    if "level" not in given:
        hero.level = min(settings.STARTING_LEVEL.of(campaign), len(levels) - 1)
    hero.xp = levels[max(0, min(hero.level, len(levels) - 1))]
    hero.maxima |= {stat: BEST_STAT for stat in STATS if stat in given and stat not in hero.maxima}
    if not hero.maxima:
        hero.maxima = dict(USUAL_SPREAD)
    hero.stats = dict(hero.maxima)


def review(campaign: Campaign, hero: Hero, given: Collection[str]) -> Events:
    """Make each typed stat its own maximum, and remark on what a new hero lacks or exceeds."""
    hero.maxima |= {stat: hero.stat(stat) for stat in STATS if f"{stat}.max" not in given}
    if "level" not in given:
        hero.level = max(hero.level, level_at(hero.xp))
    if hero.level > 1:
        return
    if (points := sum(hero.maxima.values())) != POINTS:
        yield Event(f"{hero} has {points} points in ha, ka and ba; a new hero has {POINTS}", hero)
    if len(hero.skills) != STARTING_SKILLS:
        skills = words.count(len(hero.skills), "skill")
        yield Event(f"{hero} has {skills}; a new hero has {STARTING_SKILLS}", hero)
    if not (gifts := len([*hero.spells, *hero.spellbooks, *hero.mutations, *hero.pets(campaign)])):
        yield Event("A new hero also has one spell, pet or mutation")
    elif gifts > 1:
        yield Event(f"{hero} has {gifts} spells, mutations or pets; a new hero has one", hero)


def award(campaign: Campaign, earners: list[Hero], amount: int | str, why: str = "") -> Events:
    """One roll serves for all who earned it."""
    xp = amount if isinstance(amount, int) else campaign.dice.die() * AWARDS[amount]
    yield Event(f"{xp:,} xp for {words.listed(earners)}{words.because(why)}", *earners)
    for hero in earners:
        yield from set_xp(hero, hero.xp + xp)


def advance(campaign: Campaign, hero: Hero, pick: str, name: str) -> Events:
    campaign.require(hero.picks, "one pick a level", f"{hero} has no pick to make.")
    hero.picks = max(0, hero.picks - 1)
    if pick in STATS:
        best = f"{hero}'s {pick} is {BEST_STAT} already."
        campaign.require(hero.maximum(pick) < BEST_STAT, f"stats stop at {BEST_STAT}", best)
        yield from set_maximum(hero, pick, hero.maximum(pick) + 1)
    elif not name:
        raise Refusal(f"Which {pick}? Name it: advance {hero} {pick} NAME.")
    else:
        yield from gain(campaign, hero, pick, name)


def gain(
    campaign: Campaign, hero: Hero, sort: str, name: str, slot: str = "metaphysical"
) -> Events:
    """Gain a trait. A skill or pet that they have already goes up a rank or level."""
    name = names.proper(name)
    if sort == "skill":
        yield from _learn(hero, name)
    elif sort == "pet":
        yield from pets.gain(campaign, hero, name, slot)
    else:
        getattr(hero, f"{sort}s").append(name)
        yield Event(f"{hero} gains a {sort}: {name}", hero)
    yield from harm.check_mind(campaign, hero)


def _as_known(name: str, known: Collection[str]) -> str:
    return next((each for each in known if names.fold(each) == names.fold(name)), name)


def _learn(hero: Hero, skill: str) -> Events:
    skill = _as_known(skill, hero.skills)
    if skill in hero.skills:
        _require_unmastered(hero, skill)
        hero.ranks[skill] = RANKS[RANKS.index(hero.rank(skill)) + 1]
    else:
        if alike := names.near_miss(skill, hero.skills, 0.8):
            yield Event(f"{skill} is a new skill for {hero}, apart from {alike}", hero)
        hero.skills.append(skill)
        hero.ranks.pop(skill, None)
    yield Event(f"{hero} is now {hero.rank(skill)} in {skill}", hero)


def _require_unmastered(hero: Hero, skill: str) -> None:
    if mastered(hero, skill):
        raise Refusal(f"{hero} is a master of {skill} already. Choose another skill.")


def mastered(hero: Hero, skill: str) -> bool:
    return skill in hero.skills and hero.rank(skill) == RANKS[-1]


def study(campaign: Campaign, hero: Hero, skill: str, source: str) -> Events:
    skill = _as_known(names.proper(skill), [*hero.skills, *hero.studies])
    _require_unmastered(hero, skill)
    take_action(campaign, hero, "study")
    yield from learn_from(campaign, hero, skill, names.proper(source))


def learn_from(campaign: Campaign, hero: Hero, skill: str, source: str) -> Events:
    sources = hero.studies.setdefault(skill, [])
    again = _as_known(source, sources) in sources
    if not again:
        sources.append(source)
    progress = f"{'nothing new, still ' if again else ''}{len(sources)} of {SOURCES} sources"
    yield Event(f"{hero} studies {skill} from {source}: {progress}", hero)
    if len(sources) >= SOURCES:
        del hero.studies[skill]
        yield from gain(campaign, hero, "skill", skill)
