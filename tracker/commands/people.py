"""Rolls, harm and money."""

import click

from tracker.core import names, notation, odds, words
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.language.declarations import argument, change, flag, text
from tracker.language.values import Choices, Given, Named, Value, anyone, field_names
from tracker.rules import conditions, money, new_names, rolls
from tracker.rules.lookup import fields_called, fields_of
from tracker.rules.money import Party, Team
from tracker.rules.sheets import Person, Sheet, whole_crew

AMOUNT = Value(money.amount, "amount")
PURSE = anyone(Party, "outside")


def _payees(campaign: Campaign, given: Given) -> Choices:
    purses = PURSE.choices(campaign, given)
    return {name: about for name, about in purses.items() if name != given.get("payer")}


PAYEE = Value(name="name", suggest=_payees)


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


def amount_and_name(injury: str) -> tuple[int | None, str]:
    """`2 burned hand`, `2` or `burned hand`."""
    first, _, rest = injury.partition(" ")
    return (
        (words.number(first), rest.strip().strip('"')) if words.is_number(first) else (None, injury)
    )


@change("harm", "harm Ilse 2 burned hand")
@argument("who", Named(Person))
@text("injury", required=True)
def harm_(campaign: Campaign, who: Person, injury: str) -> Events:
    """Harm someone by an amount, a condition, or both.

    On a free-form sheet the amount comes off a track called hp, health, life or hits, or goes on
    one called harm, wounds, damage or injuries.
    """
    return conditions.harm(who, *amount_and_name(injury))


@change("treat", "treat Tobiah sprained")
@argument("who", Named(Person))
@text("what", Value(suggest=lambda c, given: c.find(given.get("who", ""), Person).conditions))
def treat(campaign: Campaign, who: Person, what: str) -> Events:
    """Record a treatment that worked: the condition named, or else the oldest, is gone."""
    return conditions.treat(who, what)


@change("pay", "pay crew Ilse 20 her share")
@argument("payer", PURSE)
@argument("payee", PAYEE)
@argument("amount", AMOUNT)
@text("why")
@flag("--each", "`crew` means every active member, for the whole amount each.")
@flag("--split", "`crew` means every active member, for a share each.")
@flag("--new", "An unknown name is someone outside, however like a known one it is.")
def pay(
    campaign: Campaign,
    payer: str,
    payee: str,
    amount: int,
    why: str,
    each: bool,
    split: bool,
    new: bool,
) -> Events:
    """Move money between any two purses. An unknown name is someone outside."""
    giver, taker = (_purse(campaign, typed, new) for typed in (payer, payee))
    why = money.without_unit(words.one_line(why))
    if not (each or split):
        yield from money.pay(campaign, giver, taker, amount, why)
        return
    if (each and split) or not (isinstance(giver, Team) or isinstance(taker, Team)):
        raise click.UsageError("Give --each or --split, with `crew` on one side.")
    crew = [member for member in whole_crew(campaign) if member not in (giver, taker)]
    amounts = money.shares(amount, len(crew)) if split and crew else [amount] * len(crew)
    for member, share in zip(crew, amounts, strict=True):
        if isinstance(taker, Team):
            yield from money.pay(campaign, giver, member, share, why)
        else:
            yield from money.pay(campaign, member, taker, share, why)


def _purse(campaign: Campaign, typed: str, new: bool) -> Party | str:
    if names.fold(typed) == "outside":
        return "someone outside"
    return new_names.known(campaign, typed, Party, new=new) or names.proper(typed)
