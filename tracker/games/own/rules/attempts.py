"""What the words after `roll NAME` mean: which roll, and a value for each thing that it asks."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Refusal
from tracker.core.fields import Field
from tracker.core.words import brief, is_number, listed, number
from tracker.games.own.rules.formulas import Failure, Formula, names_in, variable
from tracker.games.own.rules.schema import RollRule, SheetRule
from tracker.games.own.rules.sheets import FileSheet
from tracker.games.own.rules.values import ASSET_IMPACTS
from tracker.rules.lookup import fields_called, fields_of

MOST_WORDS = 30


class Attempt(NamedTuple):
    who: FileSheet
    roll: str
    rule: RollRule
    given: dict[str, bool | int]
    # As the journal tells it: `brave, grit +1`.
    said: str
    # The key of the imported move that it is.
    move: str = ""


class Term(NamedTuple):
    """A field or a number that was typed, with the ask that it was typed for, if that was said."""

    value: int
    said: str
    ask: str = ""


def needed_by(formulas: Iterable[Formula | None], changed: Iterable[str]) -> list[str]:
    """The names that a sheet must have for some formulas, and for a `set` of some fields."""
    found = dict.fromkeys([*names_in(formulas), *map(variable, changed)])
    return [name for name in found if name != ASSET_IMPACTS]


def needs(rule: RollRule) -> list[str]:
    changed = (name for each in rule.endings for name in each.set)
    return [name for name in needed_by(rule.formulas(), changed) if name not in rule.own_names]


def can_make(layout: SheetRule, rule: RollRule) -> bool:
    return all(map(layout.called, needs(rule)))


def rolls_for(campaign: Campaign, who: FileSheet) -> dict[str, RollRule]:
    """The rolls that a sheet has the fields for. The first is its default."""
    layout = who.layout(campaign)
    return {name: rule for name, rule in who.rules(campaign).roll.items() if can_make(layout, rule)}


def rollable(campaign: Campaign, who: FileSheet) -> list[Field]:
    """The numbers of its game, of its assets, and any of the user's own."""
    own = {*who.layout(campaign).fields, *who.own_fields()}
    own |= {field.name for field in who.asset_fields(campaign)}
    return [
        field
        for field in fields_of(campaign, who)
        if field.name in own and (type(field.value) is int or field.text().startswith("error"))
    ]


def value_of(campaign: Campaign, who: FileSheet, field: Field) -> int:
    """What a field adds to a roll."""
    now = who.now(campaign)
    if not (rule := now.sheet.fields.get(field.name)):
        return int(field.value)
    try:
        return now.number(variable(field.name) if rule.rolls_as is None else rule.rolls_as)
    except Failure as failure:
        raise Refusal(f"{who}'s {field.name} {failure}, so it cannot be rolled.") from None


def split(typed: str) -> list[str]:
    """`guile+1`, `+guile + 1` and `dc=15` are two words each."""
    spaced = re.sub(r'["“”=,]|\+\s*(?=[^\W\d])', " ", typed[:1000].replace("−", "-"))
    words = re.sub(r"([+-])\s*(?=[0-9]+(?![\w-]*[^\W\d]))", r" \1", spaced).split()
    if len(words) > MOST_WORDS:
        raise Refusal(f"That roll is too long: {MOST_WORDS} words at most.")
    return words


def opening(words: list[str], among: Iterable[str]) -> tuple[str, list[str]]:
    """The longest of some names that the words begin with, in full, and the words after it."""
    folded = {names.fold(name): name for name in among}
    for size in range(len(words), 0, -1):
        if found := folded.get(names.fold(" ".join(words[:size]))):
            return found, words[size:]
    return "", words


def read(campaign: Campaign, who: FileSheet, typed: str) -> Attempt:
    rolls = rolls_for(campaign, who)
    name, words = _which_roll(campaign, who, rollable(campaign, who), split(typed))
    roll = name or next(iter(rolls))
    return attempt(who, roll, rolls[roll], *terms_in(campaign, who, rolls[roll], words), name)


def attempt(
    who: FileSheet, roll: str, rule: RollRule, terms: list[Term], switches: list[str], called: str
) -> Attempt:
    given = _assigned(called or roll, rule, terms)
    given |= {variable(each): each in switches for each in rule.switches}
    told = " ".join([*(f"{term.ask} {term.said}".strip() for term in terms), *switches])
    return Attempt(who, roll, rule, given, ", ".join(filter(None, [called, told])) or roll)


def starts_as_a_roll(campaign: Campaign, who: FileSheet, words: list[str]) -> bool:
    """Whether the first word is one of the file's own: a roll, a field or what a roll asks."""
    rolls = who.rules(campaign).roll
    own = [*rolls, *(each for rule in rolls.values() for each in (*rule.asks, *rule.switches))]
    return bool(opening(words, own)[0] or fields_called(rollable(campaign, who), words[0]))


def _which_roll(
    campaign: Campaign, who: FileSheet, fields: list[Field], words: list[str]
) -> tuple[str, list[str]]:
    """The roll that is named, if any. Part of its name will do where no field starts so."""
    every, able = who.rules(campaign).roll, rolls_for(campaign, who)
    name, rest = opening(words, every)
    if not name and words and not is_number(words[0]) and not fields_called(fields, words[0]):
        asked = [each for rule in list(able.values())[:1] for each in (*rule.asks, *rule.switches)]
        if not opening(words, asked)[0] and names.matches(words[0], every):
            name, rest = names.pick(words[0], every, "roll"), words[1:]
    if name and name not in able:
        lacking = [each for each in needs(every[name]) if not who.layout(campaign).called(each)]
        raise Refusal(f"{name} needs {listed(lacking)}, which {who}'s sheet lacks.")
    if not able:
        raise Refusal(f"{who.rules(campaign).title} has no roll for {who}. Try `roll 2d6`.")
    return name, rest


def terms_in(
    campaign: Campaign, who: FileSheet, rule: RollRule, words: list[str]
) -> tuple[list[Term], list[str]]:
    """The terms and the switches."""
    fields = rollable(campaign, who)
    spellings = {word: field for field in fields for word in (*field.aliases, field.name)}
    terms: list[Term] = []
    switches, ask = [], ""
    while words:
        (name, rest), (asked, after) = opening(words, spellings), opening(words, rule.asks)
        if switch := opening(words[:1], rule.switches)[0]:
            switches.append(switch)
            words = words[1:]
        elif asked and after and not name:
            ask, words = asked, after
        elif is_number(words[0]):
            terms.append(Term(number(words[0]), words[0], ask))
            ask, words = "", words[1:]
        else:
            field = spellings[name] if name else _field(campaign, who, rule, fields, words[0])
            terms.append(Term(value_of(campaign, who, field), field.name, ask))
            ask, words = "", rest if name else words[1:]
    return terms, switches


def _field(
    campaign: Campaign, who: FileSheet, rule: RollRule, fields: list[Field], typed: str
) -> Field:
    if len(found := fields_called(fields, typed)) > 1:
        raise names.ambiguous(typed, [field.name for field in found])
    if found:
        return found[0]
    if opening([typed], rule.asks)[0]:
        raise Refusal(f"Give a number or a field after {typed}.")
    known = [*(field.name for field in fields), *rolls_for(campaign, who), *rule.switches]
    raise names.not_found(typed, known, f"roll or number of {who}", most_listed=12)


def _assigned(name: str, rule: RollRule, terms: list[Term]) -> dict[str, bool | int]:
    """Terms fill the asks in order. A `+1` with no field before it leaves the first one at 0."""
    given: dict[str, bool | int] = {variable(term.ask): term.value for term in terms if term.ask}
    free = [variable(ask) for ask in rule.asks if variable(ask) not in given]
    loose = [term for term in terms if not term.ask]
    if (
        loose
        and loose[0].said[0] in "+-"
        and len(loose) < len(free)
        and not given.keys() & {variable(rule.asks[0])}
    ):
        loose.insert(0, Term(0, "0"))
    if len(loose) > len(free):
        asks = listed(rule.asks) or "nothing"
        raise Refusal(
            f"{name} asks for {asks}, so '{brief(loose[len(free)].said)}' is one too many."
        )
    return (
        dict.fromkeys(free, 0) | given | {ask: t.value for ask, t in zip(free, loose, strict=False)}
    )
