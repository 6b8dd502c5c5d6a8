"""Handing a command's values to its function, with groups of them as typed objects."""

from collections.abc import Callable
from inspect import signature
from typing import Any, TypeVar

R = TypeVar("R")
# What was typed for a command, converted, by the name of each argument and option.
Values = dict[str, Any]


def invoke(function: Callable[..., R], first: object, values: Values) -> R:
    """Call a function with those of the values that it asks for.

    A parameter whose type is a NamedTuple is built from the values named by that tuple's fields,
    so a roll with twenty flags takes one `Terms`.
    """
    _, *parameters = signature(function).parameters.values()
    given = {
        each.name: values[each.name] if each.name in values else _group(each.annotation, values)
        for each in parameters
    }
    return function(first, **given)


def _group(group: Any, values: Values) -> object:
    return group(**{name: values[name] for name in group._fields if name in values})
