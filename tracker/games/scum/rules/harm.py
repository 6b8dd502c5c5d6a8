"""Harm, which rolls up when its level is full, and healing."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, listed, one_line
from tracker.games.scum.rules import reminders, stress
from tracker.games.scum.rules.questions import DecideFate, ResistDeath
from tracker.games.scum.rules.records import Injury, OutlawRecord

SLOTS = {1: 2, 2: 2, 3: 1}
PENALTIES = {1: "less effect", 2: "-1d", 3: "needs help or a push"}
FATAL = 4
HEALING_CLOCK = 6
FATES = {
    "dead": "killed",
    "maimed": "lives, with a permanent loss",
    "missing": "away, and may return",
    "retired": "lives on the stash",
    "prison": "out of play",
    "madness": "out of play",
    "old-age": "out of play",
}


def suffer(campaign: Campaign, who: OutlawRecord, level: int, what: str) -> Events:
    """Level 4 kills. Harm that only rolls up that far is the GM's call."""
    injury = Injury(what=names.proper(what or "hurt"), level=level)
    yield from inflict(campaign, who, injury)
    if injury.marked == FATAL:
        yield from reminders.at("fatal", who, who.aboard(campaign))


def inflict(campaign: Campaign, who: OutlawRecord, injury: Injury) -> Events:
    campaign.require(who.status != "dead", "harm", f"{who} is dead.")
    injury.healing, injury.status, injury.fate = who.healing, who.status, who.fate
    who.injuries = [*_still_marked(who), injury]
    if injury.level == FATAL:
        injury.marked = FATAL
        yield from meet_fate(who, "dead", injury.what)
        yield Event(f"{who} may still resist it, and live", who, question=ResistDeath(who))
    else:
        yield from _mark(who, injury)
        yield from _empty_healing(who)


def _mark(who: OutlawRecord, injury: Injury) -> Events:
    """Put it in the first free slot at or above its level."""
    free = (each for each in range(injury.level, FATAL) if len(who.harm_at(each)) < SLOTS[each])
    injury.marked = level = next(free, FATAL)
    what = injury.what
    who.harm_at(level).append(what)
    rolled_up = f", up from {injury.level}" if level > injury.level else ""
    if level == FATAL:
        told = f"{who} takes fatal harm{rolled_up}: {what}. That is death or a permanent loss"
        yield Event(told, who, quotes=what, question=DecideFate(who))
    else:
        told = f"{who} takes level {level} harm{rolled_up}: {what} ({PENALTIES[level]})"
        yield Event(told, who, quotes=what)


def _empty_healing(who: OutlawRecord) -> Events:
    if who.healing:
        yield Event(f"{who} healing {who.healing} → 0 of {HEALING_CLOCK}", who)
        who.healing = 0


def _still_marked(who: OutlawRecord) -> list[Injury]:
    """Their injuries that have not been healed or edited away. The dead have only what killed."""
    if who.status == "dead":
        return [i for i in who.injuries if i.level == FATAL and who.fate == f"dead: {i.what}"]
    return [each for each in who.injuries if (each.marked, each.what) in who.wounds]


def fresh_injury(who: OutlawRecord) -> Injury | None:
    """Their newest harm, if play has not yet moved on from it."""
    return next((each for each in _still_marked(who)[-1:] if each.fresh), None)


def newest_injury(who: OutlawRecord) -> Injury:
    """Of harm that was written straight on the sheet, the worst counts as the newest."""
    if injuries := _still_marked(who):
        return injuries[-1]
    if who.status == "dead" or not who.wounds:
        raise Refusal(f"{who} has no harm that can be resisted.")
    level, what = who.wounds[0]
    who.injuries = [Injury(what=what, level=level, marked=level, fresh=False)]
    return who.injuries[0]


def avoid(campaign: Campaign, who: OutlawRecord, injury: Injury) -> Events:
    """Remove it, and give back the healing that it cost."""
    yield Event(f"{who} avoids the harm: {injury.what}", who, quotes=injury.what)
    who.injuries = [each for each in who.injuries if each is not injury]
    yield from _erase(campaign, who, injury)
    if injury.healing > who.healing:
        yield Event(f"{who} healing {who.healing} → {injury.healing} of {HEALING_CLOCK}", who)
        who.healing = injury.healing


def reduce(campaign: Campaign, who: OutlawRecord, injury: Injury) -> Events:
    """Mark it again, a level lower than it was dealt. Level 1 harm is avoided."""
    if injury.level == 1:
        yield from avoid(campaign, who, injury)
        return
    yield Event(f"{who}'s harm is reduced from level {injury.level}", who)
    killed = injury.level == FATAL
    yield from _erase(campaign, who, injury)
    injury.level -= 1
    yield from _mark(who, injury)
    if killed:
        yield from _empty_healing(who)


def _erase(campaign: Campaign, who: OutlawRecord, injury: Injury) -> Events:
    if who.status != "dead":
        who.harm_at(injury.marked).remove(injury.what)
        return
    who.status, who.fate = injury.status, injury.fate
    yield Event(f"{who} lives", who)
    # The stress of resisting may have brought their last trauma while they lay dead.
    yield from stress.retire_at_last_trauma(campaign, who)


def remind_of(who: OutlawRecord) -> Events:
    """For a roll that took no account of their level 1 and 2 harm."""
    for level in (2, 1):
        if wounds := listed(who.harm_at(level)):
            words = f"level {level} harm, {PENALTIES[level]} if it hinders this"
            yield reminders.reminder(who, wounds, words, wounds)


def meet_fate(who: OutlawRecord, fate: str, how: str) -> Events:
    """Settle fatal harm, or take them out of play, by one of `FATES`."""
    how = one_line(how) or ", ".join(who.harm_4)
    who.harm_4 = []
    if fate == "retired":
        yield from stress.retire(who)
    elif fate == "maimed":
        who.losses.append(names.proper(how or "maimed"))
        yield Event(f"{who} lives, with a permanent loss{because(how)}", who, quotes=how)
    else:
        who.status = {"dead": "dead", "missing": "away"}.get(fate, "retired")
        who.fate = f"{fate}{because(how)}"
        told = f"is {fate}" if fate in ("dead", "missing") else f"is lost to {fate}"
        yield Event(f"{who} {told.replace('-', ' ')}{because(how)}", who, quotes=how)


def treat(who: OutlawRecord, what: str) -> Events:
    """Clear the harm that is named, or else the worst."""
    levels = {name: level for level, name in reversed(who.wounds)}
    if not levels:
        raise Refusal(f"{who} has no harm to treat.")
    cured = names.pick(what, levels, "harm") if what else who.wounds[0][1]
    who.harm_at(levels[cured]).remove(cured)
    who.healing = who.healing if who.wounds else 0
    yield Event(f"{who} recovers from: {cured}", who, quotes=cured)


def heal(who: OutlawRecord, ticks: int) -> Events:
    """A full healing clock clears all harm. Ticks past it are lost."""
    before, who.healing = who.healing, min(HEALING_CLOCK, who.healing + ticks)
    yield Event(f"{who} healing {before} → {who.healing} of {HEALING_CLOCK}", who)
    if who.healing == HEALING_CLOCK:
        mend(who)
        yield Event(f"{who} is healed of all harm", who)


def mend(who: OutlawRecord) -> None:
    """Clear all harm that is not fatal, and the healing clock."""
    who.harm_1, who.harm_2, who.harm_3, who.healing = [], [], [], 0
