"""Harm and treatment on a file's sheet."""

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.games.own.rules import sheets
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.rules.values import Values


def _harmed(now: Values) -> str:
    name = now.sheet.called(now.sheet.harm)
    return name if name and type(now(name)) is int else ""


def has_track(campaign: Campaign, who: FileSheet) -> bool:
    return bool(_harmed(who.now(campaign)))


def is_down(now: Values) -> bool:
    """Whether the track that harm goes to can take no more."""
    if not (name := _harmed(now)):
        return False
    low, high = now.ends(name)
    return bool(
        high is not None and now(name) >= high if now.sheet.harm_adds else now(name) <= (low or 0)
    )


def take(campaign: Campaign, who: FileSheet, amount: int) -> Events:
    """What the track has no room for comes off `harm_spills`, if the file names that."""
    now = who.now(campaign)
    name, before = _harmed(now), now(_harmed(now))
    after = now.within_ends(name, before + (amount if now.sheet.harm_adds else -amount))
    changes, over = {name: after}, amount - abs(after - before)
    if over > 0 and (spill := now.sheet.called(now.sheet.harm_spills)):
        changes[spill] = now(spill) - over
    yield Event(f"{who} takes {amount} harm", who)
    yield from sheets.apply(campaign, who, changes)


def flag_called(campaign: Campaign, who: FileSheet, typed: str) -> str:
    """The flag that a condition's name is the whole name of, if any."""
    flags = (name for name, rule in who.layout(campaign).fields.items() if rule.type == "flag")
    return next((name for name in flags if names.fold(name) == names.fold(typed)), "")


def mark(campaign: Campaign, who: FileSheet, flag: str, marked: bool) -> Events:
    if who.now(campaign)(flag) == marked:
        raise Refusal(f"{who} is {'already' if marked else 'not'} {flag}.")
    yield from sheets.apply(campaign, who, {flag: marked})


def marked(campaign: Campaign, who: FileSheet) -> list[str]:
    now = who.now(campaign)
    return [name for name, rule in now.sheet.fields.items() if rule.type == "flag" and now(name)]
