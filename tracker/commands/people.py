"""Harm and money."""

import click

from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Named, Value, anyone
from tracker.rules import conditions, money, new_names
from tracker.rules.conditions import Lasting
from tracker.rules.money import Party, Team
from tracker.rules.sheets import Person, whole_crew

LENGTHS = {"1r": "a round", "2r": "two rounds", "1h": "an hour", "1d": "a day"}
LASTING = Value(conditions.lasting, "length", lambda campaign, given: LENGTHS)
AMOUNT = Value(money.amount, "amount")
PURSE = anyone(Party, "outside")


def _payees(campaign: Campaign, given: Given) -> Choices:
    purses = PURSE.choices(campaign, given)
    return {name: about for name, about in purses.items() if name != given.get("payer")}


PAYEE = Value(name="name", suggest=_payees)


def amount_and_name(injury: str) -> tuple[int | None, str]:
    """`2 burned hand`, `2` or `burned hand`."""
    first, _, rest = injury.partition(" ")
    return (
        (words.number(first), rest.strip().strip('"')) if words.is_number(first) else (None, injury)
    )


@change("harm", "harm Ilse 2 burned hand")
@argument("who", Named(Person))
@text("injury", required=True)
@option("--for length", LASTING, "The condition ends after so many rounds (2r) or so long (1h).")
def harm_(campaign: Campaign, who: Person, injury: str, length: Lasting | None) -> Events:
    """Harm someone by an amount, a condition, or both.

    On a free-form sheet the amount comes off a track called hp, health, life or hits, or goes on
    one called harm, wounds, damage or injuries. In any game, --for gives a condition that ends by
    itself, and names with commas between them harm several at once.
    """
    amount, what = amount_and_name(injury)
    if length is None:
        yield from conditions.harm(who, amount, what)
        return
    if not what:
        raise Refusal("--for needs a condition, as in: harm Ilse stunned --for 2r")
    if amount is not None and who.game:
        raise Refusal(f"Give {who} the harm first, and then the condition with --for.")
    if amount is not None:
        yield from conditions.harm(who, amount, "")
    yield from conditions.suffer_for(campaign, who, what, length)


@change("treat", "treat Tobiah sprained")
@argument("who", Named(Person))
@text("what", Value(suggest=lambda c, given: c.find(given.get("who", ""), Person).conditions))
def treat(campaign: Campaign, who: Person, what: str) -> Events:
    """Heal someone of the condition that is named, or else of their oldest."""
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
