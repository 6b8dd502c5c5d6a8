"""Harm and treatment."""

from tracker.commands.people import amount_and_name
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.own.rules import harm
from tracker.games.own.rules.sheets import FileSheet
from tracker.language.declarations import argument, change, text
from tracker.language.values import Given, Named, Value
from tracker.rules import conditions
from tracker.rules.sheets import Person, Sheet


def _suffered(campaign: Campaign, given: Given) -> list[str]:
    who = campaign.find(given.get("who", ""), Person)
    return [*who.conditions, *(harm.marked(campaign, who) if isinstance(who, FileSheet) else ())]


@change("harm", "harm Kira 2")
@argument("who", Named(Sheet, lambda each: isinstance(each, Person)))
@text("injury", required=True)
def harm_(campaign: Campaign, who: Sheet, injury: str) -> Events:
    """Harm someone by an amount, a condition, or both.

    The amount comes off the field that the game's file names as `harm`. A condition that is the
    name of one of the sheet's flags marks it.
    """
    amount, what = amount_and_name(injury)
    if isinstance(who, FileSheet):
        if amount is not None and amount > 0 and harm.has_track(campaign, who):
            yield from harm.take(campaign, who, amount)
            amount = None
        if flag := harm.flag_called(campaign, who, what):
            yield from harm.mark(campaign, who, flag, True)
            what = ""
    if what or amount is not None or not injury:
        yield from conditions.harm(campaign.get(who.id, Person), amount, what)


@change("treat", "treat Kira shaken")
@argument("who", Named(Person))
@text("what", Value(suggest=_suffered))
def treat(campaign: Campaign, who: Person, what: str) -> Events:
    """Clear a marked flag or a condition: the one named, or else the oldest condition."""
    flags = harm.marked(campaign, who) if isinstance(who, FileSheet) else []
    if flags and (what or not who.conditions):
        what = names.pick(what, [*flags, *who.conditions], "condition") if what else flags[0]
    if isinstance(who, FileSheet) and what in flags:
        return harm.mark(campaign, who, what, False)
    return conditions.treat(who, what)
