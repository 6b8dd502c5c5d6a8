"""Format versions. Older heads and entries are brought up to date as they are read."""

from collections.abc import Callable
from typing import Any

from tracker.core.errors import Damaged, Refusal

FORMAT = 1

Upgrade = Callable[[dict[str, Any]], dict[str, Any]]
# Each is listed under the version that it upgrades from.
THING_UPGRADES: dict[int, Upgrade] = {}
ENTRY_UPGRADES: dict[int, Upgrade] = {}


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
        record = upgrades[step](record) if step in upgrades else record
    return record
