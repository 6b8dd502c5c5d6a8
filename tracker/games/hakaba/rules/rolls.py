"""Actions and saves: a d6 that passes on 4 or more, with or without advantage."""

from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.hakaba.rules import convoy, harm, implants, reminders, tables
from tracker.games.hakaba.rules.characters import STATS, Hero
from tracker.rules import rolls
from tracker.rules.rolls import last_roll

EVEN_ODDS = {"pass": 1 / 2, "fail": 1 / 2}
# How many of time and gear a hero has for a hard task.
MEANS = {"both": 2, "time": 1, "gear": 1, "neither": 0}
TO_TRY, TO_SUCCEED = 2, 3


class Test(NamedTuple):
    """`edge` is advantages less disadvantages. `means` is given only for a hard task."""

    what: str
    edge: int = 0
    implant: bool = False
    means: str | None = None


def roll(campaign: Campaign, hero: Hero, doing: str, edge: int) -> tuple[int, Event]:
    """Roll the d6. Advantage is only reported. Being over a slot limit is a disadvantage."""
    face = campaign.dice.die()
    outcome = "pass" if face >= tables.PASS else "fail"
    rolls.remember(campaign, [face], total=face, outcome=outcome)
    edge -= hero.burdened(campaign)
    told = f"{hero} {doing}: {face}, a {outcome}"
    if edge:
        told += ", with advantage" if edge > 0 else ", at a disadvantage"
    return face, Event(told, hero, fact=last_roll(campaign, f"{hero} {doing}"))


def test(campaign: Campaign, hero: Hero, asked: Test) -> Events:
    """Roll an action or a save. A skill that the hero has gives advantage."""
    what = _stat_or_skill(hero, asked.what)
    if what not in STATS:
        harm.require_usable(campaign, hero, what)
    if reason := _why_no_roll(campaign, hero, what, asked.means):
        yield from _pass_without_rolling(campaign, hero, what, reason)
        return
    if asked.implant:
        yield from implants.draw_on(campaign, hero, what)
    edge = asked.edge + asked.implant + (what in hero.skills)
    yield roll(campaign, hero, f"rolls {what}".strip(), edge)[1]
    if what not in (*STATS, *hero.skills) and (skill := names.near_miss(what, hero.skills, 0.8)):
        yield Event(f"{hero} has no such skill, but has {skill}", hero)
    if asked.means in ("time", "neither"):
        yield from reminders.of_gear("hard task", hero, convoy.within_reach(campaign, hero))


def odds(campaign: Campaign, hero: Hero, what: str, means: str | None) -> dict[str, float]:
    certain = _why_no_roll(campaign, hero, _stat_or_skill(hero, what), means)
    return {"pass": 1} if certain else EVEN_ODDS


def _stat_or_skill(hero: Hero, typed: str) -> str:
    return next(iter(names.matches(typed, [*STATS, *hero.skills])), typed)


def _why_no_roll(campaign: Campaign, hero: Hero, what: str, means: str | None) -> str:
    """Why a hard task passes with no roll, or nothing if it must be rolled.

    An expert or master always passes. Others need two of time, gear and skill to try.
    """
    if means is None:
        return ""
    skilled = what in hero.skills
    if skilled and tables.table("heroes", "ranks")[hero.rank(what)].get("passes"):
        return f"is {hero.rank(what)} in {what}"
    have = MEANS[means] + skilled
    lacking = f"{hero} has {have} of time, gear and skill, and needs {TO_TRY} to try."
    campaign.require(have >= TO_TRY, "hard tasks", lacking)
    return f"has the time, the gear and the skill for {what}" if have == TO_SUCCEED else ""


def _pass_without_rolling(campaign: Campaign, hero: Hero, skill: str, reason: str) -> Events:
    rolls.remember(campaign, [], total=0, outcome="pass")
    ignored = "; the typed die is ignored" if campaign.dice.typed else ""
    campaign.dice.spare_the_rest()
    told = f"{hero} {reason}: a pass, with no roll{ignored}"
    yield Event(told, hero, fact=last_roll(campaign, f"{hero} tries {skill}"))
    rank = hero.rank(skill)
    yield from reminders.remind("no roll", hero, rank, tables.table("heroes", "ranks")[rank])
