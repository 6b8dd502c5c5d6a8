"""Wounds, hazards and treatment."""

from collections.abc import Callable

from tracker.core import calendar, names, notation
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Events
from tracker.games.mythic.commands import values
from tracker.games.mythic.commands.values import BEING
from tracker.games.mythic.rules import harm, hazards, healing, held, reminders, rolls
from tracker.games.mythic.rules.being import Being
from tracker.games.mythic.rules.harm import Hit
from tracker.games.mythic.rules.records import Affliction
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import TEXT, Pick, Value, between
from tracker.rules import conditions

TIME = Value(calendar.duration, "time")
HAZARDS = {
    "fall": "so many metres",
    "fire": "a round of it, at intensity 1 to 5",
    "suffocation": "so many rounds, once their breath has run out",
    "poison": "of this Potency",
    "disease": "of this Potency",
}
TREATMENT = values.own(
    "treatment", lambda _, b: healing.TREATMENTS | dict.fromkeys(b.conditions, "it is over")
)


@change("harm", "harm Jo 9 --at chest", rolls=True)
@values.who
@text("damage", Value(name="n"), required=True)
@option("--at", values.location(), "Where it hits. A d20 decides if you do not.")
@flag("--no-armour", "Armour does not count.")
@flag("--ion", "It meets a droid's ion armour instead.")
@option(
    "--energy", Pick(list(held.DEFLECTED_BY), "energy"), "Its type, for Talents that ward it off."
)
def harm_(
    campaign: Campaign,
    who: Being,
    damage: str,
    at: str | None,
    no_armour: bool,
    ion: bool,
    energy: str | None,
) -> Events:
    """Deal damage, as a number or dice, less armour. Words are a condition, such as prone."""
    if not (damage.lstrip("+-")[:1].isdecimal() or notation.looks_like_dice(damage)):
        yield from conditions.harm(who, None, damage)
        return
    if damage.startswith("-"):
        raise Refusal("Damage cannot be negative. `treat` or `set` gives hit points back.")
    amount = notation.parse(damage).roll(campaign.dice).total
    at = harm.locate(campaign, who, at)
    armour = who.ion_armour if ion and who.droid else who.protection(at)
    yield from harm.harm(campaign, who, Hit(amount, at, 0 if no_armour else armour, energy or ""))
    if ion:
        yield from reminders.due(campaign, who, "ion")


@change("endure", "endure Jo", rolls=True, title="Roll Endurance for a wound")
@values.who
@argument("at", values.location(), default=None)
@option("--against", between(1, 95), "The d100 of the attack, which the roll must beat.")
def endure(campaign: Campaign, who: Being, at: str | None, against: int | None) -> Events:
    """Roll Endurance for a Serious or Major Wound that `harm` dealt."""
    return harm.endure(campaign, who, at, against)


@change("hazard", "hazard Jo fall 6", rolls=True, title="Suffer a hazard")
@values.who
@argument("kind", Pick(HAZARDS, "hazard"))
@argument("strength", between(1, 500))
@option("--name", TEXT, "What the poison or disease is called.")
@option("--resist", Pick(("endurance", "willpower")), "What resists it.", default="endurance")
@option("--onset", TIME, "How long it takes to set in.")
@option("--lasts", TIME, "How long it lasts.", default="1d")
def hazard(
    campaign: Campaign,
    who: Being,
    kind: str,
    strength: int,
    name: str | None,
    resist: str,
    onset: int | None,
    lasts: int,
) -> Events:
    """Suffer a fall, fire, suffocation, a poison or a disease."""
    sudden: dict[str, Callable[[Campaign, Being, int], Events]] = {
        "fall": hazards.fall,
        "fire": hazards.burn,
        "suffocation": hazards.suffocate,
    }
    if kind in sudden:
        return sudden[kind](campaign, who, strength)
    begins = campaign.now + (onset or 0)
    affliction = Affliction(name=names.proper(name or kind), begins=begins, ends=begins + lasts)
    return hazards.expose(campaign, rolls.reaction(campaign, who, resist), strength, affliction)


@change("treat", "treat Jo first-aid --by Tee", rolls=True)
@values.who
@text("what", TREATMENT)
@option("--at", values.own("wound", lambda _, b: b.worst_first()), "Which wound, if not the worst.")
@option("--by", BEING, "Who rolls for it. Without this, it has worked.")
def treat(campaign: Campaign, who: Being, what: str, at: str | None, by: Being | None) -> Events:
    """Give first aid, healing, a medpac, bacta, stasis or a repair, or clear a condition."""
    return healing.treat(campaign, who, what, at, by)
