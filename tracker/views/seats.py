"""The keys that a seated player is offered. What they may do is decided on the diff."""

from collections.abc import Iterable

from tracker.core.things import Thing
from tracker.rules.seats import is_theirs
from tracker.views.actions import READ, READ_ENTRY, READ_RULES, WRITE_ON, Action, call, form
from tracker.views.view import View

_ANYWHERE = (READ, READ_ENTRY, READ_RULES, WRITE_ON, "note", "recap", "history")
_THE_GMS = (
    "remove",
    "hide",
    "reveal",
    "rename",
    "award",
    "fight start",
    "fight join",
    "chase start",
)
_GM_FIELDS = ("gm-note", "also-called", "folder")


def own_actions(view: View, actions: Iterable[Action]) -> list[Action]:
    """Those that read, and those that are first of all about something of their own."""
    return [action for action in actions if view.seat and _is_own(view, view.seat, action)]


def _is_own(view: View, seat: int, action: Action) -> bool:
    command, words = action.call
    if command in _ANYWHERE or action.words == ["undo"]:
        return True
    if command in _THE_GMS or set(words) & set(_GM_FIELDS):
        return False
    named = words[words.index("--to") + 1 :] if command == "item add" and "--to" in words else words
    found = view.campaign.candidates(named[0], Thing, whole=True) if named and named[0] else []
    return any(is_theirs(each, seat) for each in found)


def everywhere(view: View) -> list[Action]:
    return [form("r", "roll", call("roll", view.campaign[view.seat]))] if view.seat else []
