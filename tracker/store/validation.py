"""Whether a campaign is sound. Every change, `check` and an imported campaign are held to it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import orjson

from tracker.core.campaign import Campaign
from tracker.core.changes import Change
from tracker.core.errors import Damaged, Refusal, Unsound
from tracker.core.fields import Choice, Field, Number
from tracker.core.models import model_for
from tracker.core.registry import SINGLES
from tracker.core.things import Model, Thing
from tracker.core.words import brief
from tracker.rules.lookup import fields_of
from tracker.store.entries import Entry


def validate(campaign: Campaign, changes: list[Change], *, rewinding: bool = False) -> None:
    """Refuse changes that have made the campaign unsound, looking only at what they touched.

    A fault that was there before them is for `check` to report, and does not stop play. A change
    that is `rewinding` to a state once saved need only be readable.
    """
    if not changes:
        return
    touched = _touched(campaign, changes)
    if found := _faults_among(campaign.copy(), touched, values=not rewinding):
        known = _faults_among(campaign.before(changes), touched)
        if new := [fault for fault in found if fault not in known]:
            raise Unsound(new[0])
    if not rewinding:
        _spare_what_absent_games_may_need(campaign, changes)


def faults(campaign: Campaign) -> list[str]:
    """Everything that is wrong with the things of a campaign."""
    return _faults_among(campaign, Touched(list(campaign.records), names=True))


def thing_faults(campaign: Campaign, thing: Thing, *, values: bool = True) -> Iterator[str]:
    called = f"the {thing.noun} " + (f"'{brief(thing.name)}'" if thing.name else f"#{thing.id}")
    if thing.unique and not thing.name:
        yield f"{called} has no name"
    if missing := [id_ for id_ in thing.referred() if id_ not in campaign.records]:
        yield f"{called} refers to #{missing[0]}, which is missing"
    elif values:
        try:
            problems = [_value_fault(thing, field) for field in fields_of(campaign, thing)]
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            problems = ["a value that its game does not know"]
        yield from (f"{called} has {problem}" for problem in problems if problem)


def entry_fault(entry: Entry) -> str:
    """An entry may point only to entries before it."""
    pointers = [*(entry.undoes or ()), *([entry.amends.entry] if entry.amends else ())]
    sound = all(0 < number < entry.number for number in pointers)
    if sound and entry.cursor.is_within(entry.number - 1) and 0 < (entry.step or 1) <= entry.number:
        return ""
    return f"journal entry {entry.number} points to an entry that is not before it"


class Touched(NamedTuple):
    ids: list[int]
    names: bool  # whether a thing was made, renamed or removed


def _touched(campaign: Campaign, changes: list[Change]) -> Touched:
    """The things that changed, and any that might refer to one that was removed."""
    ids = {change["thing"] for change in changes}
    ids |= set(_holding(campaign, ids - campaign.records.keys()))
    return Touched(sorted(ids), any(change["path"] in ([], ["name"]) for change in changes))


def _holding(campaign: Campaign, ids: set[int]) -> Iterator[int]:
    """The things that hold one of some numbers anywhere, found without loading any model."""
    if ids:
        wanted = {b"%d" % id_ for id_ in ids}
        for id_, record in campaign.records.items():
            if not wanted.isdisjoint(re.findall(rb"\d+", orjson.dumps(record))):
                yield id_


def _faults_among(campaign: Campaign, touched: Touched, *, values: bool = True) -> list[str]:
    found = list(_miscounted_singles(campaign)) if touched.names else []
    for id_ in touched.ids:
        if id_ in campaign.records and not campaign.is_absent(id_):
            try:
                found += thing_faults(campaign, campaign[id_], values=values)
            except Damaged as damage:
                found.append(damage.problem)
    if touched.names and not found:
        found += _shared_names(campaign, touched.ids)
    return list(dict.fromkeys(found))


def _miscounted_singles(campaign: Campaign) -> Iterator[str]:
    for kind in dict.fromkeys(SINGLES.values()):
        if len(campaign.ids_of(kind)) != 1:
            yield f"it should have one {kind}"


def _shared_names(campaign: Campaign, ids: list[int]) -> Iterator[str]:
    def owns_its_name(id_: int) -> bool:
        return id_ in campaign.records and not campaign.is_absent(id_) and campaign[id_].unique

    for id_ in filter(owns_its_name, ids):
        for other in [*filter(owns_its_name, campaign.called(campaign.name_of(id_)))][1:]:
            yield f"two things are called {campaign.name_of(other)}"


def _value_fault(thing: Thing, field: Field) -> str:
    """A ruling can put a number outside its usual range, but never outside a firm one."""
    stored = isinstance(field.home, Model) or any(field.home is value for _, value in thing)
    if stored and isinstance(field, Number) and field.firm and field.value is not None:
        if field.low is not None and field.value < field.low:
            return f"{field.name} {field.value}, below {field.low}"
        if field.high is not None and field.value > field.high:
            return f"{field.name} {field.value}, above {field.high}"
    if stored and isinstance(field, Choice) and field.value and field.value not in field.among:
        return f"the unknown {field.name} '{brief(str(field.value))}'"
    return ""


def _spare_what_absent_games_may_need(campaign: Campaign, changes: list[Change]) -> None:
    """Refuse to remove a thing whose id is among the numbers of an absent game's thing.

    Without that game there is no telling which of those numbers are ids.
    """
    if not campaign.absent_games():
        return
    for change in (each for each in changes if not each["path"] and each["after"] is None):
        record = change["before"]
        holders = filter(campaign.is_absent, _holding(campaign, {change["thing"]}))
        if model_for(record["kind"], record["game"]).unique and (holder := next(holders, None)):
            raise Refusal(
                f"#{holder}, of a game that is not installed, may refer to {record['name']}. "
                "Hide it instead, or install that game."
            )
