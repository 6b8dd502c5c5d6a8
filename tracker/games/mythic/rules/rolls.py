"""Skill rolls and contests."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from tracker.core import names
from tracker.core.arithmetic import divided_up
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import RollResult
from tracker.core.words import count
from tracker.games.mythic.rules import d100, held, reminders, settings, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.d100 import FACES, GRADES, Level, Roll
from tracker.games.mythic.rules.roll_records import LastRoll
from tracker.games.mythic.rules.tables import TRAITS
from tracker.rules import rolls
from tracker.rules.rolls import last_roll

LEVELS = [str(level) for level in reversed(Level)]
# A Passion adds a fifth of itself.
PASSION_SHARE = 5


class Attempt(NamedTuple):
    """A roll about to be made, with all that bears on it taken into its target."""

    being: Being
    skill: str
    grade: str
    target: int

    @property
    def grade_said(self) -> str:
        return "" if self.grade == "standard" else f", {self.grade}"

    def __str__(self) -> str:
        return f"{self.being} rolls {self.skill}{self.grade_said}"


def rollable(being: Being) -> dict[str, int]:
    return being.passions | being.skills()


def skill_of(being: Being, typed: str) -> str:
    """The skill or Passion that is meant."""
    if names.matches(typed, being.passions) and not names.matches(typed, being.skills()):
        return names.pick(typed, being.passions, "Passion")
    return skills.named(typed, rollable(being))


def eased_by(being: Being, skill: str) -> int:
    """The grades that gifts and Talents take off, less one for concentrating."""
    root = skills.root(skill)
    steps: int = sum(TRAITS["gifts"][gift].get("eases", []).count(root) for gift in being.gifts)
    if being.has_trait("charming") and "cha" in skills.BASES.get(root, ""):
        steps += 1
    if being.concentrating_on:
        steps -= 1
    return steps + being.intensity(f"augment-{skill}")


def eased_by_sight(being: Being, skill: str) -> int:
    """The grades that come off a Perception roll that depends on sight."""
    if skill != "perception":
        return 0
    return sum(map(being.has_trait, ("keen sight", "enhanced-sight")))


def hindered_by(rival: Being, skill: str) -> int:
    """The grades by which a rival's senses make a skill harder."""
    return 2 if skill == "stealth" and rival.has_trait("echolocation") else 0


def reaction(
    campaign: Campaign,
    being: Being,
    skill: str,
    grade: str = "standard",
    harder: int = 0,
    *,
    in_pain: bool = True,
) -> Attempt:
    """A roll that is made whatever state they are in, as to resist something."""
    load = GRADES[GRADES.index("standard") + being.burden(campaign)]
    penalties, steps = [being.fatigue_penalties["grade"], load], harder - eased_by(being, skill)
    pain = held.pain_grades(campaign, being, skill) if in_pain else 0
    painless, grade = (d100.stacked(grade, penalties, each) for each in (steps, steps + pain))
    # Pain alone makes nothing worse than Herculean.
    if grade == "hopeless" and painless != "hopeless":
        grade = "herculean"
    value = rollable(being).get(skill)
    target = being.base(skill) if value is None else value
    flat = settings.FLAT_GRADES.of(campaign)
    return Attempt(being, skill, grade, d100.graded(target, grade, flat=flat))


def best(campaign: Campaign, being: Being, among: Mapping[str, int]) -> Attempt:
    """The likeliest of some skills, each so many grades harder. One not learned is left out."""
    known = [skill for skill in among if skill in being.skills()]
    tries = [reaction(campaign, being, skill, harder=among[skill]) for skill in known]
    return max(tries, key=lambda tried: tried.target)


def attempt(
    campaign: Campaign,
    being: Being,
    typed: str,
    grade: str = "standard",
    augment: str | None = None,
    harder: int = 0,
) -> Attempt:
    skill = skill_of(being, typed)
    campaign.require(
        skill in rollable(being), "professional skills", f"{being} has not learned {skill}."
    )
    tried = reaction(campaign, being, skill, grade, harder)
    campaign.require(tried.grade != "hopeless", "grades", f"{skill} is hopeless for {being}.")
    if not augment:
        return tried
    aid = skill_of(being, augment)
    campaign.require(aid != skill, "augments", f"{skill} cannot aid itself.")
    share = PASSION_SHARE if aid in being.passions else settings.AID.of(campaign)
    return tried._replace(target=tried.target + divided_up(rollable(being).get(aid, 0), share))


def new_roll(campaign: Campaign, tried: Attempt) -> Roll:
    """Make a new roll, which puts their earlier ones beyond Luck."""
    tried.being.close_rolls()
    return roll_die(campaign, tried)


def roll_die(campaign: Campaign, tried: Attempt) -> Roll:
    rolled = Roll(tried.target, campaign.dice.die(100))
    note_fumble(tried.being, tried.skill, rolled)
    return rolled


def note_fumble(being: Being, skill: str, rolled: Roll, replacing: Roll | None = None) -> None:
    """Keep a fumble for the next award. One that Luck has replaced does not count."""
    if replacing and replacing.level is Level.FUMBLE and skill in being.fumbled:
        being.fumbled.remove(skill)
    if skill and rolled.level is Level.FUMBLE:
        being.fumbled.append(skill)


def remember(campaign: Campaign, rolled: Roll) -> None:
    rolls.remember(campaign, [rolled.face], total=rolled.face, outcome=str(rolled.level))


def roll_event(tried: Attempt, rolled: Roll) -> Event:
    return Event(
        f"{tried}: {rolled}",
        tried.being,
        fact=RollResult(
            attempt=str(tried),
            dice="1d100",
            faces=[rolled.face],
            total=rolled.face,
            outcome=str(rolled.level),
        ),
    )


def roll(campaign: Campaign, tried: Attempt, *, retry: bool = False) -> Events:
    being, last = tried.being, tried.being.last
    if retry:
        failed = last and last.skill == tried.skill and not (last.roll.succeeded or last.retried)
        campaign.require(failed, "one retry", f"{being} has no failed {tried.skill} to retry.")
    if tried.grade == "automatic":
        rolls.remember(campaign, [], outcome="success")
        yield Event(f"{being} succeeds at {tried.skill} without a roll", being)
        return
    rolled = new_roll(campaign, tried)
    remember(campaign, rolled)
    being.last = LastRoll(skill=tried.skill, roll=rolled, retried=retry)
    yield roll_event(tried, rolled)
    yield from reminders.due(campaign, being, "roll", tried.skill)


def roll_odds(tried: Attempt) -> dict[str, float]:
    if tried.grade == "automatic":
        return d100.chances(["success"], LEVELS)
    return d100.chances((str(Roll(tried.target, face).level) for face in FACES), LEVELS)


def matched(first: Attempt, second: Attempt) -> tuple[Attempt, Attempt]:
    if first.being is second.being:
        raise Refusal(f"{first.being} needs someone else to roll against.")
    ours, theirs = d100.levelled(first.target, second.target)
    return first._replace(target=ours), second._replace(target=theirs)


def oppose(campaign: Campaign, tried: Attempt, against: Roll) -> tuple[Roll, Roll]:
    """Roll against a die that has fallen already. Returns the new roll, and then that one.

    Their earlier rolls stay open to Luck.
    """
    ours, theirs = d100.levelled(tried.target, against.target)
    return roll_die(campaign, tried._replace(target=ours)), against._replace(target=theirs)


def every_pair(first: Attempt, second: Attempt) -> list[tuple[Roll, Roll]]:
    return [(Roll(first.target, a), Roll(second.target, b)) for a, b in product(FACES, FACES)]


def _winner(ours: Roll, theirs: Roll, differential: bool) -> int | None:
    """Which of the two sides has won, if either."""
    for side, (one, other) in enumerate([(ours, theirs), (theirs, ours)]):
        if one.effects_over(other) if differential else one.beats(other):
            return side
    return None


def contest(campaign: Campaign, first: Attempt, second: Attempt, differential: bool) -> Events:
    sides = matched(first, second)
    while True:
        ours, theirs = rolled = [new_roll(campaign, side) for side in sides]
        yield from map(roll_event, sides, rolled)
        if differential or not ours.ties(theirs):
            break
    beings = first.being, second.being
    for side, rival, own, other in zip(sides, beings[::-1], rolled, rolled[::-1], strict=True):
        side.being.last = LastRoll(
            skill=side.skill, roll=own, retried=True, against=other, differential=differential
        )
        side.being.rival = rival.id
    yield verdict(campaign, beings, ours, theirs, differential)
    for side in sides:
        yield from reminders.due(campaign, side.being, "roll", side.skill)


def verdict(
    campaign: Campaign, sides: tuple[Being, Being], ours: Roll, theirs: Roll, differential: bool
) -> Event:
    if (side := _winner(ours, theirs, differential)) is None:
        result = "Neither wins"
    else:
        effects = count(abs(ours.level - theirs.level), "Special Effect")
        result = f"{sides[side]} wins {effects}" if differential else f"{sides[side]} wins"
    faces = [ours.face, theirs.face]
    rolls.remember(campaign, faces, total=ours.face, outcome=str(ours.level), result=result)
    return Event(result, *sides, fact=last_roll(campaign, f"{sides[0]} contests with {sides[1]}"))


def contest_odds(first: Attempt, second: Attempt, differential: bool) -> dict[str, float]:
    said = {0: f"{first.being} wins", 1: f"{second.being} wins", None: "neither"}
    pairs = [
        (a, b) for a, b in every_pair(*matched(first, second)) if differential or not a.ties(b)
    ]
    return d100.chances((said[_winner(a, b, differential)] for a, b in pairs), said.values())


def spend_luck(campaign: Campaign, being: Being, to: str, foe: Being | None = None) -> Events:
    campaign.require(being.luck > 0, "Luck Points", f"{being} has no Luck Point left.")
    if being.luck > 0:
        being.luck_spent += 1
    yield Event(f"{being} spends a Luck Point {to} ({being.luck} left)", being, foe)
