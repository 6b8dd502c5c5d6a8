"""Rolls that belong to no game."""

import click

from tracker.core import notation, odds, words
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, hidden_result, option, text
from tracker.language.values import Value, anyone, between, field_names
from tracker.rules import rolls
from tracker.rules.lookup import fields_called, fields_of
from tracker.rules.sheets import Person, Sheet

MOST_TIMES = 100


def _formula(
    campaign: Campaign, what: str, skill: str
) -> tuple[notation.Formula, Sheet | None, str]:
    """The dice that a roll's words mean, with who rolls them and as which skill."""
    whole = f"{what} {skill}".strip()
    if notation.looks_like_dice(what) and not campaign.candidates(what, Sheet, whole=True):
        return notation.parse(whole), None, ""
    if (not skill or notation.looks_like_dice(whole)) and not campaign.candidates(what, Sheet):
        return notation.parse(whole), None, ""
    roller = campaign.find(what, Sheet)
    if not skill:
        raise click.UsageError(f"Say what {roller} rolls: roll NAME SKILL.")
    dice = rolls.holds_dice(skill) or "@" in skill
    if dice and not fields_called(fields_of(campaign, roller), skill):
        return rolls.formula_on(campaign, roller, skill), roller, ""
    name, formula = rolls.skill_formula(campaign, roller, skill)
    return formula, roller, name


def _chances(campaign: Campaign, what: str, skill: str) -> dict[str, float]:
    return odds.of_roll(_formula(campaign, what, skill)[0])


@change("roll", "roll 2d6+1", odds=_chances)
@argument("what", anyone(Person))
@text("skill", field_names("what", groups=True))
@option("--label", Value(words.one_line), "What it is for, as the journal will say.", default="")
@option("--times", between(1, MOST_TIMES), "Roll so many times.", default=1)
@hidden_result
def roll(campaign: Campaign, what: str, skill: str, label: str, times: int, hidden: bool) -> Events:
    """Roll dice (2d6+1, 4d6dl1, d20+5 adv vs 15, 6d10>=8, 4dF), or someone's skill.

    A free-form sheet rolls the `skill-roll` setting, with the rating as its N. After a name, @helm
    in the dice is that field of their sheet.
    """
    if times > 1 and campaign.dice.got is not None:
        raise click.UsageError("--got stands for one roll. With --times, give --dice.")
    formula, roller, name = _formula(campaign, what, skill)
    for _ in range(times):
        yield from rolls.roll(campaign, formula, roller, name, label=label, hidden=hidden)
