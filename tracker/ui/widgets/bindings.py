"""Textual's own editing keys, for widgets that are handed their keys one at a time."""

from textual.binding import Binding
from textual.widget import Widget


def actions_by_key(widget: type[Widget]) -> dict[str, str]:
    bindings = (each for each in widget.BINDINGS if isinstance(each, Binding))
    return {key: binding.action for binding in bindings for key in binding.key.split(",")}
