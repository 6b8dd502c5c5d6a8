"""Rolls that belong to no game, and the memory of the last roll of any kind."""

import re
from collections.abc import Iterator

from tracker.core import notation
from tracker.core.campaign import Campaign
from tracker.core.dice import Rolled, spaced
from tracker.core.editable import Single
from tracker.core.errors import Refusal
from tracker.core.events import Event, Events
from tracker.core.facts import RollResult
from tracker.core.fields import Derived, Field
from tracker.core.things import Link, Thing
from tracker.core.words import brief, count
from tracker.rules.lookup import field_of
from tracker.rules.settings import SKILL_ROLL, skill_roll

MOST_FIELDS = 40
# A label, which is passed over, or a field. A hyphen before a number or a die is a minus.
_FIELD = r"\[[^][]*\]|@([^\W\d]\w*(?:(?:\.|-(?![dD][0-9%]))[^\W\d]\w*)*)"


class LastRoll(Single):
    kind = "roll"
    name: str = "the last roll"
    total: int | None = None
    outcome: str = ""
    successes: int | None = None
    result: str = ""
    faces: list[int] = []
    # For what may follow it: who made it, as which imported move, and on which progress track.
    roller: Link = None
    move: str = ""
    track: Link = None

    @classmethod
    def records_roll(cls, key: str = "") -> bool:
        return True

    def fields(self, campaign: Campaign) -> Iterator[Field]:
        for key in ("total", "outcome", "successes", "result"):
            yield Derived(key, getattr(self, key))
        yield Derived("dice", ",".join(map(str, self.faces)))


def remember(
    campaign: Campaign,
    faces: list[int],
    *,
    total: int | None = None,
    outcome: str = "",
    successes: int | None = None,
    result: str = "",
) -> None:
    """Keep a roll for `get roll`."""
    last = campaign.only(LastRoll)
    last.faces, last.total, last.successes = list(faces), total, successes
    last.outcome = outcome
    last.result = result or outcome or ("" if total is None else str(total))
    last.roller, last.move, last.track = None, "", None


def credit_to(campaign: Campaign, roller: int | None, move: str, track: int | None = None) -> None:
    """Say whose roll was just remembered."""
    last = campaign.only(LastRoll)
    last.roller, last.move, last.track = roller, move, track


def roll(
    campaign: Campaign,
    formula: notation.Formula,
    roller: Thing | None = None,
    skill: str = "",
    *,
    label: str = "",
    hidden: bool = False,
) -> Events:
    thrown = formula.throw(campaign.dice)
    outcome = formula.outcome(thrown.total)
    remember(
        campaign, thrown.faces, total=thrown.total, outcome=outcome, successes=thrown.successes
    )
    attempt = f"{roller} rolls {skill}".rstrip() if roller else ""
    opening = f"{attempt}," if skill else attempt or "Rolled"
    purpose = f" for {label}" if label else ""
    yield Event(
        f"{opening} {formula.text}{purpose}: {described(formula, thrown)}",
        roller,
        secret=hidden,
        quotes=formula.text if "[" in formula.text else "",
        fact=last_roll(campaign, attempt + purpose if attempt else label, formula.text),
    )


def described(formula: notation.Formula, thrown: notation.Throw) -> str:
    """`5 4 → 9 (rerolled 1), success`."""
    said = str(Rolled(thrown.total, thrown.faces))
    if thrown.successes == thrown.total:
        successes = count(thrown.total, "success", "successes")
        said = f"{spaced(thrown.faces)} → {successes}" if thrown.faces else successes
    parts = thrown.parts.items() if len(formula.pools) > 1 else ()
    asides = [f"{label} {value}" for label, value in parts]
    if thrown.rerolled:
        asides.append(f"rerolled {spaced(thrown.rerolled)}")
    if asides:
        said += f" ({', '.join(asides)})"
    outcome = formula.outcome(thrown.total)
    return f"{said}, {outcome}" if outcome else said


def formula_on(campaign: Campaign, sheet: Thing, typed: str) -> notation.Formula:
    """A roll in which `@helm` stands for that field of a sheet: its number, or its dice."""
    read: list[str] = []

    def filled(text: str, within: list[str]) -> str:
        return re.sub(_FIELD, lambda match: value_of(match, within), text) if "@" in text else text

    def value_of(match: re.Match[str], within: list[str]) -> str:
        """A field's value, with its name as a label. Its dice may name other fields."""
        if not match[1]:
            return match[0]
        field = _rollable(field_of(campaign, sheet, match[1]), sheet)
        if field.name in within:
            raise Refusal(f"{sheet}'s {field.name} is worked out from itself.")
        if len(read) >= MOST_FIELDS:
            raise Refusal(f"That roll reads too many fields: {MOST_FIELDS} at most.")
        read.append(field.name)
        value = str(field.value) if type(field.value) is int else field.text()
        value = filled(value, [*within, field.name])
        label = brief(re.sub(r"[][]", "", field.name))
        return f" {value}[{label}]" if value.isalnum() else f" ({value})[{label}]"

    return notation.parse(filled(typed, []))


def _rollable(field: Field, sheet: Thing) -> Field:
    if type(field.value) is not int and not holds_dice(field.text()):
        raise Refusal(f"{sheet}'s {field.name} is neither a number nor dice.")
    return field


def holds_dice(text: str) -> bool:
    """Whether it starts as a roll on a sheet does, which may be with a field: `@str+d6`."""
    return notation.looks_like_dice(re.sub(_FIELD, "1", text) if "@" in text else text)


def skill_formula(campaign: Campaign, roller: Thing, skill: str) -> tuple[str, notation.Formula]:
    """A field that holds dice is rolled as it is. A number is the N of the campaign's roll."""
    field = _rollable(field_of(campaign, roller, skill), roller)
    if holds_dice(field.text()):
        return field.name, formula_on(campaign, roller, field.text())
    return field.name, skill_roll(SKILL_ROLL.of(campaign), field.value)


def last_roll(campaign: Campaign, attempt: str, dice: str = "") -> RollResult:
    """The roll that was just remembered, as a fact for its event."""
    kept = campaign.only(LastRoll)
    fitting = (
        pool for pool in reversed(campaign.dice.pools) if pool.startswith(f"{len(kept.faces)}d")
    )
    outcome = kept.outcome or ("" if kept.result == str(kept.total) else kept.result)
    return RollResult(
        attempt=attempt,
        dice=dice or next(fitting, ""),
        faces=kept.faces,
        total=kept.total,
        outcome=outcome,
    )
