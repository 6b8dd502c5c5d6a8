"""Experience Rolls, training, Passions and rank in the Guild."""

import re

from tracker.core import names, words
from tracker.core.arithmetic import divided_up
from tracker.core.calendar import DAY, WEEK, spelled
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.words import because, count, listed
from tracker.games.mythic.rules import d100, rolls, settings, skills
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.records import Course
from tracker.games.mythic.rules.tables import ORIGINS, SKILLS, TALENTS, step_of
from tracker.rules import money
from tracker.rules.downtime import Downtime

YEAR = 365 * DAY
RANKS = ORIGINS["ranks"]
SHIFTS = {"weak": 0, "moderate": 5, "strong": 10}
# For the first, the second, the third and any later Passion.
PASSION_BONUSES = (40, 30, 20, 0)


def _raise(being: Being, skill: str, points: int, why: str = "") -> Event:
    before = rolls.rollable(being).get(skill, 0)
    if skill in being.passions:
        being.passions[skill] = max(0, before + points)
    else:
        being.gain(skill, points)
    return Event(f"{being} {skill} {before} → {rolls.rollable(being)[skill]}{because(why)}", being)


def award(campaign: Campaign, being: Being, xr: int, why: str) -> Events:
    xr = max(settings.LEAST_XR.of(campaign), xr + being.experience_modifier)
    being.xr += xr
    yield Event(f"{being} gains {xr} XR ({being.xr} in all){because(why)}", being)
    for skill in dict.fromkeys(being.fumbled):
        if skill in rolls.rollable(being):
            yield _raise(being, skill, 1, "learned from a fumble")
    being.fumbled = []


def _spend(campaign: Campaign, being: Being, xr: int) -> None:
    campaign.require(being.xr >= xr, "Experience Rolls", f"{being} has {being.xr} XR, not {xr}.")
    being.xr = max(0, being.xr - xr)


def _known(being: Being, typed: str) -> tuple[str, int]:
    skill = rolls.skill_of(being, typed)
    if (value := rolls.rollable(being).get(skill)) is None:
        raise Refusal(f"{being} has not learned {skill}. `train` teaches it.")
    return skill, value


def improve(campaign: Campaign, being: Being, typed: str) -> Events:
    skill, value = _known(being, typed)
    again = skill in being.improved
    campaign.require(not again, "once a session", f"{being} has improved {skill} this session.")
    _spend(campaign, being, 1)
    if not again:
        being.improved.append(skill)
    face, wits = campaign.dice.die(100), being.total("int")
    points = campaign.dice.die(4) + 1 if face + wits >= value else 1
    yield _raise(being, skill, points, f"rolled {face} + INT {wits}; {being.xr} XR left")


def improve_odds(being: Being, typed: str) -> dict[str, float]:
    needed = _known(being, typed)[1] - being.total("int")
    return d100.chances(("+1d4+1" if f >= needed else "+1" for f in d100.FACES), ["+1d4+1", "+1"])


def subject_of(being: Being, typed: str) -> str:
    """The skill or Talent that is meant. A skill's whole name beats the start of a Talent's."""
    if names.matches(typed, TALENTS) and not names.matches(typed, skills.BASES):
        return skills.talent(typed)
    whole = [talent for talent in TALENTS if names.fold(talent) == names.fold(typed)]
    return whole[0] if whole else skills.named(typed, being.skills())


def study(campaign: Campaign, being: Being, subject: str, talent: str | None) -> Events:
    """Begin on a new professional skill, Discipline or Talent, which costs Experience Rolls."""
    month, subjects = settings.MONTH.of(campaign) * DAY, [subject]
    if subject in being.skills() or subject in being.talents:
        raise Refusal(f"{being} knows {subject}. Paid training needs --time and --points.")
    if subject in skills.DISCIPLINES:
        campaign.require(not being.barred_from_force, "Force users", being.barred_from_force)
        own = [each for each in TALENTS if TALENTS[each]["discipline"] == subject]
        if talent or len(own) == 1:
            subjects.append(skills.talent(talent or own[0], own, f"Talent of {subject}"))
        minutes, xr = month, 6
    elif subject in TALENTS:
        discipline = TALENTS[subject]["discipline"]
        campaign.require(discipline in being.skills(), "Talents", f"{discipline} comes first.")
        minutes, xr = 2 * WEEK, 3
    elif skills.root(subject) == "language" and being.has_trait("linguistic-savant"):
        minutes, xr = month, 1
    else:
        minutes, xr = month, 3
    _spend(campaign, being, xr)
    course = Course(subjects=list(dict.fromkeys(subjects)), ends=campaign.now + minutes)
    yield from _enrol(campaign, being, course, f"for {xr} XR")


def take_lessons(
    campaign: Campaign, being: Being, course: Course, fee: int, trainer: Being | None
) -> Events:
    """Paid training, on the GM's terms, less the Guild's discount."""
    course.subjects = [_known(being, course.subjects[0])[0]]
    ranked = trainer if trainer and settings.DISCOUNT.of(campaign) == "trainer" else being
    of_the_trade = is_guild_skill(campaign, course.subjects[0])
    discount = RANKS[ranked.rank]["discount"] if of_the_trade else 0
    yield from _enrol(campaign, being, course, f"for +{course.points}")
    if fee:
        why = f"training, less the Guild's {discount}%" if discount else "training"
        due = divided_up(fee * (100 - discount), 100)
        yield from money.pay(campaign, being, trainer or "a trainer", due, why)


def _enrol(campaign: Campaign, being: Being, course: Course, terms: str) -> Events:
    if busy := being.course:
        campaign.require(False, "one course at a time", f"{being} is on {busy.subjects[0]}.")
    being.course = course
    lasts = spelled(course.ends - campaign.now)
    yield Event(f"{being} starts training in {listed(course.subjects)} {terms}: {lasts}", being)


def graduate(being: Being, now: int) -> Events:
    if not (course := being.course) or course.ends > now:
        return
    being.course = None
    for subject in course.subjects:
        if subject in TALENTS and subject not in being.talents:
            being.talents.append(subject)
            yield Event(f"{being} has learned {subject}", being)
        if skills.root(subject) or subject in being.passions:
            yield _raise(being, subject, course.points, "trained")


def add_passion(being: Being, typed: str) -> str:
    """Add a Passion, typed as `Loyal to Rook`, `Hates the Empire (group)` or `Greed 55`."""
    kinds = "|".join(SKILLS["passion"])
    name, kind, value = re.split(rf"(?: \(({kinds})\)| ([0-9]{{1,4}}))?$", typed, maxsplit=1)[:3]
    name = names.proper(name)
    if skills.root("-".join(names.fold(name).split())):
        raise Refusal(f"{name} is a skill. Give the Passion another name.")
    bonus = step_of(PASSION_BONUSES, len(being.passions) + 1)
    start = being.total(SKILLS["passion"][kind or "person"]) + bonus
    being.passions[name] = words.number(value) if value else being.passions.get(name, start)
    return name


def new_passion(campaign: Campaign, being: Being, typed: str) -> Events:
    """It is free in play, and costs an Experience Roll in downtime."""
    known = set(being.passions)
    if (name := add_passion(being, words.one_line(typed))) in known:
        raise Refusal(f"{being} has that Passion. --shift moves it.")
    terms = ""
    if campaign.only(Downtime).open:
        _spend(campaign, being, 1)
        terms = " for 1 XR"
    yield Event(f"{being} has a new Passion{terms}: {name} {being.passions[name]}", being)


def shift_passion(campaign: Campaign, being: Being, typed: str, shift: str, down: bool) -> Events:
    name = names.pick(typed, being.passions, f"Passion of {being}")
    points = campaign.dice.die(10) + SHIFTS[shift]
    yield _raise(being, name, -points if down else points, f"a {shift} shift")


def is_guild_skill(campaign: Campaign, skill: str) -> bool:
    """A listed skill stands for all its specialisations."""
    guild = {names.fold(each) for each in settings.GUILD_SKILLS.of(campaign).split(",")} - {""}
    return not guild.isdisjoint({names.fold(skill), names.fold(skills.root(skill))})


def promote(campaign: Campaign, being: Being) -> Events:
    """The tracker checks the years and the skills. The deeds and the backing are the GM's call."""
    ladder = list(RANKS)
    if being.rank == ladder[-1]:
        raise Refusal(f"{being} holds the Guild's highest rank.")
    rank = ladder[ladder.index(being.rank) + 1]
    needs = RANKS[rank]
    served = campaign.now - being.ranked_at >= needs["years"] * YEAR
    campaign.require(served, "Guild ranks", f"{rank} takes {needs['years']} years as {being.rank}.")
    good = [skill for skill, value in being.skills().items() if value >= needs["at"]]
    if core := needs.get("core"):
        missing = [each for each in core if each not in map(skills.root, good)]
        campaign.require(
            not missing, "Guild ranks", f"{rank} takes {listed(missing)} at {needs['at']}."
        )
    else:
        has = sum(is_guild_skill(campaign, skill) for skill in good)
        lacking = (
            f"{rank} takes {count(needs['skills'], 'Guild skill')} at {needs['at']}, not {has}."
        )
        campaign.require(has >= needs["skills"], "Guild ranks", lacking)
    being.rank, being.ranked_at = rank, campaign.now
    yield Event(f"The Bounty Hunter Guild makes {being} {rank}", being)
