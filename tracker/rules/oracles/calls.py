"""What a row asks for in double brackets, and the table that it means."""

import re
from itertools import chain
from typing import NamedTuple

from tracker.core import names, notation
from tracker.rules.oracles.packs import OwnTable, Pack
from tracker.rules.oracles.rows import Row, Table

# `[[Weather]]` rolls that table in place, and `[[2d6]]` dice. After a bar is what to say instead
# if there is no such table.
CALL = re.compile(r"\[\[([^\[\]|]{1,300})(?:\|([^\[\]]{0,300}))?\]\]")
# Between the names to try, in order.
OR_ELSE = " ?? "
# As a column, any cell past the first column.
ANY_CELL = "xy"

_PARTS = re.compile(
    r"(?:(?P<times>[0-9d]\S*) (?P<how>[x×]|different) )?(?P<name>[^#]+?)"
    r"(?:#(?P<column>.+?))?(?: with (?P<dice>[0-9]*d[0-9%]\S*))?"
)


class TableSource(NamedTuple):
    """Some tables, and the thing that keeps them, which ours have none of."""

    tables: list[Table]
    keeper: OwnTable | Pack | None = None


class FoundTable(NamedTuple):
    table: Table
    source: TableSource


class TableCall(NamedTuple):
    """`Beast`, `1d4 x Beast`, `2 different Beast`, `Pedlar#Wares` or `Beast with 1d6`."""

    name: str
    times: str = ""
    different: bool = False
    column: str = ""
    dice: str = ""

    @classmethod
    def read(cls, text: str) -> "TableCall":
        parts = _PARTS.fullmatch(text)
        if not parts or ((times := parts["times"] or "") and not _is_amount(times)):
            return cls(text)
        different = parts["how"] == "different"
        return cls(parts["name"], times, different, parts["column"] or "", parts["dice"] or "")

    @property
    def names(self) -> list[str]:
        return self.name.split(OR_ELSE)

    def written(self, label: str = "") -> str:
        """As a row has it. `label` stands in if there is no such table."""
        text = f"{self.name}#{self.column}" if self.column else self.name
        if self.times:
            text = f"{self.times} {'different' if self.different else 'x'} {text}"
        parts = (f"{text} with {self.dice}" if self.dice else text, label)
        return f"[[{'|'.join(re.sub(r'[][|]', '', part)[:300] for part in parts if part)}]]"

    def narrowed(self, table: Table) -> Table:
        """The table with only the column that is asked for, and on the dice that are."""
        columns = {names.fold(head): rows for head, rows in table.columns.items()}
        if rows := columns.get(names.fold(self.column)):
            table = table.model_copy(update={"rows": rows})
        elif self.column == ANY_CELL and columns:
            across = [*columns.values()][not table.dice :]
            cells = [Row(n, n, row.text) for n, row in enumerate(chain(*across), 1)]
            table = table.model_copy(update={"rows": cells, "dice": ""})
        return table.model_copy(update={"dice": self.dice}) if self.dice else table


def _is_amount(text: str) -> bool:
    return text.isdecimal() or notation.is_dice(text)


def calls_in(table: Table) -> list[str]:
    """What its rows have in double brackets, other than dice."""
    called = (match[1].strip() for row in table.rows for match in CALL.finditer(row.text))
    return [text for text in dict.fromkeys(called) if not notation.is_dice(text)]


def readable(text: str) -> str:
    """A row with each call's label in place of the id that it calls."""

    def shown(match: re.Match[str]) -> str:
        return TableCall.read(match[1])._replace(name=match[2]).written() if match[2] else match[0]

    return CALL.sub(shown, text)


def exactly(among: list[FoundTable], typed: str) -> list[FoundTable]:
    """Those with that name or end to their path, in the first source that has any."""
    ending = f"/{names.fold(typed)}"
    found = [each for each in among if f"/{names.fold(each.table.path)}".endswith(ending)]
    return [each for each in found if each.source is found[0].source]


def not_imported(among: list[FoundTable]) -> list[FoundTable]:
    """A table is made to stand in for one of ours, but an import shares a name by chance."""
    return [each for each in among if not isinstance(each.source.keeper, Pack)]


def resolve(
    among: list[FoundTable], text: str, caller: FoundTable
) -> tuple[TableCall, FoundTable | None]:
    """A table that has all of the text for its name wins over any other reading of it."""
    for call in dict.fromkeys((TableCall(text), TableCall.read(text))):
        for name in call.names:
            if found := _called(among, name, caller):
                return call, found
    return call, None


def _called(among: list[FoundTable], name: str, caller: FoundTable) -> FoundTable | None:
    """The table that a row means by a whole name: the one nearest to its own, or the first."""
    near = [FoundTable(table, caller.source) for table in caller.source.tables]
    for nearby in (near, among) if caller.source.keeper else (not_imported(among),):
        keyed = [each for each in nearby if each.table.key.lower() == name.lower() != ""]
        if found := keyed or exactly(nearby, name):
            return min(found, key=lambda each: each.table.folder != caller.table.folder)
    return None
