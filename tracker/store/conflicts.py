"""A campaign that was played in two places: the two sides, and where they parted."""

import re
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tracker.core.changes import Change, overlap, put_back
from tracker.core.errors import Damaged, Refusal
from tracker.store.journal import Journal
from tracker.store.save import Save
from tracker.store.state import CampaignState
from tracker.store.storage import CONFLICT_MARKER, HEAD

SIDES = ("ours", "theirs")
_NEXT_ID = re.compile(r'(?<=^ {6}"next_id": )[0-9]+', re.MULTILINE)
_HUNK = re.compile(
    r"^<{7} .*?\n(?P<ours>.*?)(?:^\|{7}.*?)?^={7}\r?\n(?P<theirs>.*?)^>{7}[^\n]*\n?",
    re.MULTILINE | re.DOTALL,
)


class Conflict(NamedTuple):
    """Each side that can be read, and the file that they were found in."""

    sides: dict[str, CampaignState]
    file: Path


def has_markers(save: Save) -> bool:
    with suppress(OSError):
        return bool(CONFLICT_MARKER.search(save.head.read_text("utf-8", "replace")))
    return False


def notices(save: Save) -> list[str]:
    return [
        f"{copy.name} is a sync tool's conflict copy: the campaign was played in two places."
        for copy in save.conflict_copies()
    ]


def find(save: Save) -> Conflict | None:
    if has_markers(save):
        return Conflict(_from_git(save) or _from_markers(save), save.head)
    if not (copies := save.conflict_copies()):
        return None
    paths = {"ours": save.head, "theirs": copies[0]}
    heads = {side: path.read_bytes() for side, path in paths.items() if path.exists()}
    return Conflict(_read(save, heads), copies[0])


def _read(save: Save, heads: dict[str, bytes]) -> dict[str, CampaignState]:
    sides = {}
    with TemporaryDirectory() as scratch:
        for side, content in heads.items():
            (head := Path(scratch, HEAD)).write_bytes(content)
            with suppress(Damaged):
                sides[side] = CampaignState.read(head, save.folder)
    return sides


def _from_git(save: Save) -> dict[str, CampaignState]:
    """Until the merge is committed, git has both heads just as they were."""
    heads = {}
    for stage, side in enumerate(SIDES, 2):
        command = ["git", "cat-file", "blob", f":{stage}:./{HEAD}"]
        with suppress(OSError, subprocess.CalledProcessError):
            heads[side] = subprocess.check_output(
                command, cwd=save.folder, stderr=subprocess.DEVNULL
            )
    return _read(save, heads)


def _from_markers(save: Save) -> dict[str, CampaignState]:
    """Read each side from its own half of every conflict.

    The lines that merged cleanly hold the changes of both, so the other side's are then undone.
    """
    text = save.head.read_text("utf-8", "replace")
    # Either side may now hold things that the other made.
    highest = max(_NEXT_ID.findall(text), key=int, default="")
    text = _NEXT_ID.sub(highest, text, count=len(SIDES))
    sides = _read(save, {side: _HUNK.sub(rf"\g<{side}>", text).encode() for side in SIDES})
    if len(sides) == len(SIDES):
        ours, theirs = sides.values()
        first = last_shared(ours.journal, theirs.journal) + 1
        _undo_foreign_changes(ours, theirs, first)
        _undo_foreign_changes(theirs, ours, first)
    return sides


def _undo_foreign_changes(state: CampaignState, other: CampaignState, first: int) -> None:
    """Undo what only the other side has changed since they parted, at the entry `first`."""
    own, foreign = _changes_from(state.journal, first), _changes_from(other.journal, first)
    mixed_in = [each for each in foreign if not any(overlap(each, mine) for mine in own)]
    records = dict(state.campaign.records)
    with suppress(KeyError, TypeError):
        put_back(records, mixed_in)
        state.campaign = state.campaign.with_records(records)


def _changes_from(journal: Journal, first: int) -> list[Change]:
    return [change for n in range(first, journal.length + 1) for change in journal[n].changes]


def last_shared(one: Journal, other: Journal) -> int:
    """The number of the last entry that both sides have."""
    try:
        numbers = range(min(one.length, other.length), 0, -1)
        return next((n for n in numbers if one.record(n) == other.record(n)), 0)
    except Damaged as damage:
        raise Refusal(f"Not all of both sides is here yet: {damage.problem}.") from None
