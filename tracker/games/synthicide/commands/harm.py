"""Harm and healing."""

from tracker.commands.people import amount_and_name
from tracker.core import names, words
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import ANYONE
from tracker.games.synthicide.rules import harm, living, reminders
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.language.declarations import argument, change, flag, text
from tracker.language.values import Choices, Given, Named, Value
from tracker.rules import conditions


def _hp(points: int) -> int:
    if points < 1:
        raise Refusal("An amount of HP is 1 or more.")
    return points


@change("harm", "harm Marcu 9", rolls=True)
@argument("who", ANYONE)
@text("injury", required=True)
@flag("--psychic", "It is psychic damage, which Immunity halves.")
def harm_(campaign: Campaign, who: Combatant, injury: str, psychic: bool) -> Events:
    """Take damage straight off HP, or add a condition, or both."""
    points, condition = amount_and_name(injury)
    if points is not None:
        yield from harm.hit(campaign, who, _hp(points), psychic=psychic)
    if condition:
        yield from conditions.harm(who, None, condition)
    if not psychic:
        yield from reminders.due(who, "harm")


def _suggested(campaign: Campaign, given: Given) -> Choices:
    return harm.treatments(campaign.find(given.get("who", ""), Combatant))


@change("treat", "treat Marcu medi-bot")
@argument("who", ANYONE)
@text("what", Value(suggest=_suggested))
def treat(campaign: Campaign, who: Combatant, what: str) -> Events:
    """Heal someone: by a number of HP, a surgery that worked, a medi-bot, a meal or a dose.

    With nothing named it is surgery, or for someone unhurt their oldest condition.
    """
    what = what or ("surgery" if who.lost_hp > 0 or not who.conditions else who.conditions[0])
    chosen = what if words.is_number(what) else names.pick(what, harm.treatments(who), "treatment")
    if chosen in who.conditions:
        return conditions.treat(who, chosen)
    if chosen == "medi-bot":
        return harm.medibot(campaign, who)
    if isinstance(who, Sharper) and chosen in ("meal", "illuminix"):
        return living.eat(campaign, who) if chosen == "meal" else living.dose(who)
    harm.require_hurt(who)
    return harm.heal(
        campaign, who, harm.SURGERY_HEALS if chosen == "surgery" else _hp(words.number(what))
    )


@change("revive", "revive Marcu")
@argument("who", Named(Sharper, lambda sharper: sharper.dead), spaced=True)
def revive(campaign: Campaign, who: Sharper) -> Events:
    """Have a doctor bring someone back from death, at 1 HP, for 1 of their Resolve."""
    return harm.revive(campaign, who)
