"""Slips in `set` and `add` that would become data: a new field, or part of a name.

Each is read as it was plainly meant, or refused.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import click

from tracker.core.campaign import Campaign
from tracker.core.errors import NotFound, Refusal
from tracker.core.fields import Number
from tracker.core.things import Thing
from tracker.core.words import brief, is_number
from tracker.language import grammar, lines
from tracker.language.declarations import Command
from tracker.language.lines import Word
from tracker.rules.lookup import fields_called, fields_of, model_in, subject

LONGEST_NAME_IN_WORDS = 8


class Assignment(NamedTuple):
    things: list[Thing]
    field: str
    value: str


def read(campaign: Campaign, thing: str, field: str, value: str, *, new: bool) -> Assignment:
    """`value` is a `Word` if it was typed as one, which shows that all of it is meant."""
    rest: list[str] = [value] if isinstance(value, Word) else list(lines.split(value))
    words = [thing, field, *filter(None, rest)]
    typed = len(words) - 1
    size = _words_in_name(campaign, words)
    things, words = [subject(campaign, " ".join(words[:size]))], words[size:]
    if not words:
        raise click.UsageError(f"Say which field of {things[0]}, as in: set Ilse stress +2")
    while not new and (other := _further_name(campaign, things[0], words)):
        things.append(other)
        del words[0]
    size = _words_in_field(campaign, things[0], words)
    meant, rest = " ".join(words[:size]), words[size:]
    if not new and len(rest) > 1 and not _has(campaign, things[0], meant):
        _refuse_a_field_in_the_value(campaign, things[0], words)
    return Assignment(
        things, meant, value if meant == field and len(words) == typed else lines.rejoin(rest)
    )


def _has(campaign: Campaign, thing: Thing, field: str, *, whole: bool = False) -> bool:
    return "=" in field or bool(fields_called(fields_of(campaign, thing), field, whole=whole))


def _words_in_name(campaign: Campaign, words: list[str]) -> int:
    """Orla Venn, typed bare, is one name, unless she has a field called Venn."""
    first = campaign.candidates(words[0], Thing)
    if len(first) == 1 and _has(campaign, first[0], words[1], whole=True):
        return 1
    for size in range(min(len(words), LONGEST_NAME_IN_WORDS), 1, -1):
        name = " ".join(words[:size])
        whole = [each for each in campaign.candidates(name, Thing, whole=True) if each.unique]
        # With Thug and Thug 1 both about, `set Thug 1 ...` can only mean the second.
        if whole and (whole == first or len(first) != 1 or size + 1 < len(words)):
            return size
    return 1


def _further_name(campaign: Campaign, first: Thing, words: list[str]) -> Thing | None:
    """The thing that the first word names, if a field that both have and a value come later."""
    if len(words) < 2 or _has(campaign, first, words[0], whole=True):
        return None
    found = campaign.candidates(words[0], Thing, whole=True)
    if len(found) != 1 or found[0] is first:
        return None
    for place, word in enumerate(words[1:], 1):
        if all(_has(campaign, each, word, whole=True) for each in (first, found[0])):
            return found[0] if "=" in word or words[place + 1 :] else None
        if not campaign.candidates(word, Thing, whole=True):
            break
    return None


def _words_in_field(campaign: Campaign, thing: Thing, words: list[str]) -> int:
    """`hit points -3` sets the field `hit points`, where there is one."""
    if "=" not in words[0] and not _has(campaign, thing, words[0], whole=True):
        for size in range(min(len(words) - 1, LONGEST_NAME_IN_WORDS), 1, -1):
            if fields_called(fields_of(campaign, thing), " ".join(words[:size]), whole=True):
                return size
    return 1


def _refuse_a_field_in_the_value(campaign: Campaign, thing: Thing, words: list[str]) -> None:
    """A new field is hardly a stray word or another's name, with a field and a value after it."""
    *stray, field, value = words
    known = fields_called(fields_of(campaign, thing), field, whole=True)
    counted = known and isinstance(known[0], Number) and is_number(value.partition("/")[0])
    named = campaign.candidates(stray[0], Thing, whole=True) if len(stray) == 1 else []
    stepped = is_number(value) and value[0] in "+-"
    if counted or (named and (known or stepped or named[0].kind == thing.kind)):
        raise NotFound(
            f"{thing} has no field '{brief(' '.join(stray))}'.",
            f"Did you mean: {lines.join(['set', Word(thing.ref), field, value])}? "
            "--new adds a field as it was typed.",
        )


def refuse_a_field_in_the_name(
    campaign: Callable[[], Campaign], command: Command, words: list[str]
) -> None:
    """`ship add Kite engines 3` means `engines=3`. A name in quotes is taken as it stands."""
    if not command.creates or command.arguments[0].takes != "name":
        return
    found = grammar.sort(command, words)
    name = found.arguments[: len(found.arguments) - len(command.arguments) + 1]
    pairs = [(key, value) for key, value in pairwise(name[1:]) if is_number(value.split("/")[0])]
    if pairs:
        kind, game = command.creates
        blank = model_in(campaign(), kind, game or dict(found.flags).get("--game"))()
        numbers = {f.name for f in fields_of(campaign(), blank) if isinstance(f, Number)}
        if meant := [f"{key}={value}" for key, value in pairs if key in numbers]:
            raise Refusal(f"Did you mean {' '.join(meant)}? A name with that in it needs quotes.")
