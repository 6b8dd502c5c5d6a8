"""Dice where a number may stand, as in `set Wen hp -[[2d4]]`."""

import re
from typing import NamedTuple

from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.events import Event
from tracker.core.fields import Field, Number, Reference, Text, Words
from tracker.core.things import Thing
from tracker.rules import rolls

# The dice may have labels, in single brackets.
_ROLL = re.compile(r"([-+−]?)\[\[((?:[^\[\]]|\[[^\[\]]*\]){1,300})\]\]")
_NUMBER_OR_TRACK = re.compile(r"[-+]?[0-9]+( */ *[0-9]+)?")


class Resolved(NamedTuple):
    typed: str
    events: list[Event]


def resolve(
    campaign: Campaign, thing: Thing, field: Field | None, key: str, typed: str
) -> Resolved:
    """A value with its dice rolled. In a text they stay as written. `field` is None if new."""
    events: list[Event] = []

    def rolled(match: re.Match[str]) -> str:
        formula = rolls.formula_on(campaign, thing, match[2])
        thrown = formula.throw(campaign.dice)
        name = f"{thing.title(campaign)} {field.name if field else key}"
        said = f"Rolled {formula.text} for {name}: {rolls.described(formula, thrown)}"
        events.append(Event(said, thing, secret=bool(field and field.secret), quotes=match[2]))
        if not match[1]:
            return str(thrown.total)
        return f"{thrown.total if match[1] == '+' else -thrown.total:+}"

    if not _takes_a_number(campaign, thing, field, typed):
        return Resolved(typed, [])
    return Resolved(_ROLL.sub(rolled, typed), events)


def _takes_a_number(campaign: Campaign, thing: Thing, field: Field | None, typed: str) -> bool:
    if isinstance(field, Number):
        return True
    if isinstance(field, Text | Words | Reference):
        return False
    if not _NUMBER_OR_TRACK.fullmatch(_ROLL.sub("1", typed)):
        return False
    # Anything else in double brackets is a link.
    try:
        return all(rolls.formula_on(campaign, thing, m[2]).pools for m in _ROLL.finditer(typed))
    except Refusal:
        return False
