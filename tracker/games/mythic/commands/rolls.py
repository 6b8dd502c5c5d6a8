"""Skill rolls, contests and Luck."""

from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING, ROLLED_GRADE
from tracker.games.mythic.rules import fights, harm, hazards, luck, rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.rolls import Attempt
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Named, Pick

sight = flag("--sight", "Perception is by sight, which some species and gifts make easier.")


class SkillRoll(NamedTuple):
    who: Being
    skill: str
    grade: str
    augment: str | None
    retry: bool
    sight: bool


def _attempt(campaign: Campaign, asked: SkillRoll) -> Attempt:
    who, skill, grade, augment, retry, sight = asked
    keen = rolls.eased_by_sight(who, rolls.skill_of(who, skill)) if sight else 0
    return rolls.attempt(campaign, who, skill, grade, augment, (1 if retry else 0) - keen)


def _roll_odds(campaign: Campaign, asked: SkillRoll) -> dict[str, float]:
    return rolls.roll_odds(_attempt(campaign, asked))


@change("roll", "roll Jo athletics --grade hard", odds=_roll_odds)
@values.who
@text("skill", values.skill(), required=True)
@values.grade
@values.augment
@flag("--retry", "A second try at a failed roll, a grade harder.")
@sight
def roll(campaign: Campaign, asked: SkillRoll) -> Events:
    """Roll d100 under a skill or a Passion. Fatigue, gifts and Talents move the grade."""
    return rolls.roll(campaign, _attempt(campaign, asked), retry=asked.retry)


class Contest(NamedTuple):
    who: Being
    skill: str
    rival: Being
    their_skill: str | None
    grade: str
    their_grade: str
    augment: str | None
    differential: bool
    sight: bool


def _sides(campaign: Campaign, asked: Contest) -> tuple[Attempt, Attempt, bool]:
    def harder(being: Being, typed: str, rival: Being) -> int:
        skill = rolls.skill_of(being, typed)
        keen = rolls.eased_by_sight(being, skill) if asked.sight else 0
        return rolls.hindered_by(rival, skill) - keen

    who, rival = asked.who, asked.rival
    first = rolls.attempt(
        campaign, who, asked.skill, asked.grade, asked.augment, harder(who, asked.skill, rival)
    )
    theirs = asked.their_skill or first.skill
    second = rolls.attempt(
        campaign, rival, theirs, asked.their_grade, harder=harder(rival, theirs, who)
    )
    return first, second, asked.differential


def _contest_odds(campaign: Campaign, asked: Contest) -> dict[str, float]:
    return rolls.contest_odds(*_sides(campaign, asked))


@change("contest", "contest Jo stealth Sergeant perception", odds=_contest_odds)
@values.who
@argument("skill", values.skill())
@argument("rival", BEING)
@argument("their_skill", values.skill("rival"), default=None)
@values.rolled_grade
@option("--their-grade", ROLLED_GRADE, "How hard it is for the rival.", default="standard")
@values.augment
@flag("--differential", "The better side earns Special Effects.")
@sight
def contest(campaign: Campaign, asked: Contest) -> Events:
    """An opposed roll. The rival uses the same skill unless another is named."""
    return rolls.contest(campaign, *_sides(campaign, asked))


@change("luck", "luck Jo reroll", rolls=True, title="Spend Luck")
@argument("who", Named(Being))
@argument("use", Pick(luck.USES, "use of Luck"))
@option(
    "--roll",
    values.own("roll", lambda c, b: list(luck.open_rolls(c, b))),
    "Which roll, where several could be changed.",
)
def use_luck(campaign: Campaign, who: Being, use: str, roll: str | None) -> Events:
    """Spend a Luck Point. They come back when a session starts."""
    if use in ("reroll", "swap"):
        return luck.change_roll(campaign, who, roll, swap=use == "swap")
    if use == "foe":
        return luck.make_foe_reroll(campaign, who)
    if use == "action":
        return fights.buy_action(campaign, who)
    if use == "soften":
        return harm.soften(campaign, who)
    return luck.last_act(campaign, who)


def _exert_odds(campaign: Campaign, who: Being, skill: str, grade: str) -> dict[str, float]:
    return rolls.roll_odds(rolls.attempt(campaign, who, skill, grade))


@change("exert", "exert Jo brawn", odds=_exert_odds)
@values.who
@argument("skill", Pick(("athletics", "brawn", "endurance"), "skill"), default="endurance")
@values.grade
def exert(campaign: Campaign, who: Being, skill: str, grade: str) -> Events:
    """Roll for hard work. A failure is a level of fatigue, and wounds heal slower for it."""
    return hazards.exert(campaign, rolls.attempt(campaign, who, skill, grade))
