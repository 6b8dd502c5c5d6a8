"""The tables of a vault that are for rolling, told from those that are only layout."""

import re
from collections import Counter
from collections.abc import Sequence

from tracker.core import names
from tracker.core.errors import Refusal
from tracker.core.links import Link
from tracker.core.secrets import lines_within_secrets
from tracker.exchange.tables import dice_roller
from tracker.exchange.tables.markdown import TableBlock, checked_blocks, tables_in
from tracker.exchange.tables.result import ImportResult
from tracker.exchange.vault.notes import Note

_ANCHOR = re.compile(r"^[> ]*\^([\w-]+) *$", re.MULTILINE)
_A_RULE = re.compile(r"\|[ :]*[-–—]|[-–—][ :]*\|")


def gather(notes: Sequence[Note], imported: ImportResult) -> list[Note]:
    """Take the tables, and return the notes that have something else in them.

    A table is for rolling if it has dice, if a note rolls it, or if its note is one of tables.
    It is secret if it stands in a secret, or in a note that is marked as hidden.
    """
    called = {
        _key(call[0].name or note.path.stem, call[0].heading)
        for note in notes
        for formula in dice_roller.CODE.findall(note.text)
        if (call := dice_roller.table_called(formula))
    }
    anchors = Counter(anchor.lower() for note in notes for anchor in _ANCHOR.findall(note.text))
    shared = {anchor for anchor, times in anchors.items() if times > 1}
    others = []
    for note in notes:
        text = note.text
        if not (_A_RULE.search(text) or _ANCHOR.search(text)):
            others.append(note)
            continue
        blocks, cells = checked_blocks(text.split("\n")), _Cells(imported, note, shared)
        found = tables_in(blocks, {"table"}, lines_within_secrets(text))
        taken = sum(_take(each, cells) for each in found if _is_rolled(each, note, called))
        rest = sum(block.kind not in ("heading", "anchor") for block in blocks) - taken
        if rest or not taken or note.gm_note:
            others.append(note)
    return others


class _Cells(dice_roller.Cells):
    def __init__(self, imported: ImportResult, note: Note, shared: set[str]) -> None:
        super().__init__(imported)
        self.note, self.shared = note, shared

    def key(self, link: Link) -> str:
        """An anchor that several notes use needs its note's name."""
        anchor = super().key(link)
        own = _key(link.name or self.note.path.stem, anchor)
        return own if anchor.lower() in self.shared else anchor

    def link(self, link: Link) -> str:
        """In a vault a wikilink leads to a note, whatever the tables are called."""
        return link.words


def _key(note: str, anchor: str) -> str:
    return names.fold(f"{note.rpartition('/')[2]}^{anchor.removeprefix('^')}")


def _is_rolled(table: TableBlock, note: Note, called: set[str]) -> bool:
    block = table.block
    return block.has_dice or note.kind == "table" or _key(note.path.stem, block.anchor) in called


def _take(table: TableBlock, cells: _Cells) -> bool:
    imported, note = cells.imported, cells.note
    tables, remarks = imported.size, len(imported.notes)
    try:
        for grid in table.grids(cells):
            alone = note.kind == "table" and not table.headings
            name = grid.subject or (note.name if alone else [note.name, *table.headings][-1])
            folders = [note.name] if names.fold(name) != names.fold(note.name) else []
            key = cells.key(Link(0, 0, "", table.block.anchor))
            lines = [line._replace(number=line.number + note.lines_above) for line in grid.lines]
            grid, secret = grid._replace(lines=lines), table.secret or note.hidden
            imported.add_grid(name, grid, folders=folders, key=key, secret=secret)
    except Refusal as error:
        imported.notes.append(f"A table stays text. {error}")
    imported.notes[remarks:] = [f"{note.path}: {remark}" for remark in imported.notes[remarks:]]
    return imported.size > tables
