"""The Force: using a Talent, paying for it, holding it, and getting the points back."""

from collections.abc import Sequence
from typing import NamedTuple

from tracker.core import names, words
from tracker.core.calendar import HOUR
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, count, listed
from tracker.games.mythic.rules import d100, fights, rolls, settings, talents
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level, Roll
from tracker.games.mythic.rules.tables import TALENTS, up
from tracker.games.mythic.rules.talents import Use
from tracker.rules import upkeep
from tracker.rules.rolls import last_roll

NIGHT = 8 * HOUR
HELD = ("concentration", "scene")
BALANCED = {"light": range(41), "grey": range(40, 61), "dark": range(60, 101)}


class Effort(NamedTuple):
    """What the user puts into a Talent apart from its Intensity."""

    grade: str = "standard"
    press: bool = False
    detail: int = 0
    buy_back: bool = False
    again: bool = False
    reacting: bool = False


def learned(being: Being, discipline: str) -> list[str]:
    return [each for each in being.talents if TALENTS[each]["discipline"] == discipline]


def usable(being: Being) -> list[str]:
    """Their Talents. A Discipline with none written down is left open."""
    open_ = [each for each in being.disciplines() if not learned(being, each)]
    return [*being.talents, *(t for t in TALENTS if TALENTS[t]["discipline"] in open_)]


def talent_of(being: Being, typed: str) -> str:
    own = names.matches(typed, usable(being))
    return names.pick(typed, own or TALENTS, "Talent")


def price(campaign: Campaign, intensity: int) -> int:
    costs = [
        words.number(each) for each in settings.FORCE_COSTS.of(campaign).replace(",", " ").split()
    ]
    return costs[intensity - 1] if intensity <= len(costs) else intensity * (intensity + 1) // 2


def cost(campaign: Campaign, use: Use, effort: Effort) -> int:
    talent = TALENTS[use.talent]
    campaign.require(
        talent.get("presses") or not effort.press,
        "reduced resistance",
        f"{use.talent} cannot be made harder to resist.",
    )
    deepens = talent.get("deepens") if effort.detail else None
    others = use.talent == "heal" and any(target is not use.user for target in use.targets)
    paid_as = use.intensity + effort.press + others + effort.detail * (deepens == "levels")
    return 0 if effort.again else price(campaign, paid_as) * (1 + (deepens == "double"))


def _check(campaign: Campaign, use: Use, effort: Effort) -> None:
    user, talent = use.user, TALENTS[use.talent]
    campaign.require(not user.barred_from_force, "Force users", user.barred_from_force)
    campaign.require(use.talent in usable(user), "Talents", f"{user} has not learned {use.talent}.")
    limits = user.disciplines() or {use.discipline: 0}
    most = limits.get(use.discipline, 0)
    too_much = f"{user}'s {use.discipline} reaches Intensity {most}."
    campaign.require(use.intensity <= most, "maximum Intensity", too_much)
    if effort.again:
        holding = user.intensity(use.talent) >= use.intensity
        campaign.require(holding, "concentration", f"{user} is not holding {use.talent} so high.")
    if effort.reacting:
        deflects = use.talent == "deflect-energy" and user.intensity("force-combat-style")
        campaign.require(talent.get("reaction") or deflects, "reactions", f"{use.talent} is none.")
    if talent["lasts"] in HELD:
        others = [each for each in user.held if each != use.talent]
        alike = [each for each in others if TALENTS[each]["discipline"] == use.discipline]
        room = len(alike) < most and len(others) < max(limits.values())
        full = f"{user} holds {count(len(others), 'Talent')} already. `release` drops one."
        campaign.require(room, "active Talents", full)


def _pay(campaign: Campaign, user: Being, points: int) -> None:
    campaign.require(points <= user.mp, "Force Points", f"{user} has {user.mp} MP, not {points}.")
    user.mp_spent += min(points, max(0, user.mp))


def invoke(campaign: Campaign, use: Use, effort: Effort) -> Events:
    """Roll the Discipline, then each target's resistance, then the Talent's own dice."""
    user, talent = use.user, TALENTS[use.talent]
    _check(campaign, use, effort)
    points, before = cost(campaign, use, effort), user.mp
    _pay(campaign, user, points)
    quick = talent["lasts"] == "instant" or use.talent == "force-combat-style"
    quick |= effort.reacting or effort.again
    fights.spend(campaign, user, 1 if quick else use.intensity, reacting=effort.reacting)
    tried = rolls.attempt(campaign, user, use.discipline, effort.grade)
    rolled = rolls.cast(campaign, tried)
    rolls.remember(campaign, rolled)
    yield Event(
        f"{user} uses {use.talent} at Intensity {use.intensity}: {rolled}",
        user,
        fact=last_roll(campaign, f"{user} uses {use.talent}"),
    )
    if rolled.level is Level.FAILURE and effort.buy_back:
        _pay(campaign, user, points)
        # It counts as the least of plain successes.
        use, rolled = use._replace(intensity=1), rolled._replace(face=up(rolled.target, 10) + 1)
        yield Event(f"{user} pays double, and it works at Intensity 1", user)
    elif not rolled.succeeded:
        due = {"full": points, "one": min(points, 1), "none": 0}[settings.FAILED_FORCE.of(campaign)]
        user.mp_spent -= max(0, before - user.mp - due)
    if points:
        yield Event(f"{user} MP {before} → {user.mp}", user)
    if rolled.succeeded:
        yield from _take_effect(campaign, use, rolled, effort)
    if not effort.reacting:
        yield from fights.finish_turn(campaign, user)


def _take_effect(campaign: Campaign, use: Use, rolled: Roll, effort: Effort) -> Events:
    talent, affected = TALENTS[use.talent], []
    for target in use.targets:
        physical = use.discipline == "telekinesis" or use.talent.endswith("kinesis")
        if target.able("null-force") and not physical:
            yield Event(f"The Force passes {target} by", target)
            continue
        if target is not use.user and "resist" in talent:
            best = max(talent["resist"], key=target.skills().__getitem__)
            tried = rolls.reaction(campaign, target, best, harder=effort.press)
            ours, theirs = d100.levelled(rolled.target, tried.target)
            answer = rolls.cast(campaign, tried._replace(target=theirs))
            resisted = answer.beats(rolled._replace(target=ours))
            yield Event(
                f"{tried}: {answer}, and {'resists' if resisted else 'gives way'}", tried.being
            )
            if resisted:
                continue
        affected.append(target)
    if use.targets and not affected:
        return
    if held := talent["lasts"] in HELD:
        use.user.held[use.talent] = max(
            use.intensity, use.user.intensity(use.talent) * effort.again
        )
    if (does := talents.scale(use)) or held:
        yield Event(
            f"{use.user} {'holds' if held else 'works'} {use.talent}{because(does)}", use.user
        )
    if working := talents.WORKINGS.get(use.talent):
        yield from working(campaign, use._replace(targets=affected))


def release(being: Being, typed: str = "") -> Events:
    """Let go of one Talent, or of all."""
    if not being.held:
        raise Refusal(f"{being} is holding no Talent.")
    dropped = [names.pick(typed, being.held, "Talent in use")] if typed else list(being.held)
    being.held = {talent: i for talent, i in being.held.items() if talent not in dropped}
    yield Event(f"{being} releases {listed(dropped)}", being)


def regain(being: Being, how: str, minutes: int, *, interrupted: bool = False) -> Events:
    """An hour of meditation is a point, and so are three of sleep, or an undisturbed part."""
    period = HOUR if how == "meditate" else 3 * HOUR
    points = minutes // period if interrupted or how == "meditate" else up(minutes, period)
    if regained := min(points, max(0, being.mp_spent)):
        being.mp_spent -= regained
        yield Event(f"{being} {how}s: MP {being.mp - regained} → {being.mp}", being)


def rest(
    campaign: Campaign, resting: Sequence[Being], how: str, minutes: int, *, interrupted: bool
) -> Events:
    start = campaign.now
    for being in resting:
        being.resting = True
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
