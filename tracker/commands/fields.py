"""Setting a thing's fields."""

from collections.abc import Collection
from typing import Any, NamedTuple

import click

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.language import lines, slips
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.transaction import Transaction
from tracker.language.values import TEXT, Given, Named, Value, field_names
from tracker.rules import editing
from tracker.rules.lookup import field_of, fields_called, fields_of, subject


class NameAsTyped(Named):
    """The name is looked up later, because its last words may have been taken for the field."""

    def resolve(self, transaction: Transaction, typed: str) -> Any:
        return typed


def _values(campaign: Campaign, given: Given) -> Collection[str]:
    thing = subject(campaign, given.get("thing", ""))
    return field_of(campaign, thing, given.get("field", "")).choices()


@change("set", "set Ilse stress +2", title="Set a field", rolls=True)
@argument("thing", NameAsTyped())
@argument("field", field_names("thing"))
@text("value", Value(lambda typed: typed, suggest=_values))
@option("--to", TEXT, "Set it to exactly this, even if it starts with a sign.")
@option("--remove", TEXT, "Take this out of a list. +WORD puts one in.")
@option("--was", TEXT, "Only if it still has this value.")
@flag("--new", "Add a field of your own: 0/9 makes a track, 2 a rating.")
def set_(
    campaign: Campaign,
    thing: str,
    field: str,
    value: str,
    to: str | None,
    remove: str | None,
    was: str | None,
    new: bool,
) -> Events:
    """Set a field. +2 and -1 are relative. The word `set` may be left out.

    Several at once are FIELD=VALUE pairs, as for `add`. On `crew`, a field that the crew lacks is
    set on each active member who has it.
    """
    things, field, value = slips.read(campaign, thing, field, value, new=new)
    for each in things:
        if "=" in field and not fields_called(fields_of(campaign, each), field, whole=True):
            # As for `add`, `-2` is minus two. Only a plus is relative.
            for key, typed in _pairs(field, value):
                yield from _set(campaign, each, key, typed, How(typed.startswith("+"), new))
        elif bool(value) + (to is not None) + bool(remove) != 1:
            raise click.UsageError("`set` needs one value, as in: set Ilse stress +2")
        else:
            typed = to if to is not None else f"-{remove}" if remove else str(value)
            yield from _set(campaign, each, field, typed, How(to is None, new, was))


def _pairs(first: str, rest: str) -> list[tuple[str, str]]:
    pairs = [first]
    for word in lines.split(rest):
        if "=" in word and not word.literal:
            pairs.append(word)
        else:
            pairs[-1] += f" {word}"
    return [(key, typed) for key, _, typed in (pair.partition("=") for pair in pairs)]


class How(NamedTuple):
    relative: bool
    new: bool
    was: str | None = None


def _set(campaign: Campaign, thing: Thing, field: str, typed: str, how: How) -> Events:
    if field.lower() == "name":
        yield from editing.rename(campaign, thing, typed)
        return
    for each in _each_meant(campaign, thing, field):
        yield from editing.set_field(
            campaign, each, field, typed, relative=how.relative, new=how.new, was=how.was
        )


def _each_meant(campaign: Campaign, thing: Thing, field: str) -> list[Thing]:
    if thing.kind != "team" or fields_called(fields_of(campaign, thing), field):
        return [thing]
    from tracker.rules.sheets import whole_crew

    crew: list[Thing] = [*whole_crew(campaign)]
    return [each for each in crew if fields_called(fields_of(campaign, each), field)] or crew


@change("unset", "unset Ilse helm", title="Remove a field")
@argument("thing", Named())
@text("field", field_names("thing"), required=True)
def unset(campaign: Campaign, thing: Thing, field: str) -> Events:
    """Remove a track, rating, system or detail of your own from a sheet."""
    return editing.unset(campaign, thing, field)
