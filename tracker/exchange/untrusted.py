"""Parsing and checking saved data that comes from outside the tracker."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from pydantic import ValidationError

from tracker.core import names
from tracker.core.campaign import Campaign
from tracker.core.errors import Damaged, Refusal
from tracker.core.things import Thing
from tracker.core.words import LARGEST_NUMBER, brief, with_tabs
from tracker.store import validation
from tracker.views import sheet
from tracker.views.summaries import summary

DEEPEST = 32


def parsed(text: str) -> Any:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Damaged(f"line {error.lineno} is not JSON: {error.msg}") from None


def cleaned(value: Any, depth: int = 0) -> Any:
    """A JSON value without control characters, and within the limits of depth and size."""
    if isinstance(value, str):
        return value if value.isprintable() else with_tabs(value)
    if depth > DEEPEST:
        raise Damaged(f"it is nested too deeply: {DEEPEST} levels at most")
    if isinstance(value, dict):
        return {cleaned(key): cleaned(each, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [cleaned(each, depth + 1) for each in value]
    if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER * 1000:
        raise Damaged(f"the number {value} is too large")
    return value


def check_loaded(campaign: Campaign, thing: Thing) -> None:
    """Validate a thing, and draw it, to show that its game can make sense of it."""
    for fault in validation.thing_faults(campaign, thing):
        raise Damaged(fault)
    called = f"the {thing.kind} '{brief(thing.name) or thing.ref}'"
    if thing.name and thing.name != names.proper(thing.name):
        raise Damaged(f"{called} has stray spaces in its name")
    try:
        sheet.build(campaign, thing)
        summary(campaign, thing)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        raise Damaged(f"{called} has a value that its game does not know") from None


@contextmanager
def refusing(opening: str) -> Iterator[None]:
    """Here it is not the save that is damaged, so `restore` is the wrong advice."""
    try:
        yield
    except Damaged as damage:
        raise Refusal(f"{opening}: {damage.problem}.") from None
    except ValidationError as error:
        first = error.errors()[0]
        where = brief(".".join(map(str, first["loc"])), 80)
        raise Refusal(f"{opening}: {where}{where and ': '}{first['msg']}.") from None
