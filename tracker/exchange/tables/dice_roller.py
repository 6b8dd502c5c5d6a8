"""The calls of Obsidian's Dice Roller, and the wikilinks, in a cell of a table."""

import re
from urllib.parse import unquote

from tracker.core import notation
from tracker.core.links import Link, link_to
from tracker.core.words import brief
from tracker.exchange.tables import links
from tracker.exchange.tables.foreign_dice import in_our_notation
from tracker.exchange.tables.result import ImportResult
from tracker.rules.oracles.calls import TableCall

CODE = re.compile(r"`dice(?:-mod|[-+])?: *([^`\n]{1,400})`")
_CODE_OR_LINK = re.compile(rf"{CODE.pattern}|!?\[\[([^\[\]\n]{{1,400}})\]\]")
_TABLE_CALL = re.compile(
    r"(?P<times>[^\[\]]*?)\s*(?:\[\[(?P<wiki>[^\[\]|]+)[^\[\]]*\]\]|\[[^\[\]]*\]\((?P<path>.+?)\))"
    r"(?P<rest>(?:\s*\|.*)?)"
)
# What may follow a bar to say how a roll is displayed.
_DISPLAY = re.compile(
    r"(?:no)?(?:dice|render|form|paren|round)|avg|none|floor|ceil|signed|(?:text|lookup)\W.*"
)


def table_called(formula: str) -> tuple[Link, str, str] | None:
    """The note and block that a call names, how many rolls it asks for, and which column."""
    if not (call := _TABLE_CALL.fullmatch(formula.replace("\\|", "|").strip())):
        return None
    target = call["wiki"] or unquote(call["path"].strip("<>"))
    times = re.sub(r"(?i)^([0-9]*)d$", r"\1", call["times"].replace(" ", ""))
    after = (part.strip() for part in call["rest"].split("|"))
    column = next((part for part in after if part and not _DISPLAY.fullmatch(part)), "")
    return link_to(re.sub(r"#?\^", "#^", target)), in_our_notation(times), column


class Cells:
    """Reads the cells of one note's tables."""

    def __init__(self, imported: ImportResult) -> None:
        self.imported = imported

    def text(self, cell: str) -> str:
        if not re.search(r"[`\[<*_]", cell):
            return cell.strip()
        return links.plain(_CODE_OR_LINK.sub(self._read, cell)).strip()

    def key(self, link: Link) -> str:
        """What the table with a block id is called by."""
        return link.heading.removeprefix("^")

    def link(self, link: Link) -> str:
        """A wikilink rolls a table of its name, if there is one."""
        name = link.name.rpartition("/")[2]
        self.imported.links.add(name)
        return TableCall(name).written(link.words) if name else link.words

    def _read(self, found: re.Match[str]) -> str:
        if found[1]:
            return self._call(found[1])
        target, _, shown = found[2].partition("|")
        link = link_to(target, shown)
        if link.heading.startswith("^"):
            return TableCall(self.key(link)).written(link.shown)
        return found[0] if notation.is_dice(target) else self.link(link)

    def _call(self, formula: str) -> str:
        if called := table_called(formula):
            link, times, column = called
            name = self.key(link) if link.heading[:1] == "^" else link.name.rpartition("/")[2]
            if name and (not times or times.isdecimal() or notation.is_dice(times)):
                return TableCall(name, times, column=column).written()
        elif notation.is_dice(dice := in_our_notation(formula.partition("|")[0])):
            return f"[[{dice}]]"
        self.imported.notes.append(f"Cannot roll '{brief(formula)}', so it stays as text.")
        return re.sub(r"[][]", "", formula)
