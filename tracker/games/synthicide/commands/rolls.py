"""Checks, and the powers that are rolled like them."""

from collections.abc import Mapping
from typing import Any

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
from tracker.games.synthicide.rules import powers, rolls
from tracker.games.synthicide.rules.characters import Sharper
from tracker.games.synthicide.rules.combatant import Combatant
from tracker.games.synthicide.rules.powers import Use
from tracker.games.synthicide.rules.rolls import Check, Effort
from tracker.games.synthicide.rules.tables import KINDS, TRAITS
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import Choices, Given, Value, between


def _sides(
    campaign: Campaign,
    who: Combatant,
    attribute: str,
    against: Combatant | None,
    versus: str | None,
    **declared: Any,
) -> tuple[Check, Check | None]:
    theirs = Check(campaign, against, versus or attribute, against=who) if against else None
    return Check(campaign, who, attribute, Effort(**declared), against), theirs


def _roll_odds(campaign: Campaign, difficulty: int | None, **given: Any) -> Mapping[str, float]:
    ours, theirs = _sides(campaign, **given)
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
def roll(campaign: Campaign, difficulty: int | None, **given: Any) -> Events:
    """Roll a d10 and an attribute against a DIFF, or head to head."""
    ours, theirs = _sides(campaign, **given)
    if theirs and difficulty is None:
        return rolls.contest(ours, theirs)
    return rolls.attempt(ours, rolls.USUAL if difficulty is None else difficulty)


def _powers(campaign: Campaign, given: Given) -> Choices:
    usable = powers.usable(campaign.find(given.get("who", ""), Sharper))
    return {name: TRAITS.get(name, {}).get("does", "") for name in usable}


def _use(campaign: Campaign, who: Sharper, power: str, targets: str, **given: Any) -> Use:
    known = powers.usable(who)
    known = known if names.matches(power, known) else [*known, *KINDS["power"], *KINDS["psychic"]]
    declared = Effort(**{key: given.pop(key) for key in Effort._fields})
    chosen = names.pick(power, dict.fromkeys(known), "power")
    return Use(who, chosen, named(campaign, targets, Combatant), declared, **given)


def _power_odds(campaign: Campaign, **given: Any) -> Mapping[str, float]:
    return powers.odds(campaign, _use(campaign, **given))


@change("power", "power Sharook teleport --overcharge", odds=_power_odds)
@argument("who", SHARPER)
@argument("power", Value(name="power", suggest=_powers))
@text("targets", several(Combatant))
@flag("--overcharge", "Pay HP to make a psychic power stronger.")
@option("--difficulty", DIFFICULTY, "The DIFF, where it is the GM's.")
@option("--amount", between(1, 1000), "Mouths to feed, clues in hand, or the drugs' value.")
@flag("--infirmary", "There is an infirmary to hand, though no ship has one.")
@effort
def power(campaign: Campaign, **given: Any) -> Events:
    """Use a power, on one or more targets if it takes any."""
    return powers.use(campaign, _use(campaign, **given))


def _surgery(doctor: Sharper, patient: Combatant, **declared: Any) -> Use:
    return Use(doctor, powers.SURGERY, [patient], Effort(**declared))


def _surgery_odds(campaign: Campaign, **given: Any) -> Mapping[str, float]:
    return powers.odds(campaign, _surgery(**given))


@change("surgery", "surgery Odile Marcu", odds=_surgery_odds)
@argument("doctor", SHARPER)
@argument("patient", ANYONE, spaced=True)
@effort
def surgery(campaign: Campaign, **given: Any) -> Events:
    """Spend an hour and §4 of supplies on Field Surgery: 20 HP back, or 1 more lost."""
    return powers.use(campaign, _surgery(**given))
