"""Checks, and the powers that are rolled like them."""

from collections.abc import Mapping
from typing import NamedTuple

from tracker.commands.grid import SQUARE
from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.games.synthicide.commands.values import (
    ANYONE,
    ATTRIBUTE,
    DIFFICULTY,
    SHARPER,
    effort,
    named,
    several,
)
from tracker.games.synthicide.rules import focuses, powers, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.rolls import Check, Effort
from tracker.games.synthicide.rules.tables import KINDS, TRAITS
from tracker.games.synthicide.rules.uses import Use
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Value, between
from tracker.rules.squares import Square


class Sides(NamedTuple):
    """Who rolls what, and who may roll against them."""

    who: Combatant
    attribute: str
    against: Combatant | None
    versus: str | None


def _checks(campaign: Campaign, sides: Sides, effort: Effort) -> tuple[Check, Check | None]:
    who, attribute, against, versus = sides
    theirs = Check(campaign, against, versus or attribute, against=who) if against else None
    return Check(campaign, who, attribute, effort, against), theirs


def _roll_odds(
    campaign: Campaign, sides: Sides, difficulty: int | None, effort: Effort
) -> Mapping[str, float]:
    ours, theirs = _checks(campaign, sides, effort)
    if theirs and difficulty is None:
        return rolls.contest_odds(ours, theirs)
    return rolls.odds(ours, rolls.USUAL if difficulty is None else difficulty)


@change("roll", "roll Marcu awareness --difficulty 9", odds=_roll_odds)
@argument("who", ANYONE, spaced=True)
@argument("attribute", ATTRIBUTE)
@option("--difficulty", DIFFICULTY, "A number or a name on the ladder. Standard, 6, if not given.")
@option("--against", ANYONE, "Whom it is against. Without a DIFF, they roll too.")
@option("--versus", ATTRIBUTE, "What they roll, if not the same attribute.")
@effort
def roll(campaign: Campaign, sides: Sides, difficulty: int | None, effort: Effort) -> Events:
    """Roll a d10 and an attribute against a DIFF, or head to head."""
    ours, theirs = _checks(campaign, sides, effort)
    if theirs and difficulty is None:
        yield from rolls.contest(ours, theirs)
    else:
        yield from rolls.attempt(ours, rolls.USUAL if difficulty is None else difficulty)
    yield from rolls.unclaimed(ours)


def _powers(campaign: Campaign, given: Given) -> Choices:
    usable = powers.usable(campaign.find(given.get("who", ""), Sharper))
    return {name: TRAITS.get(name, {}).get("does", "") for name in usable}


class TypedUse(NamedTuple):
    """The use of a power, with the power and its targets as they were typed."""

    who: Sharper
    power: str
    targets: str
    difficulty: int | None
    amount: int | None
    overcharge: bool
    infirmary: bool
    to: Square | None


def _use(campaign: Campaign, typed: TypedUse, effort: Effort) -> Use:
    who, power, targets, difficulty, amount, overcharge, infirmary, to = typed
    known = powers.usable(who)
    known = known if names.matches(power, known) else [*known, *KINDS["power"], *KINDS["psychic"]]
    chosen = names.pick(power, dict.fromkeys(known), "power")
    on = named(campaign, targets, Combatant)
    return Use(who, chosen, on, effort, difficulty, amount, overcharge, infirmary, to)


def _power_odds(campaign: Campaign, typed: TypedUse, effort: Effort) -> Mapping[str, float]:
    return powers.odds(campaign, _use(campaign, typed, effort))


@change("power", "power Sharook teleport --overcharge", title="Use a power", odds=_power_odds)
@argument("who", SHARPER)
@argument("power", Value(name="power", suggest=_powers))
@text("targets", several(Combatant))
@option("--to", SQUARE, "The square that a teleport goes to.")
@flag("--overcharge", "Pay HP to make a psychic power stronger.")
@option("--difficulty", DIFFICULTY, "The DIFF, where it is the GM's.")
@option("--amount", between(1, 1000), "Mouths to feed, clues in hand, or the drugs' value.")
@flag("--infirmary", "There is an infirmary to hand, though no ship has one.")
@effort
def power(campaign: Campaign, typed: TypedUse, effort: Effort) -> Events:
    """Use a power, on one or more targets if it takes any."""
    return powers.use(campaign, _use(campaign, typed, effort))


def _surgery_odds(
    campaign: Campaign, doctor: Sharper, patient: Combatant, effort: Effort
) -> Mapping[str, float]:
    return powers.odds(campaign, Use(doctor, focuses.SURGERY, [patient], effort))


@change("surgery", "surgery Odile Marcu", title="Field Surgery", odds=_surgery_odds)
@argument("doctor", SHARPER)
@argument("patient", ANYONE, spaced=True)
@effort
def surgery(campaign: Campaign, doctor: Sharper, patient: Combatant, effort: Effort) -> Events:
    """Spend an hour and §4 of supplies on Field Surgery: 20 HP back, or 1 more lost."""
    return powers.use(campaign, Use(doctor, focuses.SURGERY, [patient], effort))
