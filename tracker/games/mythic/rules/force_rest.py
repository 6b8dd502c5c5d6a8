"""Letting go of Talents, regaining MP, and Force Balance."""

from collections.abc import Sequence

from tracker.core.arithmetic import divided_up
from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import listed
from tracker.games.mythic.rules import skills, status
from tracker.games.mythic.rules.being import Being
from tracker.rules import upkeep

NIGHT = 8 * HOUR
BALANCED = {"light": range(41), "grey": range(40, 61), "dark": range(60, 101)}


def release(being: Being, typed: str = "") -> Events:
    """Let go of one Talent, or of all."""
    if not being.held:
        raise Refusal(f"{being} is holding no Talent.")
    dropped = [skills.talent(typed, being.held, "Talent in use")] if typed else list(being.held)
    being.held = {talent: i for talent, i in being.held.items() if talent not in dropped}
    being.before_major = None
    yield Event(f"{being} releases {listed(dropped)}", being)
    # It may have been a Talent that kept them awake.
    yield from status.check_concentration(being)


def regain(being: Being, how: str, minutes: int, *, interrupted: bool = False) -> Events:
    """An hour of meditation is a point, and so are three of sleep, or an undisturbed part."""
    period = HOUR if how == "meditate" else 3 * HOUR
    points = minutes // period if interrupted or how == "meditate" else divided_up(minutes, period)
    if regained := min(points, max(0, being.mp_spent)):
        being.mp_spent -= regained
        yield Event(f"{being} {how}s: MP {being.mp - regained} → {being.mp}", being)


def rest(
    campaign: Campaign, resting: Sequence[Being], how: str, minutes: int, *, interrupted: bool
) -> Events:
    start = campaign.now
    for being in resting:
        being.resting = True
        if how == "sleep":
            yield from status.stop_concentrating(being)
    yield from upkeep.pass_time(campaign, minutes)
    cut_short = interrupted or campaign.now - start < minutes
    for being in resting:
        being.resting = False
        yield from regain(being, how, campaign.now - start, interrupted=cut_short)


def imbalance(being: Being) -> str:
    if not being.disciplines() or being.balance in BALANCED[being.path]:
        return ""
    drawn = "dark" if being.balance > BALANCED[being.path][-1] else "light"
    return f"{being}'s Force Balance is {being.balance}: drawn from {being.path} to the {drawn}"
