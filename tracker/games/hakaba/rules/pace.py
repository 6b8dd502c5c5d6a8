"""Speed tags, and the tally of lost days that they feed."""

from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.core.words import because
from tracker.games.hakaba.rules import hunger, settings
from tracker.games.hakaba.rules.convoy import Convoy, Week
from tracker.rules.caravan import MOST_DAYS_LOST

DAYS_IN_A_WEEK = 7
# How slow an untended undead carrier is when it stops for good.
IMMOBILE = 4


def burns_fine_fuel(campaign: Campaign, convoy: Convoy) -> bool:
    return "fuel" in convoy.weekly_needs(campaign) and bool(convoy.cargo(campaign, "fine fuel"))


def tags(campaign: Campaign, convoy: Convoy, week: Week | None = None) -> list[tuple[str, int]]:
    """What slows or speeds it, each with the days that it adds to this `week` or the next."""
    carriers, heroes = convoy.carriers(campaign), convoy.heroes(campaign)
    found = [(tag, 1) for tag in convoy.slow]
    slowest = max(carriers, key=lambda carrier: carrier.slow, default=None)
    if slowest and slowest.slow > 0:
        found.append((slowest.name, slowest.slow))
    if settings.OVERLOAD_SLOWS.of(campaign) and any(hero.room(campaign) < 0 for hero in heroes):
        found.append(("encumbered", 1))
    if any(hunger.weak(campaign, hero) for hero in heroes):
        found.append(("sick", 1))
    swift = {rider for carrier in carriers if carrier.slow < 0 for rider in carrier.riders}
    swift |= {hero.id for hero in heroes if hero.has_working("fast")}
    if swift and swift >= {member.id for member in convoy.members(campaign)}:
        found.append(("all fast", -1))
    if (week and week.fine_fuel) or burns_fine_fuel(campaign, convoy):
        found.append(("fine fuel", -1))
    return found + [(tag, -1) for tag in convoy.fast]


def days_lost(campaign: Campaign, convoy: Convoy, week: Week | None = None) -> int:
    """The days that a week of travel adds to the tally, or takes off it."""
    return sum(days for _, days in tags(campaign, convoy, week))


def described(campaign: Campaign, convoy: Convoy, week: Week | None = None) -> str:
    return ", ".join(f"{days:+} for {tag}" for tag, days in tags(campaign, convoy, week))


def delay(convoy: Convoy, days: int, why: str = "") -> Events:
    before, convoy.tally = convoy.tally, max(0, min(convoy.tally + days, MOST_DAYS_LOST))
    if convoy.tally != before:
        yield Event(f"Tally {before} → {convoy.tally}{because(why)}", convoy, quotes=why)


def after_lost_week(campaign: Campaign, tally: int) -> int:
    return tally - DAYS_IN_A_WEEK if settings.TALLY_CARRIES.of(campaign) else 0
