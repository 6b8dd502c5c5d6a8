"""The result of importing a file: its tables and warnings."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tracker.core import names, notation
from tracker.core.errors import Refusal
from tracker.core.words import brief, count, one_line
from tracker.rules.oracles.rows import ENDLESS, Row, Table

MOST_TABLES = 5_000
MOST_ROWS = 200_000

M = TypeVar("M", bound=BaseModel)


class ImportResult:
    def __init__(self, name: str) -> None:
        self.name = title(name) or "Tables"
        self.tables: list[Table] = []
        self.notes: list[str] = []
        self._rows = 0
        self._paths: Counter[str] = Counter()

    def add(
        self,
        name: str,
        rows: Sequence[Row],
        dice: str | None = None,
        *,
        folders: Sequence[str] = (),
        key: str = "",
        about: str = "",
    ) -> None:
        """Keep a table. With no word on its dice, they are told from its rows."""
        self._rows += len(rows)
        check_size(self._rows, len(self.tables) + 1)
        folder = "/".join(filter(None, map(title, folders)))
        name = self._free(folder, title(name) or self.name)
        kept = [Row(low, high, text) for low, high, raw in rows if (text := one_line(raw))]
        if not kept:
            self.notes.append(f"Left out {name}, which has no rows.")
            return
        if blank := len(rows) - len(kept):
            self.notes.append(f"{name}: left out {count(blank, 'row')} with no text.")
        if any(abs(end) > ENDLESS for row in kept for end in (row.low, row.high)):
            raise Refusal(f"{name} has a range past {ENDLESS:,}.")
        dice = self._dice(name, dice, kept)
        about = one_line(about)
        self.tables.append(
            Table(name=name, folder=folder, dice=dice, rows=kept, key=one_line(key), about=about)
        )

    def _free(self, folder: str, name: str) -> str:
        self._paths[path := names.fold(f"{folder}/{name}")] += 1
        if self._paths[path] == 1:
            return name
        other = self._free(folder, f"{name} {self._paths[path]}")
        self.notes.append(f"Another table is called {name} too, so it is now {other}.")
        return other

    def _dice(self, name: str, dice: str | None, rows: list[Row]) -> str:
        if dice is None:
            return _dice_for(rows)
        if not dice:
            return ""
        try:
            formula = notation.parse(dice)
        except Refusal:
            self.notes.append(f"{name}: cannot roll '{brief(dice)}', so its rows choose its dice.")
            return _dice_for(rows)
        # Elsewhere, a table of 66 rows is rolled on one die of 66 sides.
        if formula.text in ("d66", "1d66") and min(row.low for row in rows) < 11:
            return ""
        return formula.text


def _dice_for(rows: list[Row]) -> str:
    ends = {end for row in rows for end in (row.low, row.high) if abs(end) != ENDLESS} or {1}
    low, high = min(ends), max(ends)
    if (low, high) == (11, 66) and ends <= set(notation.D66):
        return "d66"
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
