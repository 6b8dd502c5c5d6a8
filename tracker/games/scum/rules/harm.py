"""Harm, which rolls up when its level is full, and healing."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, one_line
from tracker.games.scum.rules import stress
from tracker.games.scum.rules.questions import DecideFate
from tracker.games.scum.rules.records import OutlawRecord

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
    what = names.proper(what or "hurt")
    campaign.require(who.status != "dead", "harm", f"{who} is dead.")
    if level == FATAL:
        yield from meet_fate(who, "dead", what)
        return
    free = (each for each in range(level, FATAL) if len(who.harm_at(each)) < SLOTS[each])
    landed = next(free, FATAL)
    who.harm_at(landed).append(what)
    rolled_up = f", up from {level}" if landed > level else ""
    if landed == FATAL:
        told = f"{who} takes fatal harm{rolled_up}: {what}. That is death or a permanent loss"
        yield Event(told, who, question=DecideFate(who))
    else:
        yield Event(
            f"{who} takes level {landed} harm{rolled_up}: {what} ({PENALTIES[landed]})", who
        )
    if who.healing:
        yield Event(f"{who} healing {who.healing} → 0 of {HEALING_CLOCK}", who)
        who.healing = 0


def meet_fate(who: OutlawRecord, fate: str, how: str) -> Events:
    how = one_line(how) or ", ".join(who.harm_4)
    who.harm_4 = []
    if fate == "retired":
        yield from stress.retire(who)
    elif fate == "maimed":
        who.losses.append(names.proper(how or "maimed"))
        yield Event(f"{who} lives, with a permanent loss{because(how)}", who)
    else:
        who.status = {"dead": "dead", "missing": "away"}.get(fate, "retired")
        who.fate = f"{fate}{because(how)}"
        told = f"is {fate}" if fate in ("dead", "missing") else f"is lost to {fate}"
        yield Event(f"{who} {told.replace('-', ' ')}{because(how)}", who)


def treat(who: OutlawRecord, what: str) -> Events:
    """Clear the harm that is named, or else the worst."""
    levels = {name: level for level, name in reversed(who.wounds)}
    if not levels:
        raise Refusal(f"{who} has no harm to treat.")
    cured = names.pick(what, levels, "harm") if what else who.wounds[0][1]
    who.harm_at(levels[cured]).remove(cured)
    who.healing = who.healing if who.wounds else 0
    yield Event(f"{who} recovers from: {cured}", who)


def heal(who: OutlawRecord, ticks: int) -> Events:
    """A full healing clock clears all harm. Ticks past it are lost."""
    before, who.healing = who.healing, min(HEALING_CLOCK, who.healing + ticks)
    yield Event(f"{who} healing {before} → {who.healing} of {HEALING_CLOCK}", who)
    if who.healing == HEALING_CLOCK:
        mend(who)
        yield Event(f"{who} is healed of all harm", who)


def mend(who: OutlawRecord) -> None:
    who.harm_1, who.harm_2, who.harm_3, who.healing = [], [], [], 0
