"""Using a Talent: whether it may be used, what it costs, and the Discipline roll."""

from typing import NamedTuple

from tracker.core import names, words
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import count
from tracker.games.mythic.rules import fights, resistance, rolls, settings, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import Level, Roll
from tracker.games.mythic.rules.questions import BuyBack
from tracker.games.mythic.rules.roll_records import LastRoll, TalentRoll
from tracker.games.mythic.rules.rolls import Attempt
from tracker.games.mythic.rules.tables import TALENTS
from tracker.games.mythic.rules.talents import DRAINS, HELD, Use
from tracker.rules.rolls import last_roll


class Effort(NamedTuple):
    """What the user puts into a Talent apart from its Intensity, and how it is resisted."""

    grade: str = "standard"
    press: bool = False
    detail: int = 0
    buy_back: bool = False
    again: bool = False
    reacting: bool = False
    resist: str | None = None


def learned(being: Being, discipline: str) -> list[str]:
    return [each for each in being.talents if TALENTS[each]["discipline"] == discipline]


def usable(being: Being) -> list[str]:
    """Their Talents, and all those of any Discipline for which none is written down."""
    open_ = [each for each in being.disciplines() if not learned(being, each)]
    return [*being.talents, *(t for t in TALENTS if TALENTS[t]["discipline"] in open_)]


def talent_of(being: Being, typed: str) -> str:
    return skills.talent(typed, names.matches(typed, usable(being)) or TALENTS)


def price(campaign: Campaign, intensity: int) -> int:
    costs = [
        words.number(each) for each in settings.FORCE_COSTS.of(campaign).replace(",", " ").split()
    ]
    return costs[intensity - 1] if intensity <= len(costs) else intensity * (intensity + 1) // 2


def cost(campaign: Campaign, use: Use, effort: Effort) -> int:
    """The MP. Pressing, healing another and detail are each paid for as a higher Intensity."""
    if effort.again:
        return 0
    deepens = TALENTS[use.talent].get("deepens") if effort.detail else None
    paid_as = use.intensity
    if effort.press:
        paid_as += 1
    if use.talent == "heal" and use.others:
        paid_as += 1
    if deepens == "levels":
        paid_as += effort.detail
    return price(campaign, paid_as) * (2 if deepens == "double" else 1)


def check(campaign: Campaign, use: Use, effort: Effort) -> None:
    user, talent = use.user, TALENTS[use.talent]
    campaign.require(not user.barred_from_force, "Force users", user.barred_from_force)
    campaign.require(use.talent in usable(user), "Talents", f"{user} has not learned {use.talent}.")
    campaign.require(not user.frenzy, "Frenzy", f"{user} is frenzied, and can only attack.")
    limits = user.disciplines() or {use.discipline: 0}
    most = limits.get(use.discipline, 0)
    too_much = f"{user}'s {use.discipline} reaches Intensity {most}."
    campaign.require(use.intensity <= most, "maximum Intensity", too_much)
    if effort.press:
        easy = f"{use.talent} cannot be made harder to resist."
        campaign.require(talent.get("presses"), "reduced resistance", easy)
    if effort.again:
        holding = user.intensity(use.talent) >= use.intensity
        campaign.require(holding, "concentration", f"{user} is not holding {use.talent} so high.")
    if effort.reacting:
        deflects = "energy" in talent and user.intensity("force-combat-style")
        campaign.require(
            talent.get("reaction") or deflects, "reactions", f"{use.talent} is no reaction."
        )
    if talent["lasts"] in HELD:
        others = [each for each in user.held if each != use.talent]
        alike = [each for each in others if TALENTS[each]["discipline"] == use.discipline]
        room = len(alike) < most and len(others) < max(limits.values())
        full = f"{user} holds {count(len(others), 'Talent')} already. `release` drops one."
        campaign.require(room, "active Talents", full)
    _check_targets(campaign, use)


def _check_targets(campaign: Campaign, use: Use) -> None:
    if use.thrown and use.talent != "push":
        raise Refusal("--thrown is for push.")
    if (most := use.most_others) is not None:
        too_many = f"At Intensity {use.intensity}, {use.talent} reaches {count(most, 'other')}."
        campaign.require(len(use.others) <= most, "Intensity", too_many)
    if use.talent in (*DRAINS, "heal"):
        for being in filter(None, [*use.targets, use.gaining]):
            campaign.require(not being.droid, "droids are not alive", f"{being} is a droid.")
    repeated = use.talent in use.user.drained and fights.fight_of(campaign, use.user)
    campaign.require(not repeated, "once a round", f"{use.talent} has drained this round.")


def attempt(campaign: Campaign, use: Use, grade: str) -> Attempt:
    """The Discipline roll. Electronic Control's own gets easier with Intensity."""
    eases = use.talent == "electronic-control" and use.intensity >= 3
    steps = max(1, use.intensity - 3) if eases else 0
    return rolls.attempt(campaign, use.user, use.discipline, grade, harder=-steps)


def _require_mp(campaign: Campaign, user: Being, points: int) -> None:
    campaign.require(points <= user.mp, "Force Points", f"{user} has {user.mp} MP, not {points}.")


def _pay(campaign: Campaign, user: Being, points: int) -> Events:
    if points > 0:
        _require_mp(campaign, user, points)
        before = user.mp
        user.mp_spent += min(points, max(0, before))
        yield Event(f"{user} MP {before} → {user.mp}", user)


def _due(campaign: Campaign, points: int, rolled: Roll) -> int:
    failed = {"full": points, "one": min(points, 1), "none": 0}[settings.FAILED_FORCE.of(campaign)]
    return points if rolled.succeeded else failed


def pay_for_parry(campaign: Campaign, use: Use, rolled: Roll) -> Events:
    points = cost(campaign, use, Effort())
    _require_mp(campaign, use.user, points)
    yield from _pay(campaign, use.user, _due(campaign, points, rolled))


def invoke(campaign: Campaign, use: Use, effort: Effort) -> Events:
    """Roll the Discipline, then each target's resistance, then the Talent's own dice."""
    user, subjects = use.user, use.user.subjects.get(use.talent)
    if effort.again and subjects and not use.targets and "resist" in TALENTS[use.talent]:
        earlier = (campaign.get(each, Being) for each in subjects.targets)
        use = use._replace(targets=[each for each in earlier if not each.dead])
    check(campaign, use, effort)
    points = cost(campaign, use, effort)
    _require_mp(campaign, user, points)
    quick = TALENTS[use.talent]["lasts"] == "instant" or use.talent == "force-combat-style"
    quick |= effort.reacting or effort.again
    fights.spend(campaign, user, 1 if quick else use.intensity, reacting=effort.reacting)
    rolled = rolls.new_roll(campaign, attempt(campaign, use, effort.grade))
    rolls.remember(campaign, rolled)
    yield Event(
        f"{user} uses {use.talent} at Intensity {use.intensity}: {rolled}",
        user,
        fact=last_roll(campaign, f"{user} uses {use.talent}"),
    )
    kept = use.record()
    kept.press, kept.again, kept.resist = effort.press, effort.again, effort.resist
    kept.price = points
    user.last = LastRoll(skill=use.discipline, roll=rolled, retried=True, talent=kept)
    if effort.buy_back and rolled.level is Level.FAILURE:
        yield from buy_back(campaign, user)
    else:
        yield from settle(campaign, user, kept, rolled)
    if not effort.reacting:
        yield from fights.finish_turn(campaign, user)


def settle(campaign: Campaign, user: Being, kept: TalentRoll, rolled: Roll) -> Events:
    """Pay what is still owed for a Discipline roll, and bring about what comes of it."""
    due = max(kept.paid, _due(campaign, kept.price, rolled))
    yield from _pay(campaign, user, due - kept.paid)
    kept.paid = due
    if rolled.succeeded:
        yield from resistance.take_effect(
            campaign, Use.recalled(campaign, user, kept), kept, rolled
        )
    elif rolled.level is Level.FAILURE and 0 < (more := 2 * kept.price - kept.paid) <= user.mp:
        yield Event(f"{user} may buy it back for {more} MP", user, question=BuyBack(user))


def buy_back(campaign: Campaign, user: Being) -> Events:
    """Turn a failure into a success at Intensity 1, for double the MP in all."""
    last = user.last
    if not (last and (kept := last.talent) and last.roll.level is Level.FAILURE):
        raise Refusal(f"{user} has no failed Talent to buy back. A fumble cannot be.")
    fights.require_able(campaign, user)
    yield Event(f"{user} pays double, and it works at Intensity 1", user)
    user.last, kept.intensity, kept.price = None, 1, 2 * kept.price
    kept.locations = kept.locations[:1]
    # It counts as the least of plain successes.
    target = max(last.roll.target, 2)
    yield from settle(campaign, user, kept, Roll(target, divided_up(target, 10) + 1))
