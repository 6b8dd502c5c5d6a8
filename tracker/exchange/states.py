"""A thing's saved state, in a form that means the same in another campaign.

Ids differ from one campaign to the next, so a reference is written `@Name`. A thing whose name is
not its alone is `@Title~1` if it is the newest with that title, `~2` if next newest, and so on.
Text that starts with `@` has it doubled.
"""

import re
from collections.abc import Callable
from typing import Any

import orjson
from pydantic import ValidationError

from tracker.core.campaign import Campaign
from tracker.core.changes import Record
from tracker.core.errors import Damaged, NotFound, Refusal
from tracker.core.events import Event, Events
from tracker.core.things import Thing
from tracker.core.words import brief, listed, marked_hidden
from tracker.exchange import untrusted

Spot = tuple[object, ...]
NO_ID = -1


def state_of(thing: Thing, label: Callable[[int], str], *, whole: bool = True) -> Record:
    """Unless it is wanted `whole`, what a new thing would have anyway is left out."""
    record = thing.model_dump(mode="json", exclude={"id", "name"}, exclude_defaults=not whole)
    referred = set(map(str, thing.referred()))

    def written(spot: Spot, leaf: Any) -> Any:
        if str(leaf) in referred and _is_reference(type(thing), record, spot):
            name = label(int(leaf))
            return f"@ {name}" if name.startswith("@") else f"@{name}"
        return f"@{leaf}" if isinstance(leaf, str) and leaf.startswith("@") else leaf

    return dict(_mapped(record, written))


def typed(state: Record) -> str:
    """A state as one word of a command."""
    text = orjson.dumps(state, option=orjson.OPT_INDENT_2).decode().replace("'", "\\u0027")
    return "'" + re.sub(r"\n *", "", re.sub(r",\n *", ", ", text)) + "'"


def label_of(campaign: Campaign, thing: Thing) -> str:
    if thing.unique:
        return thing.name
    title = thing.title(campaign)
    return f"{title}~{_titled(campaign, title).index(thing) + 1}"


def labelled(campaign: Campaign, label: str) -> Thing:
    title, _, place = label.rpartition("~")
    if not re.fullmatch("[1-9][0-9]{0,5}", place) or campaign.candidates(label, Thing, whole=True):
        return campaign.find(label, Thing, whole=True)
    for thing in _titled(campaign, title)[int(place) - 1 :]:
        return thing
    raise NotFound(f"There is nothing called '{brief(label)}'.")


def load_new(campaign: Campaign, model: type[Thing], name: str, state: str) -> Events:
    if model.single or model.kind == "pack":
        raise Refusal(f"A {model.kind} cannot be loaded as a new thing.")
    with untrusted.refusing("That state cannot be loaded"):
        thing = campaign.add(model.model_validate(_read(campaign, state) | {"name": name}))
        untrusted.check_loaded(campaign, thing)
    about = [thing, *(campaign[id_] for id_ in thing.referred() if not thing.unique)]
    told = f"New {thing.noun}: {thing.title(campaign)}"
    yield Event(marked_hidden(told, thing.hidden), *about, thing)


def load_onto(campaign: Campaign, thing: Thing, state: str) -> Events:
    if thing.single or thing.kind == "pack":
        raise Refusal(f"{thing} can be changed only with `set`.")
    with untrusted.refusing("That state cannot be loaded"):
        given = _read(campaign, state)
        loaded = thing.model_validate(thing.model_dump(mode="json") | given)
        for key in given:
            setattr(thing, key, getattr(loaded, key))
        untrusted.check_loaded(campaign, thing)
    keys = listed(key.replace("_", "-") for key in given) or "state"
    yield Event(f"Loaded the {keys} of {thing.title(campaign)}", thing, secret=True)


def _read(campaign: Campaign, state: str) -> Record:
    def resolved(spot: Spot, leaf: Any) -> Any:
        if not (isinstance(leaf, str) and leaf.startswith("@")):
            return leaf
        return leaf[1:] if leaf.startswith("@@") else labelled(campaign, leaf[1:].strip()).id

    given = untrusted.cleaned(untrusted.parsed(state))
    if not isinstance(given, dict) or given.keys() & {"id", "name"}:
        raise Damaged('it should be values by key, as in {"notes": "Fog"}, with no id or name')
    return dict(_mapped(given, resolved))


def _titled(campaign: Campaign, title: str) -> list[Thing]:
    things = reversed(campaign.all(Thing))
    return [thing for thing in things if not thing.unique and thing.title(campaign) == title]


def _is_reference(model: type[Thing], record: Record, spot: Spot) -> bool:
    """A game may keep ids anywhere, so the way to know is to change one and see what it says."""
    try:
        changed = _mapped(record, lambda at, leaf: NO_ID if at == spot else leaf)
        return NO_ID in model.model_validate(changed).referred()
    except ValidationError:
        return False


def _mapped(value: Any, swap: Callable[[Spot, Any], Any], spot: Spot = ()) -> Any:
    """A JSON value with each key and each plain value in it put through `swap`."""
    if isinstance(value, dict):
        return {
            swap((*spot, key, None), key): _mapped(each, swap, (*spot, key))
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [_mapped(each, swap, (*spot, place)) for place, each in enumerate(value)]
    return swap(spot, value)
