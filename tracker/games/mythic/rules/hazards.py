"""Falls, fire, cold, want of air, poison and hard work."""

from tracker.core import notation
from tracker.core.arithmetic import divided_up
from tracker.core.calendar import spelled
from tracker.core.campaign import Campaign
from tracker.core.events import Event, Events
from tracker.games.mythic.rules import d100, harm, reminders, rolls, setbacks, status
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level, Roll
from tracker.games.mythic.rules.harm import Hit
from tracker.games.mythic.rules.records import Affliction
from tracker.games.mythic.rules.rolls import Attempt
from tracker.games.mythic.rules.tables import step_of

FIRES = ("1d2", "1d4", "1d6", "2d6", "3d6")
# The levels of fatigue for a round without air: none, 1, 1d2 or 1d3.
SUFFOCATION = {Level.CRITICAL: 0, Level.SUCCESS: 1, Level.FAILURE: 2, Level.FUMBLE: 3}


def _scattered(campaign: Campaign, being: Being, how_many: int) -> list[str]:
    """Roll some different locations. A d20 that repeats one gives the next that is free."""
    free = list(being.locations)
    if how_many >= len(free):
        return free
    struck: list[str] = []
    while len(struck) < how_many:
        start = free.index(harm.locate(campaign, being))
        struck.append(next(at for at in free[start:] + free if at not in struck))
    return struck


def fall(campaign: Campaign, being: Being, metres: int) -> Events:
    yield Event(f"{being} falls {metres} m", being)
    if steps := divided_up(metres, 5) if metres > 1 else 0:
        damage = sum(campaign.dice.pool(steps))
        for at in _scattered(campaign, being, steps):
            yield from harm.harm(campaign, being, Hit(damage, at))
    yield from reminders.due(campaign, being, "fall")


def burn(campaign: Campaign, being: Being, intensity: int) -> Events:
    """A round of fire, which no armour stops."""
    damage = notation.parse(step_of(FIRES, intensity)).roll(campaign.dice).total
    if intensity <= 2:
        spread = 1
    elif intensity <= 4:
        spread = campaign.dice.die(4) + 1
    else:
        spread = len(being.locations)
    yield Event(f"{being} burns for {damage}", being)
    for at in _scattered(campaign, being, spread):
        yield from harm.harm(campaign, being, Hit(damage, at, energy="heat"))


def freeze(campaign: Campaign, being: Being, damage: int) -> Events:
    for at in being.locations:
        yield from harm.harm(campaign, being, Hit(damage, at, energy="cold"))


def suffocate(campaign: Campaign, being: Being, rounds: int) -> Events:
    """Rounds without air, after the breath that they held has run out."""
    yield from reminders.due(campaign, being, "suffocation")
    for _ in range(rounds):
        if being.dead:
            return
        tried = rolls.reaction(campaign, being, "endurance")
        rolled = rolls.new_roll(campaign, tried)
        yield rolls.roll_event(tried, rolled)
        most = SUFFOCATION[rolled.level]
        levels = campaign.dice.die(most) if most > 1 else most
        yield from status.tire(being, levels, "suffocation")


def expose(campaign: Campaign, resisting: Attempt, potency: int, affliction: Affliction) -> Events:
    """A poison or disease rolls its Potency against them, and takes hold if it wins."""
    being, name = resisting.being, affliction.name
    potency, target = d100.levelled(potency, resisting.target)
    attack = Roll(potency, campaign.dice.die(100))
    rolled = rolls.new_roll(campaign, resisting._replace(target=target))
    yield Event(f"The {name} rolls {attack}", being)
    yield rolls.roll_event(resisting, rolled)
    if not attack.beats(rolled):
        yield Event(f"{being} resists the {name}", being)
        return
    illness = _afflict(campaign, being, affliction)
    yield from setbacks.suffer(resisting, name, rolled, attack, illness)


def _afflict(campaign: Campaign, being: Being, affliction: Affliction) -> Events:
    being.afflictions.append(affliction)
    if onset := affliction.begins - campaign.now:
        yield Event(f"The {affliction.name} takes hold of {being} in {spelled(onset)}", being)
    yield from run_course(being, campaign.now - 1, campaign.now)


def run_course(being: Being, start: int, end: int) -> Events:
    for each in list(being.afflictions):
        if start < each.begins <= end and each.name not in being.conditions:
            being.conditions.append(each.name)
            yield Event(f"{being} suffers: {each.name}", being)
        if each.ends <= end:
            being.afflictions.remove(each)
            if each.name in being.conditions:
                being.conditions.remove(each.name)
                yield Event(f"{being} recovers from: {each.name}", being)


def exert(campaign: Campaign, tried: Attempt) -> Events:
    """Hard work tires whoever fails the roll, and slows the next healing of any wound."""
    being = tried.being
    being.close_rolls()
    yield from rolls.roll(campaign, tried)
    last, being.last = being.last, None
    if last and not last.roll.succeeded:
        yield from setbacks.suffer(tried, "exertion", last.roll, None, status.tire(being, 1))
    if being.wounds and not being.droid:
        being.strain = campaign.dice.die(3)
        yield Event(f"{being}'s next healing is cut by {being.strain}", being)
