"""Field-level differences between two states of a thing: all that undo and history need."""

from collections.abc import Iterator
from typing import Any

from typing_extensions import TypedDict

Record = dict[str, Any]


class Change(TypedDict):
    """A value that changed. An empty path is the whole thing, made (from None) or removed."""

    thing: int
    path: list[str]
    before: Any
    after: Any


def differences(
    thing: int, before: Any, after: Any, path: tuple[str, ...] = ()
) -> Iterator[Change]:
    # A dictionary whose keys changed is kept whole, so that undo restores their order too.
    if isinstance(before, dict) and isinstance(after, dict) and list(before) == list(after):
        if not path and before["game"] != after["game"]:
            yield Change(thing=thing, path=[], before=before, after=after)
            return
        for key in before:
            yield from differences(thing, before[key], after[key], (*path, key))
    elif before != after:
        yield Change(thing=thing, path=list(path), before=before, after=after)


def replaced(record: Any, path: list[str], value: Any) -> Any:
    """A copy of `record` with `value` at `path`."""
    if not path:
        return value
    return {**record, path[0]: replaced(record[path[0]], path[1:], value)}


def overlap(one: Change, other: Change) -> bool:
    """Whether two changes touch the same value, or one a part of the other's."""
    return one["thing"] == other["thing"] and all(
        mine == theirs for mine, theirs in zip(one["path"], other["path"], strict=False)
    )


def put_back(records: dict[int, Record], changes: list[Change]) -> None:
    """Give some records the values that changes replaced. The changes come oldest first."""
    for change in reversed(changes):
        id_ = change["thing"]
        if record := replaced(records.pop(id_, None), change["path"], change["before"]):
            records[id_] = record
