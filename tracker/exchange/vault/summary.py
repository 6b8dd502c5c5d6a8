"""What an import of a vault says that it did."""

import re
from collections.abc import Iterator, Sequence

from tracker.core.things import Thing
from tracker.core.words import count, few, listed
from tracker.exchange.vault.folder import Folder
from tracker.exchange.vault.merging import Merge
from tracker.exchange.vault.notes import Note
from tracker.views.linking import PICTURES
from tracker.views.markdown import PLUGINS

MOST_NAMED = 12
_PLUGIN = re.compile(rf"^[> ]*(?:```|~~~) *({'|'.join(PLUGINS)}) *$", re.MULTILINE)
_PICTURE = re.compile(
    rf"!\[(?:\[|[^\]\n]*\]\()([^\]\n|)]+(?:{'|'.join(map(re.escape, PICTURES))}))"
)


def lines(merge: Merge, notes: Sequence[Note]) -> Iterator[str]:
    by_noun: dict[str, list[Thing]] = {}
    for thing in merge.new:
        by_noun.setdefault(thing.noun, []).append(thing)
    for noun, things in by_noun.items():
        yield f"{count(len(things), noun)}: {few(things, MOST_NAMED)}"
    plugins = [f"{n.name} ({p})" for n in notes for p in dict.fromkeys(_PLUGIN.findall(n.text))]
    remarks: dict[str, Sequence[object]] = {
        "Updated": merge.updated,
        "Changed here, and kept so": merge.kept,
        "Its name was taken": merge.renamed,
        "Blocks that only Obsidian can run": plugins,
        "Pictures, shown by name": [
            *dict.fromkeys(p for n in notes for p in _PICTURE.findall(n.text))
        ],
        "Front matter that is not YAML, kept as a comment": [
            n.path for n in notes if n.broken_front_matter
        ],
    }
    yield from (f"{what}: {few(found, MOST_NAMED)}" for what, found in remarks.items() if found)


def left_out(merge: Merge, folder: Folder) -> Iterator[str]:
    if merge.gone:
        yield f"No longer in the folder, and kept: {few(merge.gone, MOST_NAMED)}"
    for why, paths in folder.left_out.items():
        yield f"Left out, as {why[:1].lower()}{why[1:]}: {few(paths, MOST_NAMED)}"


def totals(merge: Merge) -> str:
    counts = {"new": len(merge.new), "updated": len(merge.updated), "unchanged": merge.unchanged}
    return listed(f"{number:,} {what}" for what, number in counts.items() if number) or "no notes"
