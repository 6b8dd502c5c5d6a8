"""The result of importing a file: its tables and warnings."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tracker.core import names, notation
from tracker.core.errors import Refusal
from tracker.core.words import brief, count, one_line
from tracker.exchange.headings import is_secret
from tracker.exchange.remarks import left_out
from tracker.exchange.tables.foreign_dice import in_our_notation
from tracker.exchange.tables.grid import Grid
from tracker.rules.books.contents import Book
from tracker.rules.oracles.rows import ENDLESS, Row, Table

MOST_TABLES = 5_000
MOST_ROWS = 200_000

M = TypeVar("M", bound=BaseModel)


class ImportResult:
    def __init__(self, name: str) -> None:
        self.name = title(name) or "Tables"
        self.tables: list[Table] = []
        # Those that were written inside a secret, which are kept in a hidden pack of their own.
        self.secret_tables: list[Table] = []
        self.notes: list[str] = []
        # Names in double brackets that may be links to something else, and not calls on tables.
        self.links: set[str] = set()
        self.book = Book()
        self.credit = ""
        self._rows = 0
        self._paths: Counter[str] = Counter()

    @property
    def size(self) -> int:
        return len(self.tables) + len(self.secret_tables)

    def add(
        self,
        name: str,
        rows: Sequence[Row],
        dice: str | None = None,
        *,
        folders: Sequence[str] = (),
        key: str = "",
        about: str = "",
        columns: Mapping[str, Sequence[Row]] | None = None,
        secret: bool = False,
    ) -> None:
        """Keep a table. With no word on its dice, they are told from its rows."""
        self._rows += len(rows)
        check_size(self._rows, self.size + 1)
        folder = "/".join(filter(None, map(title, folders)))
        name = self._free(folder, title(name) or self.name)
        kept = _with_text(rows)
        if not kept:
            self.notes.append(f"Left out {name}, which has no rows.")
            return
        if blank := len(rows) - len(kept):
            self.notes.append(f"{name}: left out {count(blank, 'row')} with no text.")
        if any(abs(end) > ENDLESS for row in kept for end in (row.low, row.high)):
            raise Refusal(f"{name} has a range past {ENDLESS:,}.")
        dice = self._dice(name, dice, kept)
        table = Table(name=name, folder=folder, dice=dice, rows=kept, key=one_line(key))
        table.about = one_line(about)
        table.columns = {title(head): _with_text(rows) for head, rows in (columns or {}).items()}
        (self.secret_tables if secret else self.tables).append(table)

    def add_grid(
        self,
        name: str,
        grid: Grid,
        *,
        dice: str | None = None,
        folders: Sequence[str] = (),
        key: str = "",
        about: str = "",
        secret: bool = False,
    ) -> None:
        """A column of secrets beside others is the GM's. With a `key`, calls can pick a column."""
        read, heads = list(grid.rows(self.notes)), grid.text_heads
        if blank := [row.line for row in read if not any(row.texts)]:
            self.leave_out(blank, "with no text")
        for_gm = {place for place, head in enumerate(heads) if is_secret(head)}
        for_gm = for_gm if len(for_gm) < len(heads) else set()
        rows: list[Row] = []
        columns: dict[str, list[Row]] = {}
        for _, low, high, texts in (row for row in read if any(row.texts)):
            shown = ", ".join(text for n, text in enumerate(texts) if text and n not in for_gm)
            kept_back = [_as_secret(texts[n]) for n in sorted(for_gm) if texts[n]]
            rows.append(Row(low, high, " ".join([shown, *kept_back])))
            for place, head in enumerate(heads if key and len(heads) > 1 else ()):
                cell = _as_secret(texts[place]) if place in for_gm else texts[place]
                columns.setdefault(head or str(place), []).append(Row(low, high, cell))
        self.add(
            name,
            rows,
            dice or grid.dice,
            folders=folders,
            key=key,
            about=about,
            columns=columns,
            secret=secret,
        )

    def include(self, other: "ImportResult") -> None:
        """Take the tables of another file, under its name if it has several."""
        self.links |= other.links
        if other.book.keys:
            self.notes.append(f"Left out the moves and assets of {other.name}: import it alone.")
        for table in (*other.tables, *other.secret_tables):
            self.add(
                table.name,
                table.rows,
                table.dice,
                folders=[other.name, *table.folder.split("/")] if other.size > 1 else [],
                key=table.key,
                about=table.about,
                columns=table.columns,
                secret=table in other.secret_tables,
            )

    def leave_out(self, lines: Sequence[int], why: str) -> None:
        self.notes.append(left_out(lines, why))

    def _free(self, folder: str, name: str) -> str:
        self._paths[path := names.fold(f"{folder}/{name}")] += 1
        if self._paths[path] == 1:
            return name
        other = self._free(folder, f"{name} {self._paths[path]}")
        self.notes.append(f"Another table is called {name} too, so it is now {other}.")
        return other

    def _dice(self, name: str, dice: str | None, rows: list[Row]) -> str:
        if dice is None:
            if (chosen := _dice_for(rows)).startswith("1d"):
                self.notes.append(f"{name} names no dice, so it is rolled on {chosen}.")
            return chosen
        if not dice:
            return ""
        try:
            formula = notation.parse(in_our_notation(dice))
        except Refusal:
            self.notes.append(f"{name}: cannot roll '{brief(dice)}', so its rows choose its dice.")
            return _dice_for(rows)
        # Elsewhere, a table of 66 rows is rolled on one die of 66 sides.
        digits = re.fullmatch("1?d(6{2,})", formula.text)
        if digits and min(row.low for row in rows) < int("1" * len(digits[1])):
            return ""
        return formula.text


def _with_text(rows: Sequence[Row]) -> list[Row]:
    return [Row(low, high, text) for low, high, raw in rows if (text := one_line(raw))]


def _as_secret(text: str) -> str:
    return f"%% {text.replace('%%', '')} %%" if text else ""


def _dice_for(rows: list[Row]) -> str:
    ends = {end for row in rows for end in (row.low, row.high) if abs(end) != ENDLESS} or {1}
    low, high = min(ends), max(ends)
    if (low, high) in ((11, 66), (111, 666)) and all(
        set(str(end)) <= set("123456") for end in ends
    ):
        return f"d{high}"
    if 2 <= low <= 4 and high / low in (4, 6, 8, 10, 12):
        return f"{low}d{high // low}"
    if low < 1:
        return notation.parse(f"1d{high - low + 1}{low - 1}").text
    return ""


def check_size(rows: int, tables: int = 1) -> None:
    if rows > MOST_ROWS or tables > MOST_TABLES:
        raise Refusal(
            f"It is too large: {MOST_TABLES:,} tables and {MOST_ROWS:,} rows at most. Split it."
        )


def title(text: str) -> str:
    return brief(text, names.LONGEST_NAME)


def checked(model: type[M], data: Any, where: str) -> M:
    """Some JSON as a model, or a refusal that says which part does not fit."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        parts = (str(part + 1) if isinstance(part, int) else part for part in first["loc"])
        raise Refusal(f"{brief(' '.join([where, *parts]), 200)}: {first['msg']}.") from None
