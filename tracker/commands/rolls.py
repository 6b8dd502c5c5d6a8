"""Rolls that belong to no game."""

import click

from tracker.core import notation, odds
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, text
from tracker.language.values import anyone, field_names
from tracker.rules import rolls
from tracker.rules.lookup import fields_called, fields_of
from tracker.rules.sheets import Person, Sheet


def _formula(
    campaign: Campaign, what: str, skill: str
) -> tuple[notation.Formula, Sheet | None, str]:
    """The dice that a roll's words mean, with who rolls them and as which skill."""
    if notation.looks_like_dice(what) and not campaign.candidates(what, Sheet, whole=True):
        return notation.parse(f"{what} {skill}"), None, ""
    if not skill and not campaign.candidates(what, Sheet):
        return notation.parse(what), None, ""
    roller = campaign.find(what, Sheet)
    if not skill:
        raise click.UsageError(f"Say what {roller} rolls: roll NAME SKILL.")
    if notation.is_dice(skill) and not fields_called(fields_of(campaign, roller), skill):
        return notation.parse(skill), roller, ""
    name, formula = rolls.skill_formula(campaign, roller, skill)
    return formula, roller, name


def _chances(campaign: Campaign, what: str, skill: str) -> dict[str, float]:
    return odds.of_totals(_formula(campaign, what, skill)[0])


@change("roll", "roll 2d6+1", odds=_chances)
@argument("what", anyone(Person))
@text("skill", field_names("what", groups=True))
def roll(campaign: Campaign, what: str, skill: str) -> Events:
    """Roll dice (2d6+1, 4d6kh3, 2d6kl1, d66, d%, 1d6!), or someone's skill.

    A free-form sheet rolls the `skill-roll` setting, with the rating as its N.
    """
    return rolls.roll(campaign, *_formula(campaign, what, skill))
