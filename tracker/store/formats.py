"""Format versions. Older heads and entries are brought up to date as they are read."""

from collections.abc import Callable
from typing import Any

from tracker.core.errors import Damaged, Refusal

FORMAT = 2

_UNDER_WAY_OR_OVER = ("running", "done", "failed")

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


def _mark_milestones(entry: dict[str, Any]) -> dict[str, Any]:
    """Format 1 kept no facts. Its entries stay text, but keep their headings and milestones."""
    lines = [dict(line) for line in entry["lines"]]
    session, scene = f"Session {entry.get('session')} begins", "Scene: "
    moved_on = any(_moves_on(change) for change in entry.get("changes", ()))
    if moved_on and lines and entry["command"] not in ("undo", "redo", "scene start"):
        lines[0]["milestone"] = {}
    for line in lines:
        text = line["text"]
        if entry["command"] == "session start" and text.startswith(session):
            line["milestone"] = {"opens": "session", "title": text[len(session) + 2 :]}
        elif entry["command"] == "scene start" and text.startswith(scene):
            line["milestone"] = {"opens": "scene", "title": text[len(scene) :]}
    return entry | {"lines": lines}


def _moves_on(change: dict[str, Any]) -> bool:
    """Whether a job, of whatever game's kind, was begun or finished."""
    path, after = change["path"], change["after"]
    if not path:
        return (after or {}).get("state") in _UNDER_WAY_OR_OVER
    return path == ["state"] and after in _UNDER_WAY_OR_OVER


# Each is listed under the version that it upgrades from.
THING_UPGRADES: dict[int, Upgrade] = {}
ENTRY_UPGRADES: dict[int, Upgrade] = {1: _mark_milestones}


def checked(version: object) -> int:
    if type(version) is not int or version < 1:
        raise Damaged("it has no format version")
    if version > FORMAT:
        raise Refusal(
            f"The save is in format {version}, newer than this tracker's {FORMAT}, and was left "
            "untouched. Upgrade the tracker, or `tracker restore` an earlier state."
        )
    return version


def upgraded(record: dict[str, Any], version: int, upgrades: dict[int, Upgrade]) -> dict[str, Any]:
    for step in range(version, FORMAT):
        if step in upgrades:
            record = upgrades[step](record)
    return record
