"""Changing any thing."""

from collections.abc import Collection
from typing import Any

import click

from tracker.core.campaign import Campaign
from tracker.core.events import Events
from tracker.core.things import Thing
from tracker.language import lines
from tracker.language.declarations import argument, change, flag, option, text
from tracker.language.values import TEXT, Given, Named, Value, field_names
from tracker.rules import editing
from tracker.rules.lookup import field_of, fields_called, fields_of, subject


def _values(campaign: Campaign, given: Given) -> Collection[str]:
    thing = subject(campaign, given.get("thing", ""))
    return field_of(campaign, thing, given.get("field", "")).choices()


@change("set", "set Ilse stress +2", rolls=True)
@argument("thing", Named())
@argument("field", field_names("thing"))
@text("value", Value(suggest=_values))
@option("--to", TEXT, "Set it to exactly this, even if it starts with a sign.")
@option("--remove", TEXT, "Take this out of a list. +WORD puts one in.")
@option("--was", TEXT, "Only if it still has this value.")
@flag("--new", "Add a field of your own: 0/9 makes a track, 2 a rating.")
def set_(
    campaign: Campaign,
    thing: Thing,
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
    if "=" in field and not fields_called(fields_of(campaign, thing), field, whole=True):
        yield from _set_pairs(campaign, thing, field, value, new=new)
        return
    if bool(value) + (to is not None) + bool(remove) != 1:
        raise click.UsageError("`set` needs one value, as in: set Ilse stress +2")
    typed = to if to is not None else f"-{remove}" if remove else value
    yield from _set(campaign, thing, field, typed, relative=to is None, new=new, was=was)


def _set_pairs(campaign: Campaign, thing: Thing, first: str, rest: str, *, new: bool) -> Events:
    """As for `add`, `-2` is minus two. Only a plus is relative."""
    pairs = [first]
    for word in lines.split(rest):
        if "=" in word and not word.literal:
            pairs.append(word)
        else:
            pairs[-1] += f" {word}"
    for pair in pairs:
        field, _, value = pair.partition("=")
        yield from _set(campaign, thing, field, value, relative=value.startswith("+"), new=new)


def _set(campaign: Campaign, thing: Thing, field: str, typed: str, **how: Any) -> Events:
    if field.lower() == "name":
        yield from editing.rename(campaign, thing, typed)
        return
    for each in _each_meant(campaign, thing, field):
        yield from editing.set_field(campaign, each, field, typed, **how)


def _each_meant(campaign: Campaign, thing: Thing, field: str) -> list[Thing]:
    if thing.kind != "team" or fields_called(fields_of(campaign, thing), field):
        return [thing]
    from tracker.rules.sheets import whole_crew

    crew: list[Thing] = [*whole_crew(campaign)]
    return [each for each in crew if fields_called(fields_of(campaign, each), field)] or crew


@change("unset", "unset Ilse helm")
@argument("thing", Named())
@text("field", field_names("thing"), required=True)
def unset(campaign: Campaign, thing: Thing, field: str) -> Events:
    """Remove a track, rating, system or detail of your own from a sheet."""
    return editing.unset(campaign, thing, field)


@change("rename", "rename Ilse Ilse Varga-Brandt")
@argument("thing", Named())
@text("name", required=True)
def rename(campaign: Campaign, thing: Thing, name: str) -> Events:
    """Rename something. All that refers to it follows."""
    return editing.rename(campaign, thing, name)


@change("remove", 'remove "Brother Anselm"')
@argument("thing", Named(whole=True), spaced=True)
def remove(campaign: Campaign, thing: Thing) -> Events:
    """Remove something, by its whole name, with its items and favours."""
    return editing.remove(campaign, thing)


@change("hide", "hide Anselm")
@argument("thing", Named(where=lambda thing: not thing.hidden), spaced=True)
def hide(campaign: Campaign, thing: Thing) -> Events:
    """Keep something from the players."""
    return editing.hide(campaign, thing)


@change("reveal", "reveal informer")
@argument("thing", Named(where=lambda thing: thing.hidden), spaced=True)
def reveal(campaign: Campaign, thing: Thing) -> Events:
    """Let the players see something that was hidden."""
    return editing.reveal(campaign, thing)
