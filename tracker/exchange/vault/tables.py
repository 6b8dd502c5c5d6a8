"""The tables of a vault that are for rolling, told from those that are only layout."""

import re
from collections import Counter
from collections.abc import Sequence

from tracker.core import links, names
from tracker.core.errors import Refusal
from tracker.core.secrets import without_secrets
from tracker.exchange.tables.markdown import FoundTable, tables_in
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault.notes import Note

_CALL_OR_LINK = re.compile(
    r"`dice: ?\[\[([^`\]]{1,300})\]\][^`]{0,80}`|!?\[\[([^\[\]\n]{1,400})\]\]"
)
_DICE_CALL = re.compile(r"`dice[-+\w]*: ?\[\[([^`\]|]{1,300})")
_A_RULE = re.compile(r"\|[ :]*[-–—]|[-–—][ :]*\|")


def gather(notes: Sequence[Note], imported: ImportResult, *, public: bool) -> list[Note]:
    """Take the tables, and return the notes that have something else in them.

    A table is for rolling if it has dice, if a note rolls it, or if its note is one of tables.
    Public tables take nothing from a secret.
    """
    calls = [
        (note, links.link_to(call)) for note in notes for call in _DICE_CALL.findall(note.text)
    ]
    called = {_key(link.name or note.path.stem, link.heading) for note, link in calls}
    anchors = Counter(
        a for note in notes for a in re.findall(r"^[> ]*\^([\w-]+) *$", note.text, re.M)
    )
    shared = {anchor for anchor, times in anchors.items() if times > 1}
    others = []
    for note in notes:
        text = "" if public and note.hidden else without_secrets(note.text) if public else note.text
        if not _A_RULE.search(text):
            others.append(note)
            continue
        found, has_prose = tables_in(_with_calls(text, note, shared).split("\n"))
        rolled = [each for each in found if _is_rolled(each, note, called)]
        taken = [each for each in rolled if _take(imported, each, note, shared)]
        if has_prose or not taken or len(taken) < len(found) or text != note.text or note.gm_note:
            others.append(note)
    return others


def _key(note: str, anchor: str) -> str:
    return names.fold(f"{note.rpartition('/')[2]}^{anchor.removeprefix('^')}")


def _own_key(note: str, anchor: str, shared: set[str]) -> str:
    """An anchor that several notes use needs its note's name."""
    return _key(note, anchor) if anchor in shared else anchor


def _is_rolled(table: FoundTable, note: Note, called: set[str]) -> bool:
    return table.has_dice or note.kind == "table" or _key(note.path.stem, table.anchor) in called


def _take(imported: ImportResult, table: FoundTable, note: Note, shared: set[str]) -> bool:
    before = len(imported.tables)
    try:
        for grid in table.grids:
            alone = note.kind == "table" and not table.headings
            name = grid.subject or (note.name if alone else [note.name, *table.headings][-1])
            folders = [note.name] if names.fold(name) != names.fold(note.name) else []
            key = _own_key(note.path.stem, table.anchor, shared)
            imported.add(name, list(grid.rows()), grid.dice, folders=folders, key=key)
    except Refusal as error:
        imported.notes.append(f"A table in {note.path} stays text. {error}")
    return len(imported.tables) > before


def _with_calls(text: str, note: Note, shared: set[str]) -> str:
    """In a row, `[[Name]]` is a roll on that table, so a link to a note becomes its words."""

    def rewritten(match: re.Match[str]) -> str:
        target, _, shown = (match[1] or match[2]).replace("\\|", "|").partition("|")
        link = links.link_to(target, shown)
        if link.heading.startswith("^"):
            return f"[[{_own_key(link.name or note.path.stem, link.heading[1:], shared)}]]"
        return f"[[{link.name.rpartition('/')[2]}]]" if match[1] else link.words

    return _CALL_OR_LINK.sub(rewritten, text)
